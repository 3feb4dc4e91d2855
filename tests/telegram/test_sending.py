"""Sends that fail, stall or are rationed, and presses that come late or twice."""

import asyncio

import pytest

from storage.budget import Budget
from tests.support.standin import bad_request
from tests.support.world import NAMES
from tgbot.locales.catalogue import tr
from tgbot.telegram import messenger


@pytest.mark.parametrize("delivered", [True, False])
async def test_a_prompt_arrives_though_its_send_got_no_answer(world, delivered):
    table, perceval, guenievre = await world.seated()
    world.tg.drop("sendMessage", after=delivered)
    await table.play(perceval, "y a un dragon ?")
    assert len(await table.moves()) == 1
    assert [message.mentions for message in table.chat.news] == [[guenievre.id]] * (1 + delivered)


async def test_a_send_that_hangs_is_given_up_and_made_again(world, monkeypatch):
    table, perceval, guenievre = await world.seated()
    monkeypatch.setattr("tgbot.telegram.messenger.SEND_TIMEOUT", 0.5)
    world.tg.hold("sendMessage")
    await table.play(perceval, "y a un dragon ?")
    assert len(await table.moves()) == 1
    assert table.chat.last.mentions == [guenievre.id]


async def test_a_prompt_that_telegram_refuses_in_every_form_pauses_the_game(rough):
    table, perceval, guenievre = await rough.seated(words="30s")
    rough.tg.fail("sendMessage", bad_request("can't parse entities"), times=6, words="Guenièvre")
    await table.play(perceval, "y a un dragon ?")
    await rough.wait(300)
    assert await table.scores() == [0, 0]
    assert "/reprendre" in table.news
    await table.say(perceval, "/reprendre")
    assert table.chat.last.mentions == [guenievre.id]


async def test_a_reply_that_the_library_cannot_read_does_not_repeat_its_message(rough, monkeypatch):
    [perceval] = rough.people(1)
    table = rough.private(perceval)
    table.chat.say(perceval, "/aide")
    monkeypatch.setattr(
        "tests.support.standin.messages.Message.json", lambda _: {"of": "another shape"}
    )
    await rough.wait(30)
    assert len(table.chat.news) == 1


async def test_eight_joins_and_a_start_in_one_second_on_two_workers_with_no_budget(world):
    people = [world.tg.user(name) for name in ("Arthur", *NAMES)]
    table = world.group(*people)
    await table.say(people[0], "/partie")
    workers = [world.new_worker(name, per_second=1) for name in "ab"]
    await world.store.spend(world.clock.time, 1)
    actions = [table.chat.press(person, "Rejoindre") for person in people[1:5]]
    actions += [table.chat.say(person, "/rejoindre") for person in people[5:]]
    actions.insert(6, table.chat.say(people[0], "/lancer"))
    takes = (worker.take(*worker.read(each.update)) for each in actions for worker in workers)
    assert all(await asyncio.gather(*takes))
    assert not table.chat.news
    await drain(world, workers)
    await world.settle()
    shown = await table.show()
    assert sorted(player["id"] for player in shown["players"]) == [p.id for p in people]
    assert shown["phase"] == "asking" and table.chat.last.mentions[-1:] == shown["waiting_for"]


async def test_two_workers_share_the_overall_budget(world):
    workers = [world.new_worker(name, per_second=5) for name in "ab"]
    chats = [world.tg.private(world.tg.user("Perceval")) for _ in range(16)]
    for index, chat in enumerate(chats):
        worker = workers[index % 2]
        await worker.take(*worker.read(chat.say(chat.user, "/aide").update))
    await drain(world, workers)
    times = sorted(call.date for call in world.tg.calls_to("sendMessage"))
    assert all(len(chat.news) == 1 for chat in chats)
    assert all(late - early >= 1 for early, late in zip(times, times[5:], strict=False))


async def drain(world, workers):
    """Let time pass until these workers have sent all that they may."""
    idle = asyncio.gather(*(worker.idle() for worker in workers))
    while not (await asyncio.wait([idle], timeout=0.1))[0]:
        world.clock.set(world.clock.time + 1.1)


async def test_a_press_after_its_turn_gets_a_toast_though_its_keyboard_is_still_there(world):
    table, perceval, guenievre = await world.seated()
    old = table.chat.button("Passer")
    for edit in ("editMessageText", "editMessageReplyMarkup"):
        world.tg.fail(edit, times=100)
    await table.play(perceval, "y a un dragon ?")
    await table.play(guenievre, "y a un trésor ?")
    before = await table.show()
    assert old.message.button("Passer") and await table.awaited() is perceval
    assert (await table.press(perceval, old)).text == tr("refusals-stale")
    assert await table.show() == before and not table.news


async def test_a_press_that_comes_twice_has_one_effect(world):
    [perceval] = world.people(1)
    table = world.private(perceval)
    await table.say(perceval, "/solo")
    press = table.chat.press(perceval, "Passer")
    for new_id in (True, False):
        world.tg.repeat(press, new_id=new_id)
        await world.settle()
    assert [move["act"] for move in await table.moves()] == ["pass"]


async def test_an_edit_that_changes_nothing_stays_silent(world):
    [perceval] = world.people(1)
    table = world.private(perceval)
    await table.say(perceval, "/reglages")
    press = await table.press(perceval, table.chat.last.buttons[0])
    world.tg.repeat(press, new_id=True)
    await world.settle()
    assert any("not modified" in call.error.description for call in world.tg.refused)
    assert not table.news


async def test_quick_actions_then_a_long_429_cost_nobody_a_turn(rough):
    table, *_ = await rough.seated(8, "30s")
    other, perceval, _ = await rough.seated(words="off")
    start, heard = rough.clock.time, len(table.chat.bot_messages)
    for turn in range(25):
        if turn == 20:
            rough.tg.flood(table.chat, 200)
        table.chat.say(await table.awaited(), "/q je passe")
        await rough.step()
    assert "dragon" in await other.play(perceval, "y a un dragon ?")
    await rough.wait(start + 205 - rough.clock.time)
    assert rough.tg.statuses[429] == 1
    told = table.chat.bot_messages[heard:]
    assert len(told) < 10 and sum(message.text.count("🙊") for message in told) == 25
    assert told[-1].mentions[-1] == (await table.awaited()).id
    await rough.wait(told[-1].date + 29 - rough.clock.time)
    assert len(await table.moves()) == 25
    await rough.wait(2)
    assert len(await table.moves()) == 26


@pytest.mark.parametrize("method", ["sendMessage", "getChatMember"])
async def test_a_slow_chat_holds_up_no_other(world, method):
    slow, _, guenievre = await world.seated()
    quick, *people = await world.seated()
    stall = world.tg.hold(method, chat=slow.chat)
    slow.chat.say(guenievre, "/arreter")
    polling = asyncio.create_task(world.poller.run())
    await stall.reached()
    for person, kind in zip(people, ("dragon", "trésor"), strict=True):
        quick.chat.say(person, f"/q y a un {kind} ?")
        await quick.chat.hears(kind)
    assert not slow.news
    stall.release()
    await slow.chat.hears("réservé")
    polling.cancel()
    await world.worker.idle()


async def test_a_picture_is_drawn_before_its_turn_in_the_send_budget(world, monkeypatch):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/solo")
    messenger._PAINTED.clear()
    drawn, spend = [], Budget.spend

    def watched(*arguments):
        drawn.append(len(messenger._PAINTED))
        return spend(*arguments)

    monkeypatch.setattr(Budget, "spend", watched)
    await table.say(perceval, "/carnet")
    assert drawn == [1]
