"""Being understood: asking again costs nothing, and no move is played that was not meant."""

import pytest

from storage.sqlite import SqliteStore
from tests.support.world import World


async def test_the_sorting_can_make_a_question_obvious(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "ya 1 dragon?")
    assert "✅ Oui, il y a un dragon du soir." in await table.play(
        guenievre, "c t le soir le dragon"
    )
    reply = await table.play(perceval, "celle de droite c le soir ?")
    assert "Tu radotes, Perceval ! (−1)" in reply
    assert "puisqu'il y a un dragon du soir et que les cartes sont rangées" in reply
    assert await table.scores() == [-1, 0]


async def test_a_follow_up_leans_on_the_rounds_previous_question(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "la carte de gauche est un dragon ?")
    assert "Oui, la carte de droite est un dragon" in await table.play(guenievre, "et à droite ?")


@pytest.mark.parametrize(
    ("line", "words", "choice", "keys"),
    [
        ("y a 2 dragons ?", "Plaît-il", "deux cartes", {"counts": [2, 3]}),
        ("où est le dragon ?", "oui ou par non", "droite", {"positions": ["droite"]}),
        ("le dragon était vert ?", "« vert »", "dragon", {"kinds": ["dragon"]}),
        (
            "la carte du matin est un félon ?",
            "Une seule chose",
            "gauche",
            {"positions": ["gauche"]},
        ),
    ],
)
async def test_a_line_that_cannot_be_played_gets_buttons_and_keeps_the_turn(
    world, line, words, choice, keys
):
    table, perceval, _ = await world.seated()
    assert words in await table.play(perceval, line)
    assert (await table.moves(), await table.awaited()) == ([], perceval)
    await table.press(perceval, choice)
    [move] = await table.moves()
    assert move.items() >= keys.items()


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("/q mdr", "Pose une question"),
        ("/q oui", "Pose une question"),
        ("dragon ? " * 60, "500 caractères"),
        ("je prends celle de gauche", "qu'après une bonne proposition"),
        ("y a un dragon ? et un trésor ?", "Une seule question"),
        ("/inconnue", "/aide"),
    ],
)
async def test_anything_else_said_to_the_bot_is_told_what_to_do(world, line, words):
    table, perceval, _ = await world.seated()
    before = await table.show()
    assert words in await table.play(perceval, line)
    assert await table.show() == before


async def test_the_awaited_player_is_answered_every_time(world):
    table, perceval, _ = await world.seated()
    for _ in range(4):
        assert "Pose une question" in await table.play(perceval, "/q euh attends")


async def test_a_move_out_of_turn_or_from_a_spectator_changes_nothing(world):
    table, _, guenievre = await world.seated()
    table.chat.join(spectator := world.tg.user("Spectateur"))
    assert "J'attends Perceval" in await table.play(guenievre, "y a un dragon ?")
    assert "/rejoindre" in await table.say(spectator, "/q y a un dragon ?")
    assert await table.moves() == []


async def test_a_whole_claim_with_a_marker_is_played_at_once(world):
    table, perceval, guenievre = await world.seated()
    reply = await table.play(perceval, "je propose 2 dragons le soir à droite")
    assert "(−3)\nLa carte de droite a trois protagonistes." in reply
    assert "la remporte (+3)" in await table.play(
        guenievre, "je propose 3 dragons le soir à droite"
    )
    assert "déjà gagnée" in await table.play(perceval, "je prends celle de droite")
    assert "piocher" in await table.play(perceval, "y a un dragon ?")
    assert "un félon le matin (+1)" in await table.play(perceval, "gauche")


@pytest.mark.parametrize(
    "line",
    [
        "gauche félon matin 1",
        "je propose un félon le matin à gauche",
        "je propose 1 seul flon le matin à gauhce",
    ],
)
async def test_any_other_claim_is_confirmed_first(world, line):
    table, perceval, _ = await world.seated()
    await table.play(perceval, line)
    assert "Annulé" in await table.play(perceval, "non")
    await table.play(perceval, "oui")
    await table.play(perceval, line)
    assert await table.moves() == []
    assert "la remporte" in await table.play(perceval, "oui")


async def test_a_partial_claim_is_completed_by_typing_or_tapping(world):
    table, perceval, _ = await world.seated()
    assert "le moment et le nombre" in await table.play(perceval, "je propose dragon à droite")
    assert "Il me manque le nombre" in await table.play(perceval, "le soir")
    assert "Il me manque le nombre" in (await table.press(perceval, "Confirmer")).text
    await table.press(perceval, "👤 3")
    assert await table.moves() == []
    await table.press(perceval, "Confirmer")
    assert await table.scores() == [3, 0]


