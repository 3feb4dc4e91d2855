"""A game over a day."""

import pytest

from storage.sqlite import SqliteStore
from tests.support.world import World, paris
from tgbot.rules.hours import DAY, HOUR, local


def hours_of(messages):
    return {local(message.date, "Europe/Paris").hour for message in messages}


async def test_five_players_across_a_restart_a_night_and_the_change_to_summer_time(
    no_faults, store
):
    async with World(store, start="2027-03-27 19:00") as world:
        people = perceval, guenievre, karadoc, lancelot, morgane = world.people(5)
        table = world.group(*people, admins=[world.tg.bot])
        await table.say(perceval, "/journee")
        [board] = table.chat.pinned
        assert "cloche demain à 21 h" in board.text
        await table.press(morgane, "Rappels")
        await table.deal("felon-matin-1 tresor-midi-2 dragon-soir-3")
        assert await table.say(karadoc, "y a un dragon ?") == ""
        for person, kind in zip(people, ("dragon", "trésor", "tournoi", "félon"), strict=False):
            await table.say(person, f"/q y a un {kind} ?")
        assert "Il n'y a aucun tournoi" in board.text
        assert "Lancelot : 0 point · 3 souffles" in board.text

        await world.wait_until("2027-03-27 21:50")
        await table.play(morgane, await table.right_claim())
        assert await table.awaited() is lancelot
        world.restart()
        await world.wait_until("2027-03-28 08:19")
        assert await table.phase() == "drawing"
        await world.wait_until("2027-03-28 08:21")
        assert table.chat.last.mentions == [morgane.id]
        await table.win_round(guenievre)
        await table.play(karadoc, "y a une carte à 2 protagonistes ?")
        world.restart()
        await world.wait(2 * DAY)
        [bell] = [
            message for message in table.chat.bot_messages if "La cloche sonne" in message.text
        ]
        assert bell.date == paris("2027-03-28 21:00")
        assert table.chat.transcript().count("Dernier appel") == 1
        assert hours_of(table.chat.bot_messages) <= set(range(8, 22))
        shown = await table.show()
        assert (shown["mode"], shown["phase"], len(shown["players"])) == ("journee", "over", 5)
        assert [len(round_["moves"]) for round_ in shown["rounds"]] == [6, 2, 1]
        assert sum(player["radotage"] for player in shown["players"]) == 0
        assert table.chat.pinned == [board]
        assert "terminée" in board.text


async def test_a_question_with_no_breath_is_told_when_and_costs_nothing(world):
    table, perceval, guenievre = await world.journee()
    for left, kind in zip((3, 2, 1), ("dragon", "trésor", "tournoi"), strict=True):
        assert f"{left} souffle" in await table.play(perceval, f"y a un {kind} ?")
    assert "prochain souffle à 10 h 3" in await table.play(perceval, "un félon à gauche ?")
    assert "te revient à 10 h 3" in await table.play(perceval, "y a une donzelle ?")
    assert "à 10 h 3" in (await table.press(perceval, "Demander")).text
    assert "4 souffles" in (await table.press(guenievre, "Souffles")).text
    assert "Pas besoin de passer" in await table.play(guenievre, "je passe")
    assert (await table.scores(), len(await table.moves())) == ([0], 4)
    await table.play(perceval, "gauche félon matin 1")
    assert "la remporte" in await table.play(perceval, "oui")


async def test_the_board_shows_a_breath_as_it_comes_back(world):
    table, perceval, _ = await world.journee()
    await table.play(perceval, "y a un dragon ?")
    board = table.chat.find((await table.record()).outbox.board, "edit")
    assert "3 souffles" in board.text
    await world.wait(31 * 60)
    assert "4 souffles" in board.text


async def test_a_visit_makes_no_sound(world):
    table, perceval, guenievre = await world.journee()
    for kind in ("dragon", "trésor", "tournoi"):
        await table.play(perceval, f"y a un {kind} ?")
    await table.say(guenievre, "/table")
    await world.wait(DAY)
    loud = [message.text for message in table.chat.bot_messages if not message.silent]
    assert len(loud) == 2 and "Journée" in loud[0] and "Dernier appel" in loud[1]


