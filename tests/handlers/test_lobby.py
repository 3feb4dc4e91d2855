"""Before and after a game: seats, options, settings, the vote and the rematch."""

import pytest
from msgspec.structs import replace

from tgbot.rules.game import Claiming, Options


async def test_seats_taken_by_tapping_change_one_message(world):
    table = world.group(*world.people(3))
    perceval, guenievre, karadoc = table.people
    await table.say(perceval, "/partie")
    assert "deux" in await table.say(perceval, "/lancer")
    lobby = table.chat.bot_messages[0]
    for person in (guenievre, karadoc):
        await table.press(person, "Rejoindre")
    await table.press(perceval, "Quitter")
    assert "Guenièvre et Karadoc." in lobby.text
    assert len(table.chat.bot_messages) == 2
    assert "pas à cette table" in (await table.press(perceval, "Lancer")).text
    await table.press(karadoc, "Lancer")
    assert await table.awaited() is guenievre


async def test_an_abandoned_lobby_closes_by_itself(world):
    table = world.group(*world.people(1))
    await table.say(table.people[0], "/partie")
    await world.wait(601)
    assert "fermée" in table.chat.last.text
    assert "ouverte" in await table.say(table.people[0], "/partie")
    assert "fermée" in await table.say(table.people[0], "/quitter")


async def test_the_eleventh_is_told_that_the_table_is_full(world):
    table = world.group(*(world.tg.user(f"Sire {number}") for number in range(11)))
    await table.open()
    assert len((await table.show())["players"]) == 10
    assert "Sire 10 · La table est pleine" in table.chat.transcript()


async def test_a_lobby_short_of_players_seats_a_bot_knight_once_a_tap(world):
    table = world.group(*world.people(1))
    [perceval] = table.people
    await table.say(perceval, "/partie")
    robot = table.chat.button("robot")
    await table.press(perceval, robot)
    await table.press(perceval, robot)
    assert "radoteur, honnête ou maître" in await table.say(perceval, "/robot génie")
    await table.say(perceval, "/robot maître")
    await table.say(perceval, "/lancer")
    reply = await table.play(perceval, "y a une donzelle ?")
    assert "🤖 Dame Droiture : «" in reply
    assert "🤖 Maître Finelame : «" in reply
    assert len((await table.show())["players"]) == 3


@pytest.mark.parametrize(
    ("words", "options"),
    [
        ("30s libre", Options(clock=30, free=True)),
        ("Clément, 2 min", Options(clock=120, lenient=True)),
        ("narrateur humain sans sablier", Options(human=True, clock=None)),
        ("24h carnet Montréal", Options(clock=86_400, notebook=True, zone="America/Toronto")),
        ("volée", Options(claiming=Claiming.VOLLEY)),
        ("chacun son tour", Options(claiming=Claiming.IN_TURN)),
        ("chacun-son-tour suite", Options(claiming=Claiming.FOLLOW_UP)),
        ("45 pacific/noumea", Options(clock=45, zone="Pacific/Noumea")),
    ],
)
async def test_words_after_partie_set_its_options(world, words, options):
    table, *_ = await world.seated(words=words)
    record = await table.record()
    played = replace(options, claiming=options.claiming or Claiming.FOLLOW_UP)
    assert (record.game.options, record.options) == (played, Options())


@pytest.mark.parametrize("command", ["/partie", "/reglages", "/journee"])
@pytest.mark.parametrize("word", ["<turbo>", "10s", "25h", "mars/olympe", "../../etc/passwd"])
async def test_an_unknown_option_or_zone_is_refused_with_the_choices(world, command, word):
    [arthur] = world.people(1)
    table = world.group(arthur, admins=[arthur])
    reply = (await table.say(arthur, f"{command} libre {word}")).replace("\u2060", "")
    assert f"« {word} »" in reply
    assert "de 30s à 24h" in reply
    assert "Montréal" in reply
    record = await table.record()
    assert (record.game, record.options) == (None, Options())


