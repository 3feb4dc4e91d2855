"""The webhook and the health endpoint, served in this process."""

import asyncio
import json
from contextlib import AsyncExitStack

import aiohttp
import pytest

from storage.sqlite import SqliteStore
from tests.support.process import eventually
from tests.support.redis_server import free_ports
from tests.support.standin import ApiError
from tests.support.world import World
from tgbot.config import SetupError
from tgbot.telegram import monitor
from tgbot.telegram.serve import listen
from tgbot.telegram.webhook import LARGEST_BODY, LONGEST_RETRY, Webhook

SECRET = "open-sesame"


class Endpoint:
    """A webhook worker, and the means to call it as Telegram would."""

    def __init__(self, world, name, session):
        self.worker, self._session = world.new_worker(name), session
        [self.port] = free_ports(1)
        self.root = f"http://127.0.0.1:{self.port}"
        self.url = f"{self.root}/hook"
        self.webhook = Webhook(self.worker, self.url, SECRET)

    async def post(self, body, secret=SECRET, path="/hook", **headers):
        headers |= {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        data = json.dumps(body) if isinstance(body, dict) else body
        async with self._session.post(self.root + path, data=data, headers=headers) as response:
            return response.status

    async def get(self, path):
        async with self._session.get(self.root + path) as response:
            return response.status, await response.text()


@pytest.fixture
async def endpoint():
    async with AsyncExitStack() as stack:
        session = await stack.enter_async_context(aiohttp.ClientSession())

        async def start(world, name="a"):
            hook = Endpoint(world, name, session)
            routes = [hook.webhook.route, *monitor.routes(hook.worker)]
            await stack.enter_async_context(listen(("127.0.0.1", hook.port), routes))
            return hook

        yield start


def solo(world):
    [perceval] = world.people(1)
    table = world.private(perceval)
    return table, table.chat.say(perceval, "/solo").update


async def test_only_the_secret_and_the_path_open_the_door(world, endpoint):
    hook, (table, update) = await endpoint(world), solo(world)
    for secret in (None, "open", SECRET + "!", "sésame"):
        assert await hook.post(update, secret) == 403
    assert await hook.post(update, path="/") == 404
    assert await table.show() is None
    assert await hook.post(update) == 200
    assert await table.phase() == "asking"
    await hook.worker.idle()


async def test_a_malformed_body_is_refused(world, endpoint):
    hook = await endpoint(world)
    bodies = [b"", b"{", b"[]", b"null", b"\xff\xfe", b'{"a":"\xff"}', b"[" * 100_000, {}]
    for body in [*bodies, {"update_id": "1"}, {"update_id": True}, {"update_id": 1.5}]:
        assert await hook.post(body) == 400, body
    assert await hook.post(b"not gzip", **{"Content-Encoding": "gzip"}) == 400
    assert await hook.post({"update_id": 1, "something_new": {}}) == 200


async def test_an_oversized_body_is_refused_before_it_has_all_come(world, endpoint):
    hook = await endpoint(world)
    announced = b"Content-Length: 1000000000\r\n\r\n"
    endless = b"Transfer-Encoding: chunked\r\n\r\nffffff\r\n" + b" " * (LARGEST_BODY + 1)
    for rest in (announced, endless):
        reader, writer = await asyncio.open_connection("127.0.0.1", hook.port)
        head = f"POST /hook HTTP/1.1\r\nHost: x\r\nX-Telegram-Bot-Api-Secret-Token: {SECRET}\r\n"
        writer.write(head.encode() + rest)
        assert b" 413 " in await reader.readline()
        writer.close()


async def test_an_update_that_cannot_be_read_does_not_hold_back_its_chat(rough, endpoint, caplog):
    hook, (table, update) = await endpoint(rough), solo(rough)
    update["message"]["date"] = "noon"
    table.chat.say(table.chat.user, "/aide")
    await hook.webhook.register()
    await table.chat.hears()
    await rough.tg.confirmed()
    await hook.worker.idle()
    assert rough.tg.webhook.statuses == {400: 1, 200: 2}
    assert caplog.text.count("was set aside") == 1


async def test_an_update_is_confirmed_only_once_it_is_stored(endpoint, tmp_path, caplog):
    store = SqliteStore(tmp_path / "store")
    async with World(store) as world:
        hook, (table, update) = await endpoint(world), solo(world)
        keeping_time = asyncio.create_task(hook.worker.keep_time())
        assert await hook.get("/health") == (200, "ok\n")
        store._db.execute("PRAGMA query_only = ON")  # like a full disk, it can still be read
        for _ in range(3):
            assert await hook.post(update) == 503
            world.clock.set(world.clock.time + 1)
            assert await hook.get("/health") == (503, "the store is failing\n")
        store._db.execute("PRAGMA query_only = OFF")
        assert await hook.post(update) == 200
        assert await table.phase() == "asking"
        await hook.worker.idle()
        await eventually(
            lambda: world.clock.set(world.clock.time + 1) or not hook.worker.store_failed
        )
        assert await hook.get("/health") == (200, "ok\n")
        keeping_time.cancel()
    assert caplog.text.count("No update is confirmed") == 1


async def test_two_workers_play_each_move_once_though_it_comes_to_both(world, endpoint):
    hooks, (table, _) = [await endpoint(world, name) for name in "ab"], solo(world)
    world.tg.webhook.route([hook.url for hook in hooks], repeats=1)
    await hooks[0].webhook.register()
    for kind in ("dragon", "trésor", "félon"):
        table.chat.say(table.chat.user, f"y a un {kind} ?")
    await world.tg.until(lambda: world.tg.webhook.statuses[200] == 8)
    await asyncio.gather(*(hook.worker.idle() for hook in hooks))
    assert len(await table.moves()) == 3


async def test_any_number_of_workers_may_start_together(rough):
    webhooks = [Webhook(rough.new_worker(str(n)), "http://127.0.0.1:9", SECRET) for n in range(25)]
    starts = asyncio.gather(*(webhook.register() for webhook in webhooks))
    while not (await asyncio.wait([starts], timeout=0.01))[0]:
        rough.clock.set(rough.clock.time + 1)
    await starts
    assert rough.tg.statuses[429] >= 24 and rough.tg.webhook.secret == SECRET


async def test_an_address_that_telegram_refuses_stops_the_worker(world):
    with pytest.raises(SetupError, match=r"refused WEBHOOK_URL.*HTTPS"):
        await Webhook(world.worker, "http://example.invalid/hook", SECRET).register()


async def test_nobody_times_out_while_telegram_cannot_deliver(world, endpoint):
    hook = await endpoint(world)
    world.clock.set(world.clock.time + 2 * LONGEST_RETRY)
    table, perceval, _ = await world.seated(words="30s")
    world.tg.webhook.route([f"{hook.root}/lost-by-the-proxy"])
    await hook.webhook.register()
    await hook.webhook.watch()
    assert not hook.worker.behind
    table.chat.say(perceval, "/q y a un dragon ?")
    await world.tg.until(lambda: world.tg.webhook.statuses[404])
    world.clock.set(world.clock.time + 31)
    await hook.webhook.watch()
    await hook.worker.ring()
    world.tg.webhook.route()
    await world.tg.confirmed()
    await hook.worker.idle()
    assert [move["act"] for move in await table.moves()] == ["question"]
    await hook.webhook.watch()
    assert not hook.worker.behind


async def test_health_fails_while_telegram_does_not_answer(rough, endpoint):
    hook = await endpoint(rough)
    rough.tg.fail("getWebhookInfo", 502)
    watching = asyncio.create_task(hook.webhook.run())
    await eventually(lambda: not hook.worker.reachable)
    assert await hook.get("/health") == (503, "Telegram does not answer\n")
    rough.clock.set(rough.clock.time + 1)
    await eventually(lambda: hook.worker.reachable)
    assert await hook.get("/health") == (200, "ok\n")
    watching.cancel()


async def test_a_revoked_token_stops_the_worker(rough, endpoint):
    hook = await endpoint(rough)
    rough.tg.token += "-renewed"
    running = asyncio.create_task(hook.webhook.run())
    await eventually(lambda: rough.clock.set(rough.clock.time + 5) or running.done())
    with pytest.raises(SetupError, match="rejected TELEGRAM_BOT_TOKEN"):
        await running


async def test_another_worker_leaves_a_slow_send_alone(world):
    table, perceval, _ = await world.seated()
    update = table.chat.say(perceval, "/q y a un dragon ?").update
    slow, sending = world.new_worker("slow"), world.tg.hold("sendMessage")
    await slow.take(*slow.read(update))
    await sending.reached()
    for _ in range(14):
        await world.wait(1)
    sending.release()
    await slow.idle()
    await world.settle()
    assert len(table.chat.news) == 1


async def test_a_server_that_cannot_report_on_the_webhook_stops_neither_worker_nor_clocks(
    world, endpoint
):
    one = await endpoint(world)
    world.tg.fail("getWebhookInfo", ApiError(404, "Not Found: method not found"))
    await one.webhook.watch()
    assert not one.worker.behind
