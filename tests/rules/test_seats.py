"""The lobby, coming and going, human narrators, and the end of a game."""

import pytest

from tests.rules.harness import ARTHUR, GUENIEVRE, LANCELOT, PERCEVAL, Table, query, seated
from tgbot.rules.actions import Answer, Join, Leave, Pause, Start, Stop, Vote
from tgbot.rules.events import Change, Milestone, PlayerChanged
from tgbot.rules.game import Ending, Phase, Void
from tgbot.rules.hours import MINUTE
from tgbot.rules.modes import JOURNEE, PARTIE
from tgbot.rules.moves import Asked, Passed
from tgbot.rules.refusals import No


def played_out(table):
    while table.game.running:
        table.win_round()
    return table


def narrators(table):
    return [round_.narrator for round_ in table.game.rounds]


def test_any_seated_player_can_start_once_there_are_two():
    table = Table(PARTIE, PERCEVAL)
    assert table.attempt(Start(PERCEVAL)) is No.TOO_FEW
    assert table.try_asking(PERCEVAL, "dragon") is table.attempt(Pause()) is No.NOT_STARTED
    table.join(GUENIEVRE)
    assert table.attempt(Start(ARTHUR)) is No.NOT_SEATED
    table.do(Start(GUENIEVRE))
    assert table.attempt(Start(PERCEVAL)) is No.ALREADY_STARTED


def test_a_table_has_ten_seats_and_nobody_takes_two():
    table = Table(PARTIE, *range(1, 11))
    assert table.attempt(Join(11, "late")) is No.TABLE_FULL
    assert table.attempt(Join(PERCEVAL, "again")) is No.ALREADY_SEATED


def test_leaving_the_lobby_leaves_no_trace_and_hands_over_the_table():
    table = Table(PARTIE, PERCEVAL, GUENIEVRE)
    table.do(Leave(PERCEVAL))
    assert ([player.id for player in table.game.players], table.game.opener) == ([2], GUENIEVRE)


def test_a_lobby_closes_ten_minutes_after_the_last_arrival():
    table = Table(PARTIE, PERCEVAL)
    table.now += 9 * MINUTE
    table.join(GUENIEVRE)
    assert table.timer.at == table.now + 10 * MINUTE
    table.ring()
    assert (table.game.phase, table.game.ending) == (Phase.OVER, Ending.EXPIRED)


def test_a_latecomer_sits_last_and_plays_at_once():
    table = seated(PERCEVAL, GUENIEVRE)
    table.join(LANCELOT)
    table.passes(PERCEVAL, GUENIEVRE)
    assert (table.game.awaited, table.game.length) == (LANCELOT, 2)


def test_when_the_awaited_knight_leaves_the_next_speaks_and_nobody_is_charged():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.do(Leave(PERCEVAL))
    assert (table.game.awaited, table.game.round.moves) == (GUENIEVRE, ())


def test_whoever_comes_back_keeps_his_score_and_plays_from_the_next_round():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.passes(PERCEVAL)
    table.do(Leave(PERCEVAL))
    table.join(PERCEVAL)
    assert table.events == [PlayerChanged(PERCEVAL, Change.CAME_BACK)]
    table.passes(GUENIEVRE, LANCELOT)
    assert table.try_asking(PERCEVAL, "dragon") is No.NEXT_ROUND
    assert table[PERCEVAL].score == -1
    table.claim_rightly(GUENIEVRE)
    table.passes(GUENIEVRE, LANCELOT)
    assert table.game.awaited == PERCEVAL


def test_a_game_ends_when_the_last_person_leaves():
    table = seated(PERCEVAL, GUENIEVRE)
    table.do(Leave(PERCEVAL))
    table.do(Leave(GUENIEVRE))
    assert (table.game.phase, table.game.ending) == (Phase.OVER, Ending.DESERTED)


def test_the_first_narrator_is_drawn_by_lot_and_his_left_neighbour_speaks():
    openings = set()
    for seed in range(20):
        table = Table(PARTIE, PERCEVAL, GUENIEVRE, LANCELOT, human=True, seed=str(seed))
        table.do(Start(PERCEVAL))
        openings.add((table.game.round.narrator, table.game.awaited))
    assert openings == {(PERCEVAL, GUENIEVRE), (GUENIEVRE, LANCELOT), (LANCELOT, PERCEVAL)}


def test_everybody_narrates_once_and_a_latecomer_adds_a_round():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    table.join(ARTHUR)
    table.do(Leave(ARTHUR))
    table.join(ARTHUR)
    assert narrators(played_out(table)) == [PERCEVAL, GUENIEVRE, LANCELOT, ARTHUR]


def test_a_game_has_at_most_twelve_rounds():
    table = seated(*range(1, 10), human=True)
    for latecomer in range(10, 20):
        table.join(latecomer)
        table.do(Leave(latecomer))
    assert table.game.length == 12


def test_only_the_narrator_answers_and_only_the_truth_is_recorded():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    table.ask(GUENIEVRE, "dragon")
    assert (table.game.phase, table.game.awaited) == (Phase.ANSWERING, PERCEVAL)
    for answer in (True, False):
        assert table.attempt(Answer(LANCELOT, answer)) is No.OUT_OF_TURN
    assert table.attempt(Answer(PERCEVAL, False)) is No.UNTRUE
    table.do(Answer(PERCEVAL, True))
    assert (table.last, table.game.awaited) == (Asked(GUENIEVRE, query("dragon"), True), LANCELOT)


def test_radotage_and_claims_are_judged_without_the_narrator():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    table.claim(GUENIEVRE, "right", "dragon-evening-1")
    table.ask(LANCELOT, "right 3")
    assert [player.score for player in table.game.players] == [0, -3, -1]
    assert table.game.awaited == GUENIEVRE