async def test_settings_are_kept_for_the_next_games_of_that_chat_alone(world):
    arthur, perceval = world.people(2)
    table, other = (world.group(arthur, perceval, admins=[arthur]) for _ in range(2))
    await table.say(perceval, "/reglages")
    assert "administrateurs" in (await table.press(perceval, "Carnet")).text
    for label in (
        "Narrateur humain",
        "Carnet",
        "Clément",
        "Libre",
        "5 min",
        "Bruxelles",
        "Libre",
        "Volée",
    ):
        await table.press(arthur, label)
    assert len(table.chat.bot_messages) == 1
    assert "✅ Carnet" in table.chat.last.labels
    await table.open()
    await other.open()
    assert (await table.record()).game.options == Options(
        True, 300, True, False, True, "Europe/Brussels", Claiming.VOLLEY
    )
    assert (await other.record()).game.options == Options(claiming=Claiming.FOLLOW_UP)


async def test_a_pause_stops_the_clock_until_somebody_resumes(world):
    table, perceval, guenievre = await world.seated()
    await table.say(guenievre, "/pause")
    await world.wait(3600)
    assert "/reprendre" in await table.play(perceval, "y a un dragon ?")
    await table.say(perceval, "/reprendre")
    await world.wait(80)
    assert (await table.awaited(), await table.moves()) == (perceval, [])


async def test_with_no_clock_a_player_can_be_hurried_after_five_minutes(world):
    table, _, guenievre = await world.seated(words="sans-sablier")
    assert "10 h 05" in (await table.press(guenievre, "Presser")).text
    await world.wait(300)
    await table.press(guenievre, "Presser")
    assert await table.scores() == [-1, 0]


async def test_the_most_content_is_crowned_once_all_have_voted(world):
    table, perceval, guenievre = await world.seated()
    assert "La gloire revient" in await table.finish()
    assert table.chat.last.photo
    await table.press(perceval, "Bof")
    assert (await table.show())["waiting_for"] == [guenievre.id]
    assert "Guenièvre gagne" in await table.play(guenievre, "ravi !")
    assert await table.phase() == "over"


async def test_a_rematch_is_one_tap_even_during_the_vote(world):
    table, perceval, guenievre = await world.seated(words="30s")
    await table.finish()
    rematch = table.chat.button("Revanche")
    await table.press(guenievre, rematch)
    game = (await table.record()).game
    await table.press(perceval, rematch)
    assert (await table.record()).game == game
    assert (game.phase, game.options.clock, await table.scores()) == ("asking", 30, [0, 0])
    await table.press(perceval, "Revoir la partie")
    assert "La partie, si ma mémoire" in table.news


async def test_whoever_asks_is_told_of_the_next_game_once(world):
    table = world.group(*world.people(3))
    perceval, guenievre, karadoc = table.people
    for person in (guenievre, karadoc):
        await table.say(person, "/prevenir")
    await table.say(karadoc, "/prevenir non")
    await table.say(perceval, "/partie")
    assert table.chat.last.mentions == [guenievre.id]
    await table.say(perceval, "/arreter")
    await table.say(perceval, "/partie")
    assert table.chat.last.mentions == []


@pytest.mark.parametrize("command", ["partie", "journee", "solo", "defi"])
async def test_a_mode_asked_for_in_the_wrong_chat_says_where_it_works_with_a_link(world, command):
    [perceval] = world.people(1)
    alone = command in ("solo", "defi")
    table = world.group(perceval) if alone else world.private(perceval)
    assert ("en privé" if alone else "dans un groupe") in await table.say(perceval, f"/{command}")
    query = f"start={command}" if alone else "startgroup=table"
    assert table.chat.last.buttons[0].url == f"https://t.me/cacochymes_bot?{query}"
    assert await table.show() is None


async def test_revue_shows_the_last_game_while_a_lobby_is_open(world):
    table, perceval, _ = await world.seated()
    await table.finish()
    await table.say(perceval, "/partie")
    assert "mémoire est bonne" in await table.say(perceval, "/revue")


async def test_a_late_rematch_seats_nobody_but_whoever_asks(world):
    table, perceval, _ = await world.seated()
    await table.finish()
    await world.wait(3600)
    await table.press(perceval, "Revanche")
    assert (await table.phase(), await table.scores()) == ("lobby", [0])