async def test_a_partie_in_the_middle_of_the_day_across_a_restart_and_the_bell(no_faults, store):
    async with World(store) as world:
        table, perceval, guenievre = await world.journee()
        await table.play(perceval, "y a un dragon ?")
        day = (await table.record()).game
        await table.open("off")
        assert (await table.show())["mode"] == "partie"
        assert "déjà en cours" in await table.say(perceval, "/journee")
        world.restart()
        await table.finish()
        assert await table.phase() == "voting"
        await world.wait(121)
        assert "La journée reprend" in table.chat.last.text
        assert "Il y a au moins un dragon" in table.chat.last.text
        assert (await table.record()).game.rounds == day.rounds
        assert "Oui" in await table.play(guenievre, "un félon à gauche ?")

        await table.press(guenievre, "Revanche")
        assert ((await table.show())["mode"], await table.phase()) == ("partie", "asking")
        await world.wait_until("2027-03-10 21:30")
        world.restart()
        assert "La cloche sonne" not in table.chat.transcript()
        assert "La cloche sonne" in await table.say(guenievre, "/arreter")
        assert ((await table.show())["mode"], len(await table.moves())) == ("journee", 2)


@pytest.mark.parametrize("line", ["/q un félon à gauche ?", "/journee"])
async def test_the_vote_of_a_partie_gives_way_to_the_journee(world, line):
    table, _, guenievre = await world.journee()
    day = (await table.record()).game.id
    await table.open()
    await table.finish()
    await table.say(guenievre, line)
    assert (await table.record()).game.id == day
    assert len(await table.moves()) == line.startswith("/q")


async def test_erasure_reaches_a_journee_set_aside(world):
    table, perceval, guenievre = await world.journee()
    await table.play(guenievre, "y a un dragon ?")
    await table.say(perceval, "/partie")
    await table.say(guenievre, "/oublier")
    assert "Guenièvre" not in str(await table.record())
    await table.say(perceval, "/arreter")
    await world.wait(DAY)
    assert str(guenievre.id) not in str(await table.record())


async def test_a_hundred_knights_fit_in_every_message(world):
    people = [world.tg.user(f"<Chevalier & de la Table> {i}") for i in range(101)]
    table = world.group(*people, admins=[world.tg.bot])
    await table.say(people[0], "/journee libre")
    for index, person in enumerate(people[:100]):
        where, kind = ("gauche", "droite")[index % 2], ("félon", "trésor", "dragon")[index % 3]
        table.chat.say(person, f"/q un {kind} à {where} ?")
        if index % 25 == 24:
            await world.wait(HOUR)
            await table.win_round(person)
    assert "100 sièges" in await table.say(people[100], "/q y a un dragon ?")
    mine = await table.say(people[50], "/table")
    assert "et 89 autres chevaliers" in mine and mine.count("souffles") == 11
    await world.wait_until("2027-03-10 21:01")
    for person in people[:100]:
        table.chat.say(person, "/content 3")
    await world.wait(HOUR)
    [podium] = [
        message for message in table.chat.bot_messages if "Fin de la partie" in message.text
    ]
    assert podium.photo and "et 90 autres chevaliers" in podium.text
    assert "Le vrai vainqueur" in table.chat.transcript()
    assert "terminée" in table.chat.pinned[0].text
    assert [call for call in world.tg.refused if "not modified" not in str(call.error)] == []
    assert len((await table.record()).ranking) == 100


async def test_somebody_elses_move_does_not_close_a_menu(world):
    table = world.group(*world.people(2))
    perceval, guenievre = table.people
    await table.say(perceval, "/journee")
    await table.press(perceval, "Demander")
    await table.press(perceval, "Dragon")
    await table.say(guenievre, "/q y a un félon ?")
    await table.press(perceval, "Poser")
    assert [move["by"] for move in await table.moves()] == [guenievre.id, perceval.id]


async def test_when_the_bot_was_down_only_moves_typed_before_the_bell_count(world):
    table = world.group(*world.people(2))
    perceval, guenievre = table.people
    await table.say(perceval, "/journee")
    await world.wait_until("2027-03-10 20:30")
    table.chat.say(perceval, "/q y a un dragon ?")
    world.clock.set(paris("2027-03-10 21:10"))
    table.chat.say(guenievre, "/q y a un trésor ?")
    world.restart()
    await world.settle()
    assert [move["by"] for move in await table.moves()] == [perceval.id]
    assert table.chat.transcript().count("La cloche sonne") == 1