def test_the_bot_answers_for_a_slow_narrator_and_after_twice_no_longer_waits():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    for knight, kind in ((GUENIEVRE, "dragon"), (LANCELOT, "felon")):
        table.ask(knight, kind)
        table.ring()
        assert PlayerChanged(PERCEVAL, Change.STOOD_IN_FOR) in table.events
    assert table.try_asking(GUENIEVRE, "donzelle") is None
    assert [move.answer for move in table.game.round.moves] == [True, True, False]
    assert [player.score for player in table.game.players] == [0, 0, 0]


def test_a_narrator_who_leaves_is_answered_for_and_cannot_come_back_as_a_knight():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    table.ask(GUENIEVRE, "dragon")
    table.do(Leave(PERCEVAL))
    assert table.last.answer is True
    table.join(PERCEVAL)
    table.passes(LANCELOT)
    assert table.try_asking(PERCEVAL, "felon") is No.NARRATING
    assert table.game.awaited == GUENIEVRE


def test_the_bot_narrates_an_absent_players_round_which_he_still_sits_out():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    table.do(Leave(GUENIEVRE))
    table.claim_rightly(LANCELOT)
    table.join(GUENIEVRE)
    assert narrators(table) == [PERCEVAL, None]
    assert table.try_asking(GUENIEVRE, "dragon") is No.NARRATING


def test_a_round_with_no_knight_left_is_void():
    table = seated(PERCEVAL, GUENIEVRE, human=True)
    table.do(Leave(GUENIEVRE))
    assert (table.game.rounds[0].void, table.game.awaited) == (Void.DESERTED, PERCEVAL)


def test_a_lone_knight_has_seven_questions_a_round_and_can_then_still_claim():
    table = seated(PERCEVAL, GUENIEVRE, human=True)
    table.ask(GUENIEVRE, "dragon")
    table.do(Answer(PERCEVAL, True))
    for _ in range(6):
        table.ask(GUENIEVRE, "dragon")
    assert table.try_asking(GUENIEVRE, "felon") is No.PURSE_EMPTY
    table.win_round()
    assert (table.game.awaited, table.game.purse) == (PERCEVAL, 7)


def test_a_lone_knight_who_passes_gives_up_the_round_for_free():
    table = seated(PERCEVAL, GUENIEVRE, human=True)
    table.passes(GUENIEVRE)
    assert (table.game.rounds[0].void, table[GUENIEVRE].score) == (Void.GIVEN_UP, 0)


def test_a_second_knight_does_away_with_the_purse():
    table = seated(PERCEVAL, GUENIEVRE, human=True)
    table.join(LANCELOT)
    assert table.game.purse is None


def test_after_a_round_each_the_vote_opens_and_no_longer_holds_the_chat():
    table = played_out(seated(PERCEVAL, GUENIEVRE, LANCELOT))
    assert (len(table.game.rounds), table.game.phase) == (3, Phase.VOTING)
    assert (table.game.ending, table.events[-1]) == (Ending.PLAYED, Milestone.FINISHED)
    assert table.try_asking(PERCEVAL, "dragon") is table.attempt(Join(ARTHUR, "late")) is No.OVER


def test_the_vote_closes_when_all_have_tapped_and_until_then_a_vote_can_change():
    table = played_out(seated(PERCEVAL, GUENIEVRE))
    table.do(Vote(PERCEVAL, 1))
    table.do(Vote(PERCEVAL, 3))
    assert table.attempt(Vote(ARTHUR, 3)) is No.NOT_SEATED
    table.do(Vote(GUENIEVRE, 2))
    assert (table.game.phase, table.events) == (Phase.OVER, [Milestone.CROWNED])
    assert [player.content for player in table.game.players] == [3, 2]
    assert table.attempt(Vote(GUENIEVRE, 3)) is No.NO_VOTE


@pytest.mark.parametrize("content", [-1, 0, 4])
def test_the_vote_has_three_levels(content):
    table = played_out(seated(PERCEVAL, GUENIEVRE))
    assert table.attempt(Vote(PERCEVAL, content)) is No.NO_VOTE


def test_the_vote_closes_after_two_minutes():
    table = played_out(seated(PERCEVAL, GUENIEVRE))
    assert table.timer.at == table.now + 2 * MINUTE
    table.ring()
    assert (table.game.ending, table.events) == (Ending.PLAYED, [Milestone.CROWNED])


def test_one_person_left_has_no_vote():
    table = seated(PERCEVAL, GUENIEVRE)
    table.win_round()
    table.do(Leave(PERCEVAL))
    table.claim_rightly(GUENIEVRE)
    assert (table.game.phase, table.game.ending) == (Phase.OVER, Ending.PLAYED)


def test_stopping_shows_the_hand_and_holds_no_vote():
    table = seated(PERCEVAL, GUENIEVRE)
    hand = table.secret.hand
    table.do(Stop())
    assert (table.game.round.void, table.game.round.hand) == (Void.CUT_SHORT, hand)
    assert (table.game.ending, table.attempt(Stop())) == (Ending.STOPPED, No.OVER)


def test_people_who_came_and_went_take_no_seat_and_a_full_list_says_so():
    table = Table(JOURNEE, PERCEVAL)
    for visitor in range(100, 300):
        table.join(visitor)
        table.do(Leave(visitor))
    assert len(table.game.players) == 120
    table = seated(PERCEVAL, GUENIEVRE)
    for visitor in range(100, 128):
        table.join(visitor)
        table.game.round.moves += (Passed(visitor),)
        table.do(Leave(visitor))
    assert table.attempt(Join(99, "late")) is No.ROSTER_FULL
