"""A passing error is waited out, a lasting one is not, and the operator sees both."""

import asyncio
from math import inf

import pytest
from prometheus_client import REGISTRY

from tests.simulation.scripted import hear, in_virtual_time, solo
from tests.support.standin import ApiError, ProxyPage
from tgbot.config import SetupError
from tgbot.telegram import monitor

UNAUTHORIZED = ApiError(401, "Unauthorized")


@pytest.mark.parametrize(
    ("error", "times"),
    [(UNAUTHORIZED, 20), (ApiError(404, "Not Found"), 200), (ApiError(200, ""), 20)]
    + [(ProxyPage(status), 200) for status in (200, 401, 404)],
    ids=str,
)
@in_virtual_time
async def test_a_passing_error_on_a_poll_is_waited_out(stage, error, times):
    chat = await solo(stage)
    stage.tg.fail("getUpdates", error, times=times)
    await hear(chat, chat.user, "y a un trésor ?")
    assert "dragon" in await hear(chat, chat.user, "y a un dragon ?", 1.2 * times)


@in_virtual_time
async def test_a_token_that_stays_refused_stops_the_worker(stage):
    stage.tg.fail("getUpdates", UNAUTHORIZED, times=inf)
    await asyncio.sleep(35)
    with pytest.raises(SetupError, match="rejected TELEGRAM_BOT_TOKEN"):
        stage.kill()


@pytest.mark.parametrize("stall", [False, True])
@in_virtual_time
async def test_failing_sends_show_in_the_log_the_metrics_and_the_health(stage, stall, caplog):
    async def health():
        return (await monitor.routes(stage.worker)[0].handler(None)).status

    def counted():
        labels = {"method": "sendMessage", "verdict": "passing"}
        return REGISTRY.get_sample_value("cacochymes_failed_calls_total", labels) or 0

    chat, before = await solo(stage), counted()
    outage = (stage.tg.hold if stall else stage.tg.fail)("sendMessage", times=inf)
    await hear(chat, chat.user, "y a un dragon ?", 30)
    assert await health() == 503 and counted() > before
    [warning] = caplog.messages
    assert "sendMessage" in warning and stage.tg.token not in warning and "dragon" not in warning
    outage.release()
    await asyncio.sleep(20)
    assert await health() == 200