async def test_a_confirmation_dies_with_its_turn(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "gauche dragon matin 3")
    confirm = table.chat.button("confirme")
    await world.wait(91)
    await table.play(guenievre, "y a un dragon ?")
    assert "fait son temps" in (await table.press(perceval, confirm)).text
    await table.play(perceval, "oui")
    assert [move["act"] for move in await table.moves()] == ["pass", "question"]


async def test_a_whole_game_can_be_played_by_tapping_alone(world):
    people = perceval, guenievre = world.people(2)
    table = world.group(*people)
    await table.say(perceval, "/start")

    async def tap(who, *labels):
        for label in labels:
            await table.press(who, label)

    await tap(perceval, "Ouvrir une table")
    await tap(guenievre, "Rejoindre", "Lancer")
    await table.deal("felon-matin-1 tresor-midi-2 dragon-soir-3")
    await tap(perceval, "Demander", "Droite", "Dragon", "Félon", "Poser")
    await tap(guenievre, "Demander", "Autres questions", "2 de même sorte")
    await tap(perceval, "Demander", "Soir", "Au moins 2", "Poser")
    await tap(guenievre, "Proposer", "Droite", "Dragon", "Soir", "👤 3", "Confirmer")
    await tap(perceval, "Centre")
    assert [
        {key: move[key] for key in move.keys() - {"by", "radotage", "act"}}
        for move in await table.moves()
    ] == [
        {"form": "count", "positions": ["droite"], "kinds": ["felon", "dragon"], "answer": True},
        {"form": "pair", "attribute": "kind", "answer": False},
        {"form": "count", "moments": ["soir"], "counts": [2, 3], "answer": False},
        {"position": "droite", "kind": "dragon", "moment": "soir", "number": 3, "right": True},
        {"position": "centre"},
    ]
    for who in (guenievre, perceval) * 2:
        await tap(who, "Passer")
    await tap(perceval, "Ravi")
    await tap(guenievre, "Content")
    assert (await table.phase(), await table.scores()) == ("over", [0, 1])


async def test_frantic_tapping_is_answered_by_toasts_and_leaves_room_for_the_game(world):
    table, perceval, _ = await world.seated()
    await table.press(perceval, "Demander")
    for label in ("Dragon", "Trésor", "Félon", "Gauche", "Droite") * 15:
        press = table.chat.press(perceval, label)
        await world.wait(0.5)
        assert press.toast
    table.chat.press(perceval, "Passer")
    await world.wait(6)
    assert "Perceval passe" in table.news


async def test_what_was_said_is_listed_but_never_what_follows(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "y a une carte du soir ?")
    assert (
        await table.press(guenievre, "Déjà dit")
    ).alert == "📜 Déjà dit\n🃏 Quelque part\n• Il y a au moins une carte du soir."
    reply = await table.say(guenievre, "/carnet")
    assert "une carte du soir" in reply
    assert "%" not in reply
    assert not table.chat.last.photo


@pytest.mark.parametrize("line", ["y en a 3", "il y en a trois", "je dirais 3", "3 dragons"])
async def test_a_line_that_completes_a_claim_is_not_played_as_a_follow_up(world, line):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "la carte de droite est un dragon ?")
    await table.play(guenievre, "je propose dragon le soir à droite")
    assert "Je propose trois dragons le soir, à droite" in await table.play(guenievre, line)
    assert len(await table.moves()) == 1


async def test_a_claim_can_be_dropped_for_a_question(world):
    table, perceval, _ = await world.seated()
    await table.play(perceval, "je propose dragon à droite")
    assert "il y a au moins un trésor" in await table.play(perceval, "ya un tresor")


async def test_oui_to_a_friend_plays_nothing(no_faults):
    async with World(SqliteStore(":memory:"), privacy=False) as world:
        table, perceval, guenievre = await world.seated()
        await table.say(perceval, "droite félon soir 1")
        await table.say(guenievre, "tu veux un café ?")
        reply = await table.say(perceval, "oui", reply_to=table.said)
        assert not await table.moves(), reply


async def test_table_talk_draws_nothing(no_faults):
    async with World(SqliteStore(":memory:"), privacy=False) as world:
        table, perceval, guenievre = await world.seated()
        await table.say(perceval, "je propose 3 dragons le soir à droite")
        await table.say(perceval, "à ton avis elle est où la donzelle ?")
        reply = await table.say(guenievre, "elle est à gauche", reply_to=table.said)
        assert await table.phase() == "drawing", reply


async def test_spectators_cannot_silence_the_awaited_player(world):
    table, perceval, _ = await world.seated()
    for name in "AB":
        table.chat.join(user := world.tg.user(name))
        for i in range(5):
            await table.say(user, f"/partie zz{i}")
    assert await table.play(perceval, "je prends celle de gauche")


