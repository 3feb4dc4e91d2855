"""Whatever goes wrong, no chat goes silent, and nothing is said twice."""

import asyncio
from math import inf

import pytest

from tests.simulation.scripted import duel, hear, in_virtual_time, moves, solo
from tests.support.standin import ApiError, ProxyPage, bad_request
from tests.support.standin.errors import CLOSED_DOORS, too_many_requests
from tgbot.rules.hours import DAY, HOUR
from tgbot.telegram import lanes
from tgbot.telegram.messenger import PROBE

UNHEARD_OF = bad_request("NEVER_SEEN_BEFORE")
ERRORS = [500, 502, ProxyPage(413), ApiError(401, "Unauthorized"), UNHEARD_OF]


@pytest.mark.parametrize(
    "error", ["stall", "drop", *ERRORS, too_many_requests(5), CLOSED_DOORS[1]], ids=str
)
@in_virtual_time
async def test_a_picture_that_cannot_go_out_leaves_its_caption(stage, error):
    chat, tg = await solo(stage), stage.tg
    if error in ("stall", "drop"):
        (tg.hold if error == "stall" else tg.drop)("sendPhoto", times=inf)
    else:
        tg.fail("sendPhoto", error, times=inf)
    chat.say(chat.user, "je passe")
    assert (await hear(chat, chat.user, "je passe", 20)).count("Les cartes de la manche") == 2
    assert "dragon" in await hear(chat, chat.user, "y a un dragon ?", 120)
    assert chat.transcript().count("Les cartes de la manche") == 2


@pytest.mark.parametrize("error", [500, UNHEARD_OF, bad_request("message is too long")], ids=str)
@in_virtual_time
async def test_a_text_that_can_never_go_out_is_given_up_alone(stage, error, caplog):
    chat, perceval, guenievre = await duel(stage)
    stage.tg.fail("sendMessage", error, times=inf, words="🙊")
    assert "🙊" not in await hear(chat, perceval, "/q je passe", 20)
    assert chat.last.mentions == [guenievre.id] and chat.last.buttons
    assert "in every form" in caplog.text


@pytest.mark.parametrize("error", [UNHEARD_OF, bad_request("can't parse entities: x")], ids=str)
@in_virtual_time
async def test_a_message_whose_markup_is_refused_goes_out_plain(stage, error):
    chat, perceval, _ = await duel(stage)
    stage.tg.fail("sendMessage", error, times=inf, words="<a ")
    assert "Guenièvre" in await hear(chat, perceval, "/q y a un dragon ?")
    assert chat.last.buttons and not chat.last.entities


@pytest.mark.parametrize("error", ERRORS, ids=str)
@in_virtual_time
async def test_an_edit_that_always_fails_becomes_a_message(stage, error):
    chat = await solo(stage)
    await hear(chat, chat.user, "/reglages")
    stage.tg.fail("editMessageText", error, times=inf)
    chat.press(chat.user, chat.last.buttons[1])
    await asyncio.sleep(5)
    assert len(chat.news) == 1


@pytest.mark.parametrize("error", [500, ProxyPage(403), ApiError(404, "Not Found")], ids=str)
@in_virtual_time
async def test_an_outage_costs_no_message_and_no_turn(stage, error):
    chat, perceval, guenievre = await duel(stage)
    outage = stage.tg.fail("sendMessage", error, times=inf)
    await hear(chat, perceval, "/q y a un dragon ?", 600)
    outage.release()
    await asyncio.sleep(20)
    assert chat.transcript().count("✅") + chat.transcript().count("❌") == 1
    assert chat.last.mentions == [guenievre.id] and PROBE not in chat.transcript()
    assert len(await moves(stage, chat)) == 1


@pytest.mark.parametrize("error", [*CLOSED_DOORS, UNHEARD_OF], ids=str)
@in_virtual_time
async def test_where_the_bot_may_not_write_the_game_pauses_and_the_answer_waits(stage, error):
    chat, perceval, guenievre = await duel(stage)
    closed = stage.tg.fail("sendMessage", error, times=inf)
    await hear(chat, perceval, "/q y a un dragon ?")
    assert (await stage.record(chat)).game.paused
    await asyncio.sleep(400)
    tries = stage.tg.counts["sendMessage"]
    await asyncio.sleep(100)
    assert stage.tg.counts["sendMessage"] == tries
    closed.release()
    assert "dragon" in await hear(chat, guenievre, "/reprendre", 20)
    assert len(await moves(stage, chat)) == 1


