"""What holds in every game, however it is played."""

from collections import Counter
from functools import cache, reduce
from itertools import chain
from random import Random

import msgspec
import pytest

from tests.rules import plain
from tests.rules.random_games import random_game
from tgbot.rules import actions as do
from tgbot.rules.cards import DECK, deal
from tgbot.rules.events import Change, Milestone, Moved, RoundOpened
from tgbot.rules.flow import timer
from tgbot.rules.game import Game, Phase, Secret, Void
from tgbot.rules.hands import SORTED, common, only
from tgbot.rules.knowledge import DEALABLE, learn, sparing
from tgbot.rules.modes import (
    JOURNEE,
    MODES,
    PARTIE,
    RIVALS,
    SOLO,
    cards_out,
    possible,
)
from tgbot.rules.modes.journee import bell
from tgbot.rules.moves import Asked, Claimed, Drew
from tgbot.rules.play import play
from tgbot.rules.radotage import Given, foregone
from tgbot.rules.refusals import TooMuch
from tgbot.rules.step import Step

GAMES = {PARTIE: 100, JOURNEE: 30}

every_mode = pytest.mark.parametrize("mode", MODES.values(), ids=MODES)


@cache
def games(mode):
    return [list(random_game(mode, seed)) for seed in range(GAMES.get(mode, 12))]


def accepted(mode):
    return [played for game in games(mode) for played in game if isinstance(played.outcome, Step)]


def steps(mode):
    return [played.outcome for played in accepted(mode)]


def test_the_random_games_reach_every_corner():
    everything = [step for mode in MODES.values() for step in steps(mode)]
    events = [event for step in everything for event in step.events]
    assert {step.game.phase for step in everything} == set(Phase)
    assert {event for event in events if isinstance(event, Milestone)} == set(Milestone)
    assert {getattr(event, "change", None) for event in events} >= set(Change)
    voids = {round_.void for step in everything for round_ in step.game.rounds}
    assert voids >= set(Void) - {Void.DONZELLES}


@every_mode
def test_every_game_ends(mode):
    for game in games(mode):
        end = game[-1].outcome
        assert (end.game.phase, end.secret.hand, timer(end.game)) == (Phase.OVER, None, None)
        assert len(end.game.rounds) <= end.game.length <= 12


@pytest.mark.parametrize("mode", [PARTIE, JOURNEE])
def test_a_group_game_that_everybody_forgets_ends_by_itself(mode):
    for step in steps(mode)[::25]:
        for _ in range(200):
            game = step.game.draft()
            game.prompted = game.prompted or step.now
            if due := timer(game):
                step = play(game, step.secret, do.Tick(), max(step.now, due.at))
            else:
                break
        assert step.game.phase is Phase.OVER


@every_mode
def test_the_real_hand_always_stays_possible(mode):
    assert all(possible(s.game) & only(s.hand) for s in steps(mode) if s.game.in_round)


@every_mode
def test_cards_and_radotage_are_conserved(mode):
    for step in steps(mode):
        game = step.game
        held = Counter(card for player in game.players for card in player.cards)
        assert held == Counter(card for round_ in game.rounds for card in round_.won)
        charged = sum(getattr(m, "radotage", 0) for round_ in game.rounds for m in round_.moves)
        assert sum(player.radotage for player in game.players) == charged
        if game.in_round:
            assert Counter(cards_out(game)) + Counter(step.hand) <= DECK
        if mode in (PARTIE, RIVALS, JOURNEE):
            assert held <= DECK


@every_mode
def test_a_closed_round_shows_its_hand_and_gave_two_cards_or_none(mode):
    for game in games(mode):
        for round_ in game[-1].outcome.game.rounds:
            assert len(round_.won) == (0 if round_.void else 2)
            assert Counter(round_.won) <= Counter(round_.hand)
            assert all(plain.fits(move, round_.hand) for move in round_.moves)
            assert round_.host not in [move.by for move in round_.moves]


@every_mode
def test_whoever_is_awaited_is_there_to_act(mode):
    for step in steps(mode):
        game = step.game
        if game.in_round and not game.paused and game.awaited is not None:
            assert game.player(game.awaited).alert
            knights = [knight.id for knight in game.knights]
            answering = game.phase is Phase.ANSWERING
            assert game.awaited in ([game.round.narrator] if answering else knights)


