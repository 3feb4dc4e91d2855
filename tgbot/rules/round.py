"""One round: the deal, questions, claims, passes and the draw. Turn order is checked elsewhere."""

from msgspec.structs import replace

from grammar.ast import Count, Kind, Position, Query
from tgbot.rules.cards import Card, card_at
from tgbot.rules.either import open_halves
from tgbot.rules.events import Moved, RoundClosed, RoundOpened
from tgbot.rules.game import Phase, Player, Secret, Void
from tgbot.rules.hands import only, where
from tgbot.rules.knowledge import trail
from tgbot.rules.legal import face_down
from tgbot.rules.modes import cards_out, mode_of, possible
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played
from tgbot.rules.one_thing import is_one_thing, parts
from tgbot.rules.radotage import Reason, explain, foregone
from tgbot.rules.refusals import Either, No, Refusal, TooMuch
from tgbot.rules.step import Step

# Only a flood gets this far: the limit keeps a record bounded where stalling voids nothing.
LONGEST = 100
ALL_DONZELLES = Count(kinds=(Kind.DONZELLE,), counts=(3,))


def open_round(step: Step) -> None:
    game, mode = step.game, mode_of(step.game)
    step.secret = Secret(step.secret.seed, mode.deal(game, step.rng("deal")))
    game.rounds.append(mode.new_round(game, step.rng("narrator")))
    game.purse = mode.purse(game)
    step.events.append(RoundOpened(len(game.rounds) - 1))
    next_turn(step, mode.first_seat(game) if mode.takes_turns else None)


def close_round(step: Step, void: Void | None = None) -> None:
    round_ = step.game.round
    round_.hand, round_.void, round_.pending = step.hand, void, None
    step.secret = Secret(step.secret.seed)
    step.events.append(RoundClosed(len(step.game.rounds) - 1))
    step.wait(Phase.RESTING)


def next_turn(step: Step, after: int | None) -> None:
    """Await the next knight who is awake; if all sleep, the next one, for when they wake."""
    game = step.game
    if not mode_of(game).takes_turns:
        return step.wait(Phase.ASKING)
    knights = [knight for knight in game.knights if knight.alert] or game.knights
    able = {knight.id for knight in knights}
    return step.wait(
        Phase.ASKING, next((p.id for p in game.round_from(after) if p.id in able), after)
    )


def ask(step: Step, knight: Player, query: Query) -> Refusal | None:
    game = step.game
    if game.purse == 0:
        return No.PURSE_EMPTY
    hands = possible(game)
    known = foregone(hands, query)
    if known and (halves := open_halves(hands, query)):
        return Either(halves)
    if known is None and not game.options.free and not is_one_thing(hands, query):
        return TooMuch(parts(hands, query))
    mode_of(game).spend_question(game, knight, step.now)
    knight.moved = game.turn, step.now
    if known is not None:
        reason = explain(query, known, cards_out(game), game.round.moves)
        forgiven = game.options.lenient and len(reason.moves) > 1
        move = Asked(knight.id, query, known) if forgiven else Asked(knight.id, query, None, 1)
        _end_turn(step, move, reason)
        return None
    game.round.pending = Asked(knight.id, query, None)
    if game.round.narrator is None:
        answer(step)
    else:
        step.wait(Phase.ANSWERING, game.round.narrator)
    return None


def answer(step: Step, given: bool | None = None) -> Refusal | None:
    """Record the true answer to the pending question, unless the narrator gives another."""
    question = step.game.round.pending
    assert question is not None
    truth = only(step.hand) & where(question.query) != 0
    if given not in (None, truth):
        return No.UNTRUE
    step.game.round.pending = None
    _end_turn(step, replace(question, answer=truth))
    return None


def claim(step: Step, knight: Player, position: Position, card: Card) -> None:
    real = card_at(step.hand, position)
    if card != real:
        return _end_turn(step, Claimed(knight.id, position, card, False, real.number))
    knight.cards += (card,)
    step.game.round.pending = None
    _record(step, Claimed(knight.id, position, card, True))
    return step.wait(Phase.DRAWING, mode_of(step.game).drawer(step.game, knight.id))


def pass_(step: Step, knight: Player, timed_out: bool = False) -> None:
    if step.game.purse is None or timed_out:
        return _end_turn(step, Passed(knight.id, 1, timed_out))
    _record(step, Passed(knight.id))
    return close_round(step, Void.GIVEN_UP)


def draw(step: Step, position: Position | None = None) -> Refusal | None:
    """The awaited knight takes this card, or one at random."""
    game = step.game
    taken = position or step.rng("draw").choice(face_down(game))
    if taken not in face_down(game):
        return No.CARD_TAKEN
    knight, card = game.player(game.awaited), card_at(step.hand, taken)
    knight.cards += (card,)
    _record(step, Drew(knight.id, taken, card, at_random=position is None))
    close_round(step)
    return None


def _record(step: Step, move: Played, reason: Reason | None = None) -> None:
    step.game.round.moves += (move,)
    step.events.append(Moved(move, reason))


def _end_turn(step: Step, move: Asked | Claimed | Passed, reason: Reason | None = None) -> None:
    """A move that wins no card: the next knight speaks, unless the round is now void."""
    game = step.game
    game.player(move.by).radotage += move.radotage
    _record(step, move, reason)
    known = trail(cards_out(game), game.round.moves)
    if foregone(known[-1], ALL_DONZELLES):
        close_round(step, Void.DONZELLES)
    elif len(game.round.moves) >= LONGEST or mode_of(game).stalled(game, known):
        close_round(step, Void.STALLED)
    elif isinstance(move, Claimed) and game.awaited not in (None, move.by):
        game.retracting = None  # out of turn, so the turn stays where it was
    else:
        next_turn(step, move.by)
