"""Playing in English, and choosing a language."""

import re
from random import Random

import pytest

from grammar.ast import POSITIONS, Claim
from grammar.writer import write
from tests.locales.test_catalogue import words_of
from tests.service.test_formats import VERSIONS, restored
from tests.support.world import HAND
from tgbot.rules.hours import DAY
from tgbot.views.pictures import cards, lettering, page

FRENCH = words_of("fr") - words_of("en") - {"perceval", "cacochymes"}
COMMANDS = (
    "/table",
    "/help",
    "/rules",
    "/notebook",
    "/hint",
    "/review",
    "/ranking",
    "/record",
    "/settings",
)
LINES = (
    *(
        "is there a dragon?",
        "is there a dragon?",
        "undo",
        "are there 2 villains?",
        "how many damsels?",
    ),
    *(
        "is the left card a treasure at noon?",
        "whose turn is it?",
        "what is rambling?",
        "say that again",
    ),
    "I claim 2 tournaments in the morning on the right",
)


def people(world, count=2, language="en"):
    return [world.tg.user(name, language=language) for name in ("Percy", "Gwen", "Kay")[:count]]


def french_in(text):
    text = text.replace("🇫🇷 Français", "").lower()
    return set(re.findall(r"[a-zà-ÿœ]{2,}", text)) & FRENCH | set(re.findall("[«»àâçéèêôù]", text))


async def play_to_the_end(table, rng):
    while (phase := await table.phase()) not in ("voting", "over"):
        who = await table.awaited() or rng.choice(table.people)
        record = await table.record()
        if phase == "paused":
            await table.world.wait(3600)
        elif phase == "answering":
            await table.play(who, rng.choice(("yes", "no")))
        elif phase == "drawing":
            await table.play(who, rng.choice(("I take the middle one", "right")))
        elif len(record.game.round.moves) < 3 and rng.random() < 0.95:
            await table.play(who, rng.choice((*LINES, *COMMANDS)))
        else:
            card = record.secret.hand[0]
            await table.play(
                who, write(Claim(POSITIONS[0], card.kind, card.moment, card.number), "en")
            )


@pytest.mark.parametrize(
    "opening",
    [
        "/game",
        "/game human",
        "/day",
        "/solo",
        "/solo dotard",
        "/daily",
        "/daily yesterday",
        "/lesson",
    ],
)
async def test_a_whole_game_leaves_no_french_in_any_text_button_or_picture(
    world, opening, monkeypatch
):
    percy, gwen = people(world)
    in_group = opening.startswith(("/game", "/day"))
    table = world.group(percy, gwen, admins=[percy]) if in_group else world.private(percy)
    drawn = []
    monkeypatch.setattr(
        lettering,
        "drawable",
        lambda text, real=lettering.drawable: drawn.append(text) or real(text),
    )
    for cached in (lettering.line, cards._head, cards._middle, cards._foot, page.sheet):
        cached.cache_clear()
    await table.say(percy, opening)
    if opening.startswith("/game"):
        await table.say(gwen, "/join")
        await table.say(percy, "/begin")
    await play_to_the_end(table, Random(opening))
    await table.say(percy, "/review")
    await world.wait(DAY)
    assert await table.phase() == "over" and any(
        message.photo for message in table.chat.bot_messages
    )
    toasts = [call.params.get("text") or "" for call in world.tg.calls_to("answerCallbackQuery")]
    said = [f"{message.text} {message.labels}" for message in table.chat.bot_messages]
    assert french_in(" ".join(said + toasts + drawn)) == set()


async def test_a_groups_first_opening_command_sets_its_language_for_good(world):
    percy, gwen = people(world)
    english, french = world.group(percy, gwen), world.group(percy, gwen)
    assert "A table is open" in await english.say(percy, "/game clément 2 minutes")
    assert "Une table est ouverte" in await french.say(percy, "/partie lenient in turn")
    assert "Percy and Gwen" in await english.say(gwen, "/rejoindre")
    await english.say(percy, "/arreter")
    assert "A table is open" in await english.say(percy, "/partie")
    assert "Percy et Gwen" in await french.say(gwen, "/join")


@pytest.mark.parametrize(
    ("tag", "words"),
    [("en-GB", "Hear ye"), ("pt-br", "Hear ye"), ("fr-CA", "Oyez"), (None, "Oyez")],
)
async def test_a_new_private_chat_follows_the_players_telegram(world, tag, words):
    [percy] = people(world, 1, tag)
    assert words in await world.private(percy).say(percy, "/start")


async def test_a_chat_of_format_1_stays_french_on_an_english_phone(world):
    await restored(world.store, VERSIONS[0])
    table = world.private(perceval := world.tg.user("Perceval", language="en"))
    await table.say(perceval, "/help")
    await world.wait(600)
    assert "Commencer" in table.chat.transcript()


async def test_a_change_in_mid_game_takes_an_admin_and_shows_what_was_said_anew(world):
    table, perceval, guenievre = await world.seated(admins=[])
    table.chat.promote(perceval)
    await table.play(perceval, "un trésor à gauche ?")
    before = await table.show()
    assert "administrateurs" in await table.say(guenievre, "/language en")
    assert "Français (fr), 🇬🇧 English (en)" in await table.say(perceval, "/langue klingon")
    assert "Left: ❌ treasure" in await table.say(perceval, "/langue Anglais")
    assert await table.show() == before
    assert "Yes" in await table.play(guenievre, "and in the middle?")


@pytest.mark.parametrize(
    ("tag", "lines", "answer", "offer"),
    [
        ("en", ("y a un dragon ?", "un félon à gauche ?"), "Yes", "français"),
        ("fr", ("is there a dragon?", "a villain on the left?"), "Oui", "English"),
    ],
)
async def test_a_line_that_only_the_other_language_reads_is_played_and_the_switch_offered_once(
    world, tag, lines, answer, offer
):
    [percy] = people(world, 1, tag)
    table = world.private(percy)
    await table.say(percy, "/solo")
    await table.deal(HAND)
    first, second = [await table.say(percy, line) for line in lines]
    assert answer in first and answer in second
    assert offer in first and offer not in second
    await table.press(percy, offer.title())
    assert (await table.record()).language != tag


async def test_anybody_may_turn_the_welcome_of_a_new_group_to_the_other_language(world):
    percy, gwen = people(world, language="fr")
    table = world.group(percy, gwen)
    await table.say(percy, "/start")
    await table.press(gwen, "English")
    await table.press(gwen, "Open a table")
    assert "A table is open" in table.news


async def test_dates_and_hours_in_english(world):
    [percy] = people(world, 1)
    table = world.private(percy)
    assert "19:30" in await table.say(percy, "/remind 7:30 pm")
    for words in ("yesterday", "March 9th", "3/9", "9/3", "last Tuesday", "1 day ago", "hier"):
        assert "Tuesday, March 9, 2027" in await table.say(percy, f"/daily {words}")
        await table.say(percy, "/stop")


async def test_a_question_about_the_game_is_understood_in_the_other_language_only_if_addressed(
    world,
):
    table, perceval, _ = await world.seated(admins=[world.tg.bot])
    assert await table.say(perceval, "whose turn is it?") == ""
    assert "Perceval (90 s)" in await table.play(perceval, "whose turn is it?")
