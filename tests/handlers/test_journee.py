"""A game over a day."""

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
        assert "Lancelot : 0 point · pourra jouer à 19 h 31" in board.text

        await world.wait_until("2027-03-27 21:50")
        await table.play(morgane, await table.right_claim())
        assert await table.awaited() is lancelot
        world.restart()
        await world.wait_until("2027-03-28 08:19")
        assert await table.phase() == "drawing"
        await world.wait_until("2027-03-28 08:21")
        # Sixteen waking hours in thirds: three on Saturday, so the second opens at 10:20.
        assert "s'ouvre à 10 h 20" in await table.say(karadoc, "/q y a un dragon ?")
        await world.wait_until("2027-03-28 10:21")
        assert table.chat.last.mentions == [morgane.id]
        await table.win_round(guenievre)

        await world.wait_until("2027-03-28 15:41")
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


async def test_a_move_too_early_is_told_when_and_costs_nothing(world):
    table = world.group(*world.people(2))
    perceval, guenievre = table.people
    await table.say(perceval, "/journee")
    await table.play(perceval, "y a un dragon ?")
    assert "à 10 h 30" in await table.play(perceval, "y a un trésor ?")
    assert "à 10 h 30" in (await table.press(perceval, "Demander")).text
    assert "Pas besoin de passer" in await table.play(guenievre, "je passe")
    assert await table.scores() == [0]
    await table.play(guenievre, "y a un félon ?")
    await table.play(perceval, "y a un trésor ?")
    assert len(await table.moves()) == 3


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
