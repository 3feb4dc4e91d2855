"""Following up and taking a move back, by typing and by tapping."""

import asyncio

import pytest

from storage.sqlite import SqliteStore
from tests.support.world import World
from tgbot.chat.inputs import Line, Person, Press

RIGHT = "je propose 3 dragons le soir à droite"


async def asked(world, words="", **options):
    table, *people = await world.seated(3, words, **options)
    await table.play(people[0], "y a un dragon ?")
    return table, *people


async def test_a_follow_up_is_typed_as_any_claim_even_as_a_plain_line(world):
    table, perceval, _, karadoc = await asked(world, admins=[world.tg.bot])
    assert "J'attends Guenièvre" in await table.say(karadoc, RIGHT)
    assert "J'attends Guenièvre" in await table.play(perceval, "y a un félon ?")
    assert await table.say(perceval, "y a un félon ?") == ""
    assert "Perceval la remporte" in await table.say(perceval, RIGHT)
    assert await table.awaited() is karadoc


async def test_a_hold_opens_the_menu_and_the_awaited_knight_is_told_to_wait(world):
    table, perceval, guenievre, karadoc = await asked(world, admins=[world.tg.bot])
    hold = table.chat.button("Je m'en souviens !")
    assert "Seul qui vient" in (await table.press(karadoc, hold)).text
    await table.press(perceval, hold)
    assert "Perceval s'en souvient" in table.news
    assert "Un instant" in await table.say(guenievre, "y a un félon ?")
    for label in ("Droite", "Dragon", "Soir", "3", "Confirmer"):
        await table.press(perceval, label)
    assert await table.scores() == [3, 0, 0]


async def test_a_typed_hold_lapses_across_a_restart_and_the_old_buttons_still_work(world):
    table, perceval, guenievre, _ = await asked(world)
    passing = table.chat.button("Passer")
    await table.play(perceval, "attendez je m'en souviens !")
    world.restart()
    await world.wait(31)
    assert "a déjà oublié" in table.chat.last.text
    assert "Je m'en souviens !" not in table.chat.last.labels
    await table.press(guenievre, passing)
    assert await table.scores() == [0, -1, 0]


async def test_cancelling_the_menu_frees_the_table_and_a_late_tap_costs_nothing(world):
    table, perceval, guenievre, _ = await asked(world)
    hold = table.chat.button("Je m'en souviens !")
    await table.press(perceval, hold)
    await table.press(perceval, "Annuler")
    assert "Oui" in await table.play(guenievre, "y a un félon ?")
    assert (await table.press(perceval, hold)).text
    assert (table.news, await table.scores()) == ("", [0, 0, 0])


async def test_an_unsure_follow_up_is_confirmed_first(world):
    table, perceval, *_ = await asked(world)
    await table.play(perceval, "je propose des dragons le soir à droite")
    await table.play(perceval, "trois")
    assert len(await table.moves()) == 1
    assert "la remporte" in await table.play(perceval, "oui")


@pytest.mark.parametrize("how", ["claim", "hold"])
async def test_two_at_the_same_instant_on_two_workers_give_one_winner(no_faults, store, how):
    async with World(store) as world:
        table, perceval, _, karadoc = await asked(world, "volée")
        data = table.chat.button("Je m'en souviens !").data

        def says(user):
            by = Person(user.id, user.name)
            return Line(by=by, text=RIGHT) if how == "claim" else Press(by=by, data=data)

        workers = [world.new_worker(name) for name in "ab"]
        rivals = zip(workers, (perceval, karadoc), strict=True)
        await asyncio.gather(*(w.chats.handle(table.chat.id, says(user)) for w, user in rivals))
        await asyncio.gather(*(worker.idle() for worker in workers))
        game = (await table.record()).game
        assert sorted(await table.scores()) == [0, 0, 3 if how == "claim" else 0]
        assert len(game.held) == (how == "hold")


@pytest.mark.parametrize("typed", [True, False])
async def test_a_radotage_is_taken_back_once_somebody_believes_it(world, typed):
    table, perceval, guenievre, _ = await asked(world)
    await table.play(guenievre, "y a un dragon ?")
    if typed:
        await table.play(guenievre, "annule")
        await table.play(perceval, "on te croit")
    else:
        await table.press(guenievre, "Mal entendu")
        assert "autre joueur" in (await table.press(guenievre, "On te croit")).text
        await table.press(perceval, "On te croit")
    assert (await table.scores(), await table.awaited()) == ([0, 0, 0], guenievre)
    first, taken_back = await table.moves()
    assert "retracted" not in first
    assert (taken_back["retracted"], taken_back["radotage"]) == (True, 0)


async def test_an_answer_stands_and_the_bot_says_why(world):
    table, perceval, *_ = await asked(world)
    assert "Mal entendu" not in str(table.chat.last.labels)
    assert "à tout le monde" in await table.say(perceval, "/annule")


async def test_a_human_narrator_may_believe_a_pass(world):
    table, *_ = await world.seated(3, "humain")
    knight = await table.awaited()
    await table.play(knight, "je passe")
    await table.play(knight, "oups, annule !")
    await table.press(await table.narrator(), "On te croit")
    assert (await table.scores(), await table.awaited()) == ([0, 0, 0], knight)


async def test_with_a_menu_open_annule_only_closes_the_menu(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    for line in ("/defi", "y a un dragon ?", "y a un dragon ?", "je propose un dragon", "annule"):
        await table.say(perceval, line)
    assert await table.scores() == [-1]
    assert "ne sera pas classé" in await table.say(perceval, "annule")
    assert await table.scores() == [0]


async def test_friends_who_only_talk_of_cancelling_are_left_alone(no_faults):
    async with World(SqliteStore(":memory:"), privacy=False) as world:
        table, _, guenievre, karadoc = await asked(world)
        assert await table.say(karadoc, "le match est annulé") == ""
        assert await table.say(karadoc, "je m'en souviens") == ""
        assert await table.say(guenievre, "on te croit") == ""


async def test_the_awaited_knight_needs_no_hold_and_gets_the_menu(world):
    table, _, guenievre, _ = await asked(world)
    await table.press(guenievre, "Je m'en souviens !")
    assert "Ta proposition, Guenièvre" in table.news
    assert (await table.record()).game.hold is None


async def test_in_a_journee_a_plain_line_is_heard_only_from_the_holder(no_faults):
    async with World(SqliteStore(":memory:"), privacy=False) as world:
        table, perceval, guenievre = await world.journee()
        await table.play(perceval, "y a un dragon ?")
        assert await table.say(perceval, RIGHT) == ""
        await table.press(perceval, "Je m'en souviens !")
        assert await table.say(guenievre, RIGHT) == ""
        assert "la remporte" in await table.say(perceval, RIGHT)