async def test_a_doubled_demander_opens_one_menu(world):
    table, perceval, _ = await world.seated()
    button = table.chat.button("Demander")
    await table.press(perceval, button)
    first = table.chat.last
    await table.press(perceval, button)
    assert "fait son temps" not in (await table.press(perceval, "Dragon", message=first)).text


async def test_left_or_right_is_a_free_choice_while_it_is_open_and_radotage_once_settled(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "y a un dragon ?")
    await table.play(guenievre, "un dragon au milieu ?")
    assert "sans frais" in await table.play(perceval, "le dragon est à gauche ou à droite ?")
    assert len(table.chat.last.labels) == 2
    await table.press(perceval, "droite")
    assert "Tu radotes" in await table.play(guenievre, "le dragon est à gauche ou à droite ?")
    assert await table.scores() == [0, -1]


@pytest.mark.parametrize(
    ("line", "drawn"),
    [
        ("pas celle de gauche", "centre"),
        ("pas celle de droite", None),
        ("je pioche", None),
        ("au pif", "hasard"),
    ],
)
async def test_a_draw_may_be_left_to_chance_or_named_by_the_card_refused(world, line, drawn):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "je propose 3 dragons le soir à droite")
    reply = await table.play(guenievre, line)
    assert (await table.phase() == "drawing") == (drawn is None)
    assert drawn is None or drawn in reply.splitlines()[0]


async def test_a_long_compound_question_is_played_at_once(world):
    table, perceval, _ = await world.seated(2, "libre")
    long = "est-ce que le félon se trouve à gauche du dragon ?"
    assert "✅ Oui" in await table.play(perceval, long)


async def test_a_compound_question_is_two_things_unless_the_table_is_free(world):
    strict, perceval, _ = await world.seated()
    assert "Une seule chose" in await strict.play(perceval, "y a un dragon mais pas de donzelle ?")
    assert (len(strict.chat.last.labels), await strict.moves()) == (2, [])
    free, perceval, guenievre = await world.seated(2, "libre")
    assert "✅ Oui" in await free.play(perceval, "le félon est à gauche du dragon ?")
    world.restart()
    assert "Tu radotes" in await free.play(guenievre, "y a un félon ?")
    await free.win_round()
    assert "La manche 1" in await free.say(perceval, "/revue")


async def test_an_offer_too_long_for_a_button_is_written_out(world):
    table, perceval, _ = await world.seated()
    long = "la carte de gauche est un dragon ou un félon ou un trésor ou un tournoi"
    reply = await table.play(perceval, f"{long}, et le total est pair ?")
    assert "1. La carte de gauche" in reply or "2. La carte de gauche" in reply
    assert max(map(len, table.chat.last.labels)) <= 68


@pytest.mark.parametrize("verb", [".follow", ".switch", ".appear", ".talk", ".wake"])
async def test_a_button_that_belongs_elsewhere_changes_nothing(world, verb):
    table, perceval, _ = await world.seated()
    game, before = (await table.record()).game, await table.show()
    await table.press(perceval, data=f"{verb}:{game.id}:{game.turn}:solo::0:")
    assert await table.show() == before


async def test_asking_whose_turn_it_is_with_no_game_says_how_to_start_one(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    assert "Aucune partie" in await table.say(perceval, "c'est à qui ?")


async def test_a_pronoun_completes_the_claim_being_built(world):
    table, perceval, _ = await world.seated()
    await table.play(perceval, "je propose des dragons le soir à droite")
    assert "trois dragons le soir, à droite" in await table.play(perceval, "ils étaient trois")


async def test_only_a_plain_yes_confirms_a_claim(world):
    table, perceval, _ = await world.seated()
    await table.play(perceval, "droite dragon soir 3")
    assert "seulement « oui »" in await table.play(perceval, "oui, tu as de la chance")
    assert await table.moves() == []
    assert "la remporte" in await table.play(perceval, "oui, je confirme !")


async def test_a_question_of_an_unproven_shape_is_played_only_once_confirmed(world, monkeypatch):
    monkeypatch.setattr("grammar.shapes._safe", frozenset)
    table, perceval, _ = await world.seated()
    reply = await table.play(perceval, "la plus grosse est à droite ?")
    assert "Voyons si j'ai bien entendu." in reply
    assert "La carte de droite est-elle parmi les plus peuplées ?" in table.chat.last.labels
    assert await table.moves() == []
    await table.play(perceval, "oui")
    assert len(await table.moves()) == 1


async def test_an_unproven_question_that_asks_too_much_is_split_at_once(world, monkeypatch):
    monkeypatch.setattr("grammar.shapes._safe", frozenset)
    table, perceval, _ = await world.seated()
    reply = await table.play(perceval, "le dragon est avant le félon ?")
    assert "Une seule chose à la fois" in reply
    assert await table.moves() == []