@pytest.mark.parametrize("mode", [PARTIE, JOURNEE])
def test_a_timer_does_nothing_early_and_makes_progress_once_due(mode):
    for step in steps(mode)[::3]:
        game = step.game
        if due := timer(game):
            if due.at - 1 > step.now:
                early = play(game, step.secret, do.Tick(), due.at - 1)
                assert (early.game, early.events) == (game, [])
            rung = play(game, step.secret, do.Tick(), max(step.now, due.at))
            assert rung.events
            assert timer(rung.game) != due


def test_no_round_opens_after_the_bell():
    opening = [s for s in steps(JOURNEE) if RoundOpened in map(type, s.events)]
    assert opening
    assert all(step.now < bell(step.game) for step in opening)


@every_mode
def test_play_changes_nothing_it_is_given_and_a_stored_game_plays_the_same(mode):
    def judge(game, secret, action, now):
        stored = msgspec.json.encode((game, secret))
        outcome = play(game, secret, action, now)
        assert msgspec.json.encode((game, secret)) == stored
        assert play(*msgspec.json.decode(stored, type=tuple[Game, Secret]), action, now) == outcome
        return outcome

    for seed in range(GAMES.get(mode, 12) // 4):
        assert list(random_game(mode, seed, judge))


@every_mode
def test_two_hands_that_give_the_same_answers_give_the_same_public_game(mode):
    rng, compared = Random(0), 0
    for game, secret, action, now, outcome in chain(*games(mode)[:30]):
        after = outcome.game if isinstance(outcome, Step) else game
        same_round = game.in_round and after.in_round and len(after.rounds) == len(game.rounds)
        # Only the narrator, who knows the hand, is told that his answer is untrue.
        if not same_round or (isinstance(action, do.Answer) and after is game):
            continue
        still = possible(after)
        deals = (deal(cards_out(game), rng) for _ in range(3))
        if twin := next((hand for hand in deals if only(hand) & still), None):
            other = play(game, Secret(secret.seed, twin), action, now)
            if isinstance(other, Step):
                other.secret = secret
            assert other == outcome
            compared += twin != secret.hand
    assert compared > 10


@pytest.mark.parametrize("mode", [PARTIE, JOURNEE, SOLO])
def test_radotage_agrees_with_a_plain_loop_over_the_hands(mode):
    def has_radotage(round_):
        return any(isinstance(move, Asked) and move.radotage for move in round_.moves)

    ends = [game[-1].outcome.game for game in games(mode)]
    rounds = [(g, i) for g in ends for i, r in enumerate(g.rounds) if i and has_radotage(r)]
    assert len(rounds) >= 3
    for game, index in rounds[:4]:
        hands = plain.dealable(cards_out(game, index))
        for move in game.rounds[index].standing:
            if isinstance(move, Asked):
                obvious = plain.obvious(move.query, hands) is not None
                assert move.radotage == obvious or (obvious and game.options.lenient)
                assert (move.answer is None) == move.radotage
            if isinstance(move, Asked | Claimed | Drew):
                hands = [hand for hand in hands if plain.fits(move, hand)]


@every_mode
def test_a_reason_is_sufficient_and_minimal_and_decides_what_is_forgiven(mode):
    def forced(question, facts, out):
        masks = {Given.WON: sparing(out), Given.DECK: DEALABLE, Given.SORTING: SORTED}
        start = common(masks[fact] for fact in facts if isinstance(fact, Given))
        moves = [fact for fact in facts if not isinstance(fact, Given)]
        return foregone(reduce(learn, moves, start), question)

    told = [
        (played.game, event)
        for played in accepted(mode)
        for event in played.outcome.events
        if isinstance(event, Moved) and event.reason
    ]
    assert told
    for game, event in told:
        question, reason, out = event.move.query, event.reason, cards_out(game)
        facts = [*reason.moves, *reason.givens]
        assert set(reason.moves) <= set(game.round.moves)
        assert forced(question, facts, out) is reason.answer
        for dropped in range(len(facts)):
            assert forced(question, facts[:dropped] + facts[dropped + 1 :], out) is None
        few = [[], *([move] for move in game.round.moves)]
        glaring = any(forced(question, [*Given, *moves], out) is not None for moves in few)
        assert event.move.radotage == (glaring or not game.options.lenient)


def test_no_part_offered_asks_too_much_in_its_turn():
    refused = [p for game in games(PARTIE) for p in game if isinstance(p.outcome, TooMuch)]
    assert refused
    for game, secret, action, now, too_much in refused:
        assert len(set(too_much.parts)) == len(too_much.parts) > 0
        for part in too_much.parts:
            step = play(game, secret, do.Ask(action.by, part), now)
            assert not isinstance(step, TooMuch)
