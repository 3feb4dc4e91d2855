"""The défi among friends, past days, reminders and a fair board."""

import re
from datetime import date

import pytest

from tests.support.world import paris
from tgbot.handlers.dates import read_date, read_time
from tgbot.rules.hours import DAY


async def run(world, user, command="/defi", play="deduce_all"):
    table = world.private(user)
    await table.say(user, command)
    await getattr(table, play)()
    return table


async def hands(table):
    return [round_["hand"] for round_ in (await table.show())["rounds"]]


async def test_the_groups_board_is_kept_current_and_shows_only_those_who_chose_to(world):
    perceval, guenievre, karadoc = people = world.people(3)
    group = world.group(*people)
    await run(world, guenievre)
    await group.say(perceval, "/defi")
    board = group.chat.last
    assert board.buttons[0].url.endswith("start=defi")
    for user in perceval, guenievre:
        await group.press(user, "Y figurer")
    assert re.findall("🥇 (\\w+)", board.text) == ["Guenièvre"]
    for user in perceval, karadoc:
        await run(world, user)
    assert re.findall("🥇 (\\w+)", board.text) == ["Perceval", "Guenièvre"]
    assert "🟦🟦🟦🟩 🟦🟦🟦🟩 🟦🟦🟦🟩" in board.text and "Karadoc" not in board.text
    await group.press(guenievre, "Me retirer")
    await world.private(perceval).say(perceval, "/oublier")
    assert "🥇" not in board.text
    assert group.chat.bot_messages == [board]
    assert (await group.record()).friends.people == {}


async def test_on_sunday_the_week_has_a_champion(world):
    perceval, guenievre = people = world.people(2)
    group = world.group(*people)
    await group.say(perceval, "/defi")
    for user in people:
        await group.press(user, "Y figurer")
    total = 0
    for _ in range(2):
        total += (await (await run(world, perceval)).scores())[0]
        await run(world, guenievre, play="finish")
        await world.wait(DAY)
    assert "👑" not in await group.say(perceval, "/defi")
    assert "Guenièvre" in await group.say(perceval, "/defi hier") and "non classé" in group.news
    await world.wait(12 * DAY)
    [crowned] = [message for message in group.chat.bot_messages if "👑" in message.text]
    assert crowned.date == paris("2027-03-14 21:00")
    assert f"revient à Perceval, avec {total} point".replace("-", "−") in crowned.text


async def test_a_past_day_has_that_days_hands_and_counts_for_nothing(world):
    perceval, guenievre = world.people(2)
    first = await run(world, perceval)
    await world.wait(2 * DAY)
    for words in ("avant-hier", "10 mars"):
        late = await run(world, guenievre, f"/defi {words}")
        assert await hands(late) == await hands(first)
    assert "mercredi 10 mars 2027" in late.chat.transcript() and "le maître marque" in late.news
    profile = (await late.record()).profile
    assert (profile.tally.games, profile.best, profile.streak, profile.tried) == (0, None, 0, "")
    assert (await late.show())["mode"] == "defi"


@pytest.mark.parametrize(
    ("words", "reply"),
    [
        ("demain", "pas encore"),
        ("11/03", "pas encore"),
        ("2031-01-01", "pas encore"),
        ("31 février", "pas de date"),
        ("<b>", "« <b> »"),
    ],
)
async def test_a_future_or_unreadable_date_gets_one_line_and_no_game(world, words, reply):
    table = world.private(perceval := world.tg.user("Perceval"))
    assert reply in await table.say(perceval, f"/defi {words}")
    assert (len(table.chat.news), await table.show()) == (1, None)


@pytest.mark.parametrize(
    ("day", "ways"),
    [
        ("2027-03-09", "hier|Hier soir|mardi|mardi dernier|9/3|09/03/2027|9-3-27|9.03"),
        (
            "2027-03-09",
            "2027-03-09|le 9|9 mars|mardi 9 mars 2027|9 mar.",
        ),
        ("2027-03-08", "avant-hier|avant hier|il y a 2 jours|il y a deux jours|lun"),
        ("2027-03-03", "mercredi|la semaine dernière|il y a une semaine"),
        ("2027-03-01", "1er mars|le premier mars"),
        ("2027-02-28", "le 28|28 février|28 fev"),
        ("2026-12-31", "31/12|31 décembre"),
        ("2027-03-10", "aujourd'hui|aujourd’hui|10/3"),
        ("2027-03-12", "vendredi prochain|dans 2 jours"),
        (None, "libre|mars|32/1|13/13|1/2/3/4|9 mars 1214|hier demain|-|99999999999 jours"),
    ],
)
def test_dates_as_people_type_them(day, ways):
    read = {words: read_date(words, date(2027, 3, 10)) for words in ways.split("|")}
    assert read == dict.fromkeys(read, day and date.fromisoformat(day))


