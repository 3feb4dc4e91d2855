"""Every command, from anybody and at any time, gets an answer that fits."""

import pytest

from tgbot.locales.catalogue import tr
from tgbot.rules.modes import MODES
from tgbot.views.commands import Verb
from tgbot.views.message import plain

TYPED = [verb for verb in Verb if verb.isalpha() and verb is not Verb.FORGET]


async def situation(world, name):
    people = world.people(3)
    table = world.group(*people) if name != "solo" else world.private(people[0])
    table.people = table.people[:2]
    if name == "lobby":
        await table.say(people[0], "/partie")
    elif name in ("journee", "solo"):
        await table.say(people[0], f"/{name}")
    elif name != "nothing":
        await table.open("off")
    if name in ("voting", "over"):
        await table.finish()
        await world.wait(200 * (name == "over"))
    return table, people


@pytest.mark.parametrize("name", ["nothing", "lobby", "round", "voting", "over", "journee", "solo"])
async def test_no_command_and_no_button_goes_unanswered(world, name):
    table, people = await situation(world, name)
    who = people[0 if name == "solo" else 2]
    for verb in [*TYPED, *{mode.command: None for mode in MODES.values()}]:
        assert await table.say(who, f"/{verb}"), verb
        await world.wait(21)
    for verb in Verb:
        game = (await table.record()).game
        data = f"{verb}:{game.id}:{game.turn}:" if game else f"{verb}::0:"
        assert (await table.press(who, data=data)).answered, verb


@pytest.mark.parametrize(
    ("line", "key"),
    [
        ("/indice", "refusals-no-hint"),
        ("/reglages maître", "refusals-bots-in-lobby"),
        ("/reprendre", "refusals-not-in-charge"),
        ("/pause", "refusals-not-in-charge"),
        ("/arreter", "refusals-not-in-charge"),
        ("/carnet", "refusals-no-notebook"),
        ("/main", "hand-not-yours"),
    ],
)
async def test_a_spectator_is_refused_for_the_true_reason(world, line, key):
    table, (*_, karadoc) = await situation(world, "round")
    before = await table.show()
    assert plain(tr(key)) in await table.say(karadoc, line)
    assert await table.show() == before


async def test_a_review_button_shows_its_own_round_and_an_old_one_says_so(world):
    table, (perceval, *_) = await situation(world, "round")
    await table.win_round()
    first = table.chat.button("Revoir la manche")
    await table.finish()
    await table.press(perceval, first)
    assert "La manche 1," in table.news
    assert "1 partie" in await table.say(perceval, "/palmares")
    await table.say(perceval, "/revanche")
    await table.win_round()
    assert "trop ancienne" in (await table.press(perceval, first)).text


async def test_a_lesson_can_be_left_for_any_game_and_replaces_only_an_untouched_solo(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    for line, mode in (
        ("/solo", "solo"),
        ("/lecon", "lesson"),
        ("/solo", "solo"),
        ("un dragon ?", "solo"),
        ("/lecon", "solo"),
    ):
        await table.say(perceval, line)
        assert (await table.record()).game.mode == mode


async def test_a_question_typed_while_a_claim_is_being_built_is_a_question(world):
    table, perceval, _ = await world.seated()
    await table.play(perceval, "je propose des dragons à droite")
    await table.play(perceval, "à droite il y a trois personnages ?")
    assert [move["act"] for move in await table.moves()] == ["question"]


async def test_erasure_reaches_the_game_before_this_one(world):
    table, (perceval, guenievre, _) = await situation(world, "over")
    await table.say(perceval, "/partie")
    await table.say(guenievre, "/oublier")
    record = await table.record()
    assert record.previous and str(guenievre.id) not in str(record)


async def test_whoever_leaves_the_group_during_a_partie_has_left_the_journee_too(world):
    table, perceval, guenievre = await world.journee()
    await table.play(guenievre, "y a un dragon ?")
    await table.say(perceval, "/partie")
    table.chat.leave(guenievre)
    assert "Guenièvre quitte la table" in await table.say(perceval, "/arreter")
