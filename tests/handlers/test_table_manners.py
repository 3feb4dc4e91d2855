"""The herald at a table of friends: talk, noise, memory and stories."""

import re
from collections import Counter
from itertools import cycle

import pytest

from grammar.ast import MOMENTS
from grammar.writer import name_value
from tests.support.world import HAND
from tgbot.locales.catalogue import cases, speaking, tr
from tgbot.rules.cards import FACES
from tgbot.rules.hours import HOUR

BANTER = "lol", "mdr t'es nul", "😂😂", "bien joué", "ouais", "qui veut une bière ?", "aïe aïe aïe"
TALES = {
    "fr": (
        ("une?|ce|au|vrai", "deux", "trois"),
        ("matin|aube|petit déj|coq|potron", "midi", "soir|nuit|crép|veillée"),
    ),
    "en": (("a|real", "two", "three"), ("morning|dawn|breakfast", "noon", "evening|night|dusk")),
}
QUIPS = [
    tr(f"quips-{key}", case)
    for key in ("yes", "no", "radotage", "right", "wrong", "time-out", "deal")
    for case in cases(f"quips-{key}")
]


async def test_a_game_of_four_with_banter_between_the_moves(world):
    table, *people = await world.seated(4)
    banter, talkers = cycle(BANTER), cycle(people[:3])
    hands = iter(
        f"{left}-matin-{n} {centre}-midi-{n} dragon-soir-3"
        for left, centre in (("felon", "tresor"), ("tresor", "tournoi"))
        for n in (1, 3)
    )
    while await table.phase() == "asking":
        await table.deal(next(hands))
        for line in (
            "y a un dragon ?",
            "un dragon ?",
            "un félon à droite ?",
            "je propose 2 dragons le soir à gauche",
        ):
            await table.play(await table.awaited(), line)
            assert await table.play(next(talkers), next(banter)) == ""
        await table.win_round()
    assert await table.play(people[0], "gg") == ""
    transcript = table.chat.transcript()
    heard = Counter({quip: transcript.count(quip) for quip in QUIPS})
    assert heard.total() >= 15 and max(heard.values()) == 1
    assert ["Manche 1" in m.text for m in table.chat.bot_messages if not m.silent] == [True]
    assert "Ce que retiendra l'Histoire" in transcript
    assert "Le plus beau radotage" in transcript


async def test_a_long_clock_calls_the_next_player_back(world):
    table, perceval, _ = await world.seated(2, "2h")
    await table.play(perceval, "y a un dragon ?")
    assert not table.chat.last.silent
    await table.say(perceval, "/table")
    assert table.chat.last.silent


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("c à qui ?", "Guenièvre (90 s)"),
        ("on en est où des points ?", "Perceval : 0 point"),
        ("c'est quoi un félon ?", "traître"),
        ("ça veut dire quoi radoter", "Radoter, c'est"),
        ("aide", "/rejoindre"),
        ("répète stp", "Oui, il y a au moins un dragon"),
        ("on a dit quoi déjà ?", "Il y a au moins un dragon"),
    ],
)
@pytest.mark.parametrize("asker", [1, 2])
async def test_a_question_about_the_game_is_answered_for_free_from_anybody(
    world, line, words, asker
):
    people = world.people(3)
    table = world.group(*people, admins=[world.tg.bot])
    table.people.pop()
    await table.open()
    await table.play(people[0], "y a un dragon ?")
    before = await table.show()
    assert words in await table.play(people[asker], line)
    assert words in await table.say(people[asker], line)
    assert await table.show() == before


async def test_a_question_put_to_a_friend_is_left_to_the_friend(world):
    table, perceval, guenievre = await world.seated(admins=[world.tg.bot])
    await table.say(perceval, "je suis nul")
    assert await table.say(guenievre, "c'est à qui ?", reply_to=table.said) == ""


async def test_moi_takes_a_seat_in_a_lobby_and_nowhere_else(world):
    perceval, guenievre, karadoc = people = world.people(3)
    table = world.group(*people, admins=[world.tg.bot])
    await table.say(perceval, "/partie")
    await table.say(guenievre, "Moi !")
    await table.say(perceval, "/lancer")
    assert await table.play(karadoc, "Moi !") == ""
    assert len(await table.scores()) == 2


