"""Turns, claims, the draw, passing and void rounds."""

import pytest

from grammar.ast import Position
from tests.rules.harness import (
    ARTHUR,
    GUENIEVRE,
    HAND,
    LANCELOT,
    PERCEVAL,
    Table,
    card,
    cards,
    query,
    seated,
)
from tgbot.rules.actions import Answer, Draw, Leave, Pass, Stop
from tgbot.rules.game import Phase, Void
from tgbot.rules.modes import JOURNEE, cards_out
from tgbot.rules.moves import Drew
from tgbot.rules.refusals import No
from tgbot.rules.round import LONGEST


def test_knights_speak_in_turn_and_only_then():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    assert table.try_asking(GUENIEVRE, "dragon") is No.OUT_OF_TURN
    assert table.try_asking(ARTHUR, "dragon") is No.NOT_SEATED
    table.ask(PERCEVAL, "dragon")
    assert table.attempt(Pass(PERCEVAL)) is No.OUT_OF_TURN
    table.passes(GUENIEVRE, LANCELOT)
    assert table.game.awaited == PERCEVAL


def test_a_draw_or_an_answer_out_of_place_is_refused():
    table = seated(PERCEVAL, GUENIEVRE)
    assert table.attempt(Draw(PERCEVAL, Position.LEFT)) is No.NO_DRAW
    assert table.attempt(Answer(PERCEVAL, True)) is No.NO_QUESTION


def test_the_first_speaker_rotates_when_the_bot_narrates():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    for first in (PERCEVAL, GUENIEVRE, LANCELOT):
        assert table.game.awaited == first
        table.win_round()


def test_a_wrong_claim_costs_the_protagonists_of_the_real_card_which_stays_hidden():
    table = seated(PERCEVAL, GUENIEVRE)
    table.claim(PERCEVAL, "right", "dragon-evening-1")
    assert (table[PERCEVAL].score, table.game.awaited) == (-3, GUENIEVRE)
    assert (table.last.card, table.game.round.hand) == (card("dragon-evening-1"), None)


def test_the_right_card_at_the_wrong_position_is_a_wrong_claim():
    table = seated(PERCEVAL, GUENIEVRE)
    table.claim(PERCEVAL, "left", "dragon-evening-3")
    assert (table[PERCEVAL].cards, table[PERCEVAL].score) == ((), -1)


def test_after_a_right_claim_the_previous_knight_draws_and_the_last_card_goes_back():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    table.claim(PERCEVAL, "right", "dragon-evening-3")
    table.take(LANCELOT, "centre")
    assert [player.score for player in table.game.players] == [3, 0, 2]
    assert table.game.rounds[0].hand == cards(HAND)
    assert cards_out(table.game) == cards("dragon-evening-3 treasure-noon-2")


def test_a_donzelle_counts_against_whoever_takes_her():
    table = seated(PERCEVAL, GUENIEVRE, hand="donzelle-morning-2 felon-noon-1 donzelle-evening-3")
    table.claim(PERCEVAL, "right", "donzelle-evening-3")
    table.take(GUENIEVRE, "left")
    assert [player.score for player in table.game.players] == [-3, -2]


def test_the_drawer_must_take_one_of_the_two_other_cards():
    table = seated(PERCEVAL, GUENIEVRE)
    table.claim(PERCEVAL, "right", "dragon-evening-3")
    assert table.attempt(Draw(GUENIEVRE, Position.RIGHT)) is No.CARD_TAKEN
    assert table.attempt(Pass(GUENIEVRE)) is No.MUST_DRAW
    assert table.try_asking(GUENIEVRE, "donzelle") is No.MUST_DRAW
    assert table.attempt(Draw(PERCEVAL, Position.LEFT)) is No.OUT_OF_TURN


def test_the_draw_skips_the_narrator():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    table.claim_rightly(GUENIEVRE)
    assert table.game.awaited == LANCELOT


def lancelot_leaves(table):
    table.do(Leave(LANCELOT))


def lancelot_falls_asleep(table):
    for kind in ("dragon", "felon"):
        table.ask(PERCEVAL, kind)
        table.passes(GUENIEVRE)
        table.ring()


def lancelot_leaves_and_comes_back(table):
    lancelot_leaves(table)
    table.join(LANCELOT)


@pytest.mark.parametrize(
    "absence", [lancelot_leaves, lancelot_falls_asleep, lancelot_leaves_and_comes_back]
)
def test_a_knight_lost_during_the_round_still_draws_but_at_random(absence):
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    absence(table)
    table.claim_rightly(PERCEVAL)
    draw = table.game.rounds[0].moves[-1]
    assert (draw.by, draw.at_random, table[LANCELOT].cards) == (LANCELOT, True, (draw.card,))


