"""One person: against a purse, against rivals, and in the guided round."""

import pytest

from tests.rules.harness import ARTHUR, GUENIEVRE, HAND, PERCEVAL, Table, paris
from tgbot.rules.actions import Join, Pass, Pause
from tgbot.rules.game import Level, Options, Phase, Player, Void
from tgbot.rules.modes import DEFI, LESSON, RIVALS, SOLO
from tgbot.rules.modes.lesson import LESSON_HAND
from tgbot.rules.play import open_game, play
from tgbot.rules.refusals import No

ALONE = [SOLO, DEFI, LESSON, RIVALS]


def solo():
    return Table(SOLO, PERCEVAL).holding(HAND)


def test_twenty_questions_last_the_three_rounds():
    table = solo()
    table.ask(PERCEVAL, "dragon")
    table.win_round()
    table.ask(PERCEVAL, "dragon")
    table.win_round()
    assert table.game.purse == 18
    table.win_round()
    assert (len(table.game.rounds), table.game.phase) == (3, Phase.OVER)


def test_an_obvious_question_spends_one_but_a_claim_or_a_question_turned_down_does_not():
    table = solo()
    assert table.try_asking(PERCEVAL, "dragon evening").parts
    table.claim(PERCEVAL, "left", "dragon-morning-1")
    table.ask(PERCEVAL, "left 1")
    assert (table.game.purse, table[PERCEVAL].score) == (19, -2)


def test_an_empty_purse_stays_empty_and_the_player_can_still_claim():
    table = solo()
    for _ in range(20):
        table.ask(PERCEVAL, "dragon")
    assert table.try_asking(PERCEVAL, "felon") is No.PURSE_EMPTY
    table.win_round()
    assert (len(table[PERCEVAL].cards), table.game.purse) == (2, 0)


def test_passing_gives_up_the_round_for_free():
    table = solo()
    table.passes(PERCEVAL)
    assert [round_.void for round_ in table.game.rounds] == [Void.GIVEN_UP, None]
    assert table[PERCEVAL].score == 0


def test_a_card_already_won_can_be_dealt_again():
    table = solo()
    table.win_round()
    table.holding(HAND)
    table.ask(PERCEVAL, "dragon")
    table.ask(PERCEVAL, "dragon evening")
    assert table.ask(PERCEVAL, "dragon evening 3") is True


@pytest.mark.parametrize("mode", [SOLO, DEFI])
def test_the_hands_depend_on_the_seed_and_not_on_the_play(mode):
    winner, quitter = Table(mode, PERCEVAL), Table(mode, GUENIEVRE, at=paris("20:00"))
    for _ in range(3):
        winner.win_round()
        quitter.passes(GUENIEVRE)
    hands = [round_.hand for round_ in winner.game.rounds]
    assert hands == [round_.hand for round_ in quitter.game.rounds]
    assert len(set(hands)) == 3


@pytest.mark.parametrize("mode", ALONE)
def test_the_bot_narrates_and_no_clock_runs_whatever_the_chat_prefers(mode):
    table = Table(mode, PERCEVAL, human=True, clock=30)
    assert (table.game.round.host, table.game.awaited) == (None, PERCEVAL)
    assert (table.timer, table.game.options.clock) == (None, None)
    assert table.attempt(Pause()) is No.NO_PAUSE


@pytest.mark.parametrize("mode", ALONE)
def test_nobody_can_join(mode):
    assert Table(mode, PERCEVAL).attempt(Join(GUENIEVRE, "intruder")) is No.TABLE_FULL


def test_rivals_play_by_the_rules_of_a_partie():
    players = [Player(PERCEVAL, "person"), Player(ARTHUR, "bot", Level.MASTER)]
    step = open_game("game", RIVALS, Options(), PERCEVAL, players, "seed", 0)
    game = play(step.game, step.secret, Pass(PERCEVAL), 0).game
    assert (game.length, game.purse, game.awaited, game.players[0].score) == (2, None, ARTHUR, -1)


def test_the_lesson_is_one_round_on_a_set_hand():
    table = Table(LESSON, PERCEVAL)
    table.win_round()
    assert ([r.hand for r in table.game.rounds], table.game.phase) == ([LESSON_HAND], Phase.OVER)