async def test_in_private_a_greeting_is_welcomed_and_only_banter_goes_unanswered(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    assert "Je suis le héraut" in await table.say(perceval, "bonjour")
    await table.say(perceval, "/solo")
    assert await table.say(perceval, "mdrrr") == ""
    assert "Pose une question" in await table.say(perceval, "abracadabra")


async def test_a_spent_menu_goes_away(world):
    table, perceval, guenievre = await world.seated()
    await table.press(perceval, "Demander")
    played = table.chat.last
    await table.press(perceval, "Dragon")
    await table.press(perceval, "Poser")
    await table.play(guenievre, "y a 2 félons ?")
    lapsed = table.chat.last
    assert (played.deleted, lapsed.deleted) == (True, False)
    await world.wait(100)
    assert [message for message in table.chat.bot_messages if message.deleted] == [played, lapsed]


async def test_a_new_menu_takes_the_place_of_its_owners_last(world):
    table, perceval, _ = await world.seated()
    await table.press(perceval, "Demander")
    first = table.chat.last
    await table.press(perceval, "Proposer")
    assert (first.deleted, table.chat.last.deleted) == (True, False)


async def test_what_was_said_is_folded_under_the_prompt_card_by_card(world):
    table, *_ = await world.seated()
    for line in (
        "un dragon à gauche ?",
        "une carte du soir ?",
        "je propose 2 trésors le matin au centre",
        "1 à gauche ?",
    ):
        await table.play(await table.awaited(), line)
    folded = re.search("<blockquote expandable>(.*)</blockquote>", table.chat.last.html, re.DOTALL)[
        1
    ]
    assert re.sub("</?b>", "", folded).splitlines()[1:] == [
        "⬅️ Gauche : ❌ dragon · ✅ 1 protagoniste",
        "⏺ Centre : ✅ 2 protagonistes · ❌ deux trésors le matin",
        "🃏 Quelque part",
        "• Il y a au moins une carte du soir.",
    ]
    assert "⬅️ Gauche : ❌ dragon" in await table.say(table.people[0], "/table")


async def test_a_tale_follows_the_fact_and_is_told_once(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/solo")
    for _ in range(2):
        await table.deal(HAND)
        await table.win_round()
    transcript = table.chat.transcript()
    assert transcript.count("il a eu une crampe") == transcript.count("Il a cédé") == 1
    assert transcript.index("Perceval la remporte") < transcript.index("il a eu une crampe")


@pytest.mark.parametrize("face", FACES, ids=lambda face: f"{face.kind}-{face.moment}-{face.number}")
@pytest.mark.parametrize("language", TALES)
def test_every_tale_is_true_to_its_card(face, language):
    numbers, moments = TALES[language]
    with speaking(language):
        tale = tr(
            f"tales-{face.kind.name.lower()}", f"{face.moment.name.lower()}{face.number}"
        ).lower()
    assert re.search(rf"\b({numbers[face.number - 1]}) {name_value(face.kind, language)}", tale)
    assert re.search(moments[MOMENTS.index(face.moment)], tale)
    assert len(tale.splitlines()) == 2


async def test_the_chronicle_tells_the_decisive_question_and_the_comeback(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "je propose 3 dragons le soir à droite")
    await table.play(guenievre, "gauche")
    await table.deal("tresor-matin-3 donzelle-midi-1 felon-soir-2")
    for line in ("à gauche c'est le matin ?", "un trésor à gauche ?", "3 à gauche ?"):
        await table.play(await table.awaited(), line)
    await table.win_round(guenievre)
    told = table.chat.transcript().partition("l'Histoire")[2]
    assert "La question décisive fut de Guenièvre" in told and "La carte a suivi" in told
    assert "Perceval osa proposer trois dragons le soir" in told
    assert "Guenièvre avait 2 points de retard après la manche 1" in told


async def test_an_offer_leaves_out_what_was_said_and_keeps_what_only_follows(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "y a un dragon ?")
    await table.play(guenievre, "une donzelle ?")
    await table.play(perceval, "combien de dragons ?")
    assert table.chat.last.labels and "Y a-t-il un dragon ?" not in table.chat.last.labels
    await table.play(perceval, "y a 2 donzelles ?")
    assert len(table.chat.last.labels) == 2


async def test_an_offer_that_somebody_else_has_since_asked_is_free(world):
    table, perceval, guenievre = await world.journee()
    await table.play(perceval, "y a 2 dragons ?")
    offer = table.chat.last.buttons[0]
    await table.say(guenievre, f"/q {offer.label}")
    await world.wait(HOUR)
    assert "sans frais" in (await table.press(perceval, offer)).text
    assert len(await table.moves()) == 1