async def test_a_bell_missed_until_night_waits_for_the_morning(world):
    table = world.group(*world.people(1))
    await table.say(table.people[0], "/journee")
    world.clock.set(paris("2027-03-10 23:00"))
    await world.wait(DAY)
    assert table.chat.last.date == paris("2027-03-11 08:00")


async def test_a_daily_journee_stops_by_itself_after_three_days_with_no_move(no_faults):
    async with World(SqliteStore(":memory:")) as world:
        arthur, perceval = world.people(2)
        table = world.group(arthur, perceval, admins=[arthur, world.tg.bot])
        assert "administrateurs" in await table.say(perceval, "/journee quotidienne")
        await table.say(arthur, "/journee quotidienne")
        await table.play(perceval, "y a un dragon ?")
        await world.wait(10 * DAY)
        openings = [
            m.date for m in table.chat.bot_messages if "chacun joue quand il veut" in m.text
        ]
        assert openings[1:] == [paris(f"2027-03-{day} 09:00") for day in (11, 12, 13)]
        assert "je n'en ouvre plus" in table.chat.last.text
        assert len(table.chat.pinned) == 1


async def test_an_old_confirmation_in_a_journee_is_not_played_by_a_cheer(world):
    table, perceval, guenievre = await world.journee()
    await table.play(perceval, "droite félon soir 1")
    await world.wait(5 * HOUR)
    await table.play(guenievre, "un dragon à droite ?")
    reply = await table.play(perceval, "ouais !")
    assert len(await table.moves()) == 1, reply


async def test_a_reply_to_an_earlier_round_is_not_played_in_this_one(world):
    table, perceval, guenievre, karadoc = await world.journee(3)
    await table.play(guenievre, "un dragon à droite ?")
    await world.wait(5 * HOUR)
    old = table.chat.last
    await world.wait(60)
    await table.win_round(perceval)
    reply = await table.say(karadoc, "je propose 3 dragons le soir à droite", reply_to=old)
    assert (await table.scores())[2:] in ([], [0]), reply


async def test_a_follow_up_in_reply_to_an_old_answer_is_offered_not_played(world):
    table, perceval, guenievre, karadoc = await world.journee(3)
    await table.play(perceval, "un dragon à gauche ?")
    answer = next(m for m in table.chat.news if "❌" in m.text)
    await world.wait(60)
    await table.play(guenievre, "un tournoi au milieu ?")
    reply = await table.say(karadoc, "et à droite ?", reply_to=answer)
    assert "vieux message" in reply
    assert len(await table.moves()) == 2


async def test_the_board_is_right_next_morning(no_faults):
    async with World(SqliteStore(":memory:"), start="2027-03-10 19:00") as world:
        table, perceval, _ = await world.journee()
        await table.play(perceval, "y a un dragon ?")
        await world.wait_until("2027-03-11 12:00")
        board = table.chat.find((await table.record()).outbox.board, "x")
        assert "demain" not in board.text


async def test_a_daily_journee_keeps_its_zone(world):
    perceval, _ = people = world.people(2)
    table = world.group(*people, admins=[perceval])
    await table.say(perceval, "/journee quotidienne Montréal")
    await world.wait(2 * DAY)
    assert (await table.record()).game.options.zone == "America/Toronto"


async def test_joining_a_journee_without_moving_wins_nothing(world):
    table, perceval, guenievre = await world.journee()
    await table.say(guenievre, "/rejoindre")
    await table.say(guenievre, "/quitter")
    await table.play(perceval, "je propose 2 dragons le soir à droite")
    await world.wait(DAY)
    assert "Guenièvre : 1 victoire" not in await table.say(perceval, "/classement")


async def test_results_fit_with_thirty_namesakes(world):
    people = [world.tg.user("Chevalier de la Table Ronde") for i in range(30)]
    table = world.group(*people)
    await table.say(people[0], "/journee")
    for person in people:
        await table.say(person, "/rejoindre")
        await table.say(person, "/quitter")
    await world.wait(DAY)
    assert "Fin de la partie" in table.chat.transcript()


async def test_a_menu_that_a_flood_kept_from_being_shown_cannot_be_confirmed(world):
    table, perceval, _ = await world.journee()
    for line in ("le matin", "à midi", "le soir") * 3:
        await table.say(perceval, f"/q gauche dragon {line} 3")
    assert table.news == ""
    await table.say(perceval, "/q oui")
    assert await table.moves() == []