@in_virtual_time
async def test_a_refusal_that_comes_after_the_right_has_returned_closes_nothing(stage):
    chat, perceval, _ = await duel(stage)
    refusal = stage.tg.hold("sendMessage")
    refusal.error = CLOSED_DOORS[0]
    await hear(chat, perceval, "/q y a un dragon ?", 1)
    chat.unmute(stage.tg.bot)
    await asyncio.sleep(1)
    refusal.release()
    await asyncio.sleep(5)
    assert any("dragon" in message.text for message in chat.news)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.parametrize("jump", [-400 * DAY, -HOUR, -40, HOUR])
@in_virtual_time
async def test_play_goes_on_after_the_clock_jumps(stage, jump, restart):
    chat, perceval, guenievre = await duel(stage)
    unattended, _, second = await duel(stage)
    if restart:
        stage.kill()
    stage.clock.error = jump
    stage.start()
    assert "dragon" in await hear(chat, perceval, "/q y a un dragon ?")
    assert "trésor" in await hear(chat, guenievre, "/q y a un trésor ?")
    assert await moves(stage, unattended) == []
    await asyncio.sleep(27)
    assert unattended.last.mentions == [second.id]


@in_virtual_time
async def test_the_next_round_opens_though_the_clock_says_that_the_game_has_not(stage):
    chat = await solo(stage)
    stage.clock.error = -HOUR
    assert "Manche 2" in await hear(chat, chat.user, "je passe")


@in_virtual_time
async def test_a_clock_that_leaps_years_ahead_and_back_erases_nothing(stage):
    chat = await solo(stage)
    await hear(chat, chat.user, "/arreter")
    stage.clock.error = 3650 * DAY
    await asyncio.sleep(300)
    assert await stage.record(chat)


@pytest.mark.parametrize("queued", [0, 30, 450])
@in_virtual_time
async def test_a_slow_chat_holds_up_no_other_however_much_it_says(stage, queued):
    slow, _, guenievre = await duel(stage, "off")
    quick = await solo(stage)
    stage.tg.hold("getChatMember", times=inf)
    for _ in range(1 + queued):
        slow.say(guenievre, "/arreter")
    for kind in ("dragon", "trésor"):
        assert kind in await hear(quick, quick.user, f"y a un {kind} ?", 3)


@in_virtual_time
async def test_parked_updates_outlive_their_worker_and_count_once(stage):
    chat, perceval, guenievre = await duel(stage)
    stall = stage.tg.hold("getChatMember", times=inf)
    for _ in range(150):
        chat.say(guenievre, "/arreter")
    chat.say(perceval, "/q y a un dragon ?")
    for _ in range(60):
        chat.say(guenievre, "/regles")
    await asyncio.sleep(45)  # longer than his turn, which is held for him
    assert await stage.store.real.load(lanes.KEY) and len(stage.tg.unconfirmed) < 20
    stage.kill()
    stall.release()
    stage.start()
    await asyncio.sleep(25)
    assert [(move.by, type(move).__name__) for move in await moves(stage, chat)] == [
        (perceval.id, "Asked")
    ]
    assert await stage.store.real.load(lanes.KEY) is None


@in_virtual_time
async def test_an_update_that_could_not_be_parked_is_not_confirmed(stage):
    async def refuse(name, key, after):
        return name == "commit" and key == lanes.KEY

    quick = await solo(stage)
    slow, _, guenievre = await duel(stage, "off")
    limits = iter([100, 100, 100, 1])  # a short batch, after which the rest come back
    stage.tg.updates.throttle = lambda offset, limit, timeout: (next(limits, 100), timeout)
    stage.store.troubles.append(refuse)
    stage.tg.hold("getChatMember", times=inf)
    for _ in range(120):
        slow.say(guenievre, "/arreter")
    await hear(quick, quick.user, "/aide", 12)
    assert len(stage.tg.unconfirmed) == 120  # only the first has timed out


@pytest.mark.parametrize("line", ["y a un dragon ?", "je passe"])
@in_virtual_time
async def test_a_flood_wait_that_the_server_sits_out_causes_no_duplicate(stage, line):
    chat = await solo(stage)
    stage.tg.flood(chat, 8)
    stage.tg.delay(None, 2, after=True, chat=chat)
    await hear(chat, chat.user, line, 60)
    texts = [message.text for message in chat.news]
    assert texts and len(set(texts)) == len(texts) and not stage.tg.refused