@pytest.mark.parametrize(
    ("time", "ways"),
    [
        ((19, 30), "19h30|19:30|19 h 30|à 19h30|7h30 du soir|19.30"),
        ((8, 0), "8|8h|08:00|8 heures|huit heures du matin"),
        ((12, 30), "midi et demie|12h30"),
        ((0, 0), "minuit|24h|0h"),
        (None, "25h|8h61|bientôt|1 2 3"),
    ],
)
def test_hours_as_people_type_them(time, ways):
    read = {words: read_time(words) for words in ways.split("|")}
    assert read == dict.fromkeys(read, time)


async def test_the_reminder_comes_at_the_chosen_hour_unless_he_has_played_and_gives_up(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    assert "À quelle heure" in await table.say(perceval, "/rappel")
    await table.say(perceval, "/rappel 22h30")
    await run(world, perceval)
    world.restart()
    await world.wait(20 * DAY)
    calls = [message for message in table.chat.bot_messages if "t'attend" in message.text]
    assert [call.date for call in calls] == [paris(f"2027-03-{day} 22:30") for day in range(11, 18)]
    assert "j'arrête" in calls[-1].text and not calls[0].silent


@pytest.mark.parametrize("line", ["/rappel non", "/oublier"])
async def test_a_reminder_can_be_stopped(world, line):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/rappel")
    await table.press(perceval, "18 h")
    await world.wait(DAY)
    await table.say(perceval, line)
    await world.wait(3 * DAY)
    assert table.chat.transcript().count("t'attend") == 1


async def test_whoever_finishes_after_midnight_sees_the_board_of_the_day_he_played(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    await world.wait_until("2027-03-10 23:58")
    await table.say(perceval, "/defi")
    await world.wait(300)
    await table.deduce_all()
    assert "du 10/03" in await table.say(perceval, "/classement") and "1 sur 1" in table.news
    await world.wait(7200)
    assert "Personne" in await table.say(perceval, "/classement")
    await table.press(perceval, "Classement")
    assert "1 sur 1" in table.news


async def test_passing_three_times_does_not_extend_a_streak(world):
    [perceval] = world.people(1)
    table = await run(world, perceval)
    await world.wait(DAY)
    for line in ("/defi", *["je passe"] * 3):
        await table.say(perceval, line)
    assert "Série : 1 jour" in table.news and "ne prolongent pas" in table.news
    await world.wait(DAY)
    assert "Série : 1 jour" in (await run(world, perceval)).news


async def test_a_run_too_lucky_to_believe_is_kept_but_not_ranked(world):
    [perceval] = world.people(1)
    table = await run(world, perceval, play="finish")
    assert "une chance sur mille" in table.news and "non classé" in table.news
    assert "Personne" in await table.say(perceval, "/classement")
    profile = (await table.record()).profile
    assert (profile.tally.games, profile.streak, profile.best) == (1, 1, None)


async def test_one_lucky_guess_is_still_ranked(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/defi")
    await table.win_round()
    await table.deduce_all()
    assert "1 sur 1" in await table.say(perceval, "/classement")


@pytest.mark.parametrize(("words", "purse"), [("facile", 32), ("", 20), ("Difficile", 16)])
async def test_a_solo_can_be_easier_or_harder_and_an_easy_one_sets_no_best(world, words, purse):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, f"/solo {words}")
    await table.finish()
    assert ((await table.record()).profile.best is None) == (words == "facile")
    await table.press(perceval, "Revanche")
    assert (await table.show())["purse"] == purse


@pytest.mark.parametrize("line", ["/solo facile maître", "/reglages facile"])
async def test_a_difficulty_fits_a_plain_solo_only(world, line):
    table = world.private(perceval := world.tg.user("Perceval"))
    assert "solo sans rival" in await table.say(perceval, line)