@pytest.mark.parametrize("absence", [lancelot_leaves, lancelot_falls_asleep])
def test_the_draw_skips_whoever_missed_the_whole_round(absence):
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    absence(table)
    table.claim_rightly(PERCEVAL)
    table.passes(GUENIEVRE)
    table.claim_rightly(PERCEVAL)
    assert (table.game.phase, table.game.awaited) == (Phase.DRAWING, GUENIEVRE)


def test_with_no_other_knight_the_claimant_draws():
    table = seated(PERCEVAL, GUENIEVRE, human=True)
    table.claim_rightly(GUENIEVRE)
    table.take(GUENIEVRE, "left")
    assert table[GUENIEVRE].score == 4


@pytest.mark.parametrize(
    "accident",
    [Table.ring, lambda table: table.do(Leave(GUENIEVRE)), lambda table: table.do(Stop())],
    ids=["time-out", "leaving", "stopping"],
)
def test_nothing_spares_the_drawer_a_donzelle_or_adds_to_its_cost(accident):
    table = seated(PERCEVAL, GUENIEVRE, hand="donzelle-morning-2 donzelle-noon-2 felon-noon-1")
    table.claim_rightly(PERCEVAL)
    accident(table)
    draw = table.game.rounds[0].moves[-1]
    assert isinstance(draw, Drew) and draw.at_random
    assert table[GUENIEVRE].score == -2


def test_a_pass_costs_a_point():
    table = seated(PERCEVAL, GUENIEVRE)
    table.passes(PERCEVAL)
    assert (table[PERCEVAL].score, table.game.awaited) == (-1, GUENIEVRE)


def test_a_round_is_void_once_it_is_certain_that_all_three_are_donzelles():
    table = seated(PERCEVAL, GUENIEVRE, hand="donzelle-noon-1 donzelle-noon-2 donzelle-noon-3")
    table.ask(PERCEVAL, "left donzelle")
    table.ask(GUENIEVRE, "right donzelle")
    assert table.game.round.void is None
    table.ask(PERCEVAL, "centre donzelle")
    assert [round_.void for round_ in table.game.rounds] == [Void.DONZELLES, None]
    assert cards_out(table.game) == ()


def test_two_circles_with_no_new_fact_void_the_round_which_counts_as_played():
    table = seated(PERCEVAL, GUENIEVRE)
    table.ask(PERCEVAL, "dragon")
    table.ask(GUENIEVRE, "dragon")
    table.passes(PERCEVAL, GUENIEVRE)
    assert table.game.round.void is None
    table.passes(PERCEVAL)
    assert table.game.rounds[0].void is Void.STALLED
    table.win_round()
    assert table.game.phase is Phase.VOTING


def test_a_new_fact_starts_the_count_again_but_a_repeated_wrong_claim_does_not():
    table = seated(PERCEVAL, GUENIEVRE)
    table.passes(PERCEVAL, GUENIEVRE, PERCEVAL)
    table.claim(GUENIEVRE, "left", "dragon-morning-1")
    table.passes(PERCEVAL, GUENIEVRE, PERCEVAL)
    assert len(table.game.rounds) == 1
    table.claim(GUENIEVRE, "left", "dragon-morning-1")
    assert table.game.rounds[0].void is Void.STALLED


def test_a_sleeper_is_not_part_of_the_circle():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    lancelot_falls_asleep(table)
    table.ask(PERCEVAL, "donzelle")
    table.passes(GUENIEVRE, PERCEVAL, GUENIEVRE, PERCEVAL)
    assert table.game.rounds[0].void is Void.STALLED


def test_a_sleeper_is_not_part_of_the_circle_either_when_the_others_doze_off():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT)
    lancelot_falls_asleep(table)
    table.ask(PERCEVAL, "donzelle")
    table.ring(4)
    assert table.game.rounds[0].void is Void.STALLED


def test_a_round_whose_knights_left_before_the_answer_is_deserted_not_stalled():
    table = seated(PERCEVAL, GUENIEVRE, LANCELOT, human=True)
    table.ask(GUENIEVRE, "dragon")
    table.do(Leave(GUENIEVRE))
    table.do(Leave(LANCELOT))
    table.do(Answer(PERCEVAL, True))
    assert table.game.rounds[0].void is Void.DESERTED


def test_a_flood_of_moves_voids_even_a_round_that_cannot_stall():
    table = Table(JOURNEE, PERCEVAL, GUENIEVRE)
    for move in range(LONGEST):
        assert table.game.round.void is None
        table.ask((PERCEVAL, GUENIEVRE)[move % 2], query("dragon"))
    assert table.game.round.void is Void.STALLED
