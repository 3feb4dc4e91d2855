"""What a player may do now. `play` refuses the rest, and keyboards and prompts offer no more."""

from grammar.ast import POSITIONS, Position
from tgbot.rules.actions import Answer, Ask, Claim, Draw, Pass, Turn
from tgbot.rules.game import Claiming, Game, Phase, Player
from tgbot.rules.modes import mode_of
from tgbot.rules.moves import Asked, Claimed, Passed
from tgbot.rules.refusals import No, Refusal, TooEarly, Wait

FEWEST = 2


def turns(game: Game) -> tuple[type[Turn], ...]:
    """The sorts of move open to whoever may act now."""
    if game.paused or not game.in_round:
        return ()
    if game.phase is not Phase.ASKING:
        return (expected(game),)
    open_: dict[type[Turn], bool] = {
        Ask: game.purse != 0,
        Claim: True,
        Pass: mode_of(game).takes_turns,
    }
    return tuple(turn for turn, allowed in open_.items() if allowed)


def expected(game: Game) -> type[Turn]:
    """The usual move of this phase."""
    if game.phase is Phase.ANSWERING:
        return Answer
    return Draw if game.phase is Phase.DRAWING else Ask


def face_down(game: Game) -> list[Position]:
    """The two positions left to draw from."""
    claimed = game.round.moves[-1]
    assert isinstance(claimed, Claimed)
    return [position for position in POSITIONS if position is not claimed.position]


def can_start(game: Game) -> bool:
    return len(game.players) >= FEWEST


def can_pause(game: Game) -> bool:
    return mode_of(game).has_lobby and game.running and not game.paused


def can_hurry(game: Game) -> bool:
    """With the clock off, the other players call the time-out."""
    return mode_of(game).has_lobby and not game.options.clock


def objection(game: Game, by: int, turn: type[Turn], now: float) -> Refusal | None:
    """Why this person may not make this sort of move now. Where anybody may sit by moving, a
    stranger is judged as the newcomer he would be."""
    mode = mode_of(game)
    player = game.find(by) or (None if mode.takes_turns else Player(by, ""))
    if not game.running:
        return No.OVER
    if game.phase is Phase.LOBBY:
        return No.NOT_STARTED
    if player is None or player.gone:
        return No.NOT_SEATED
    if game.paused:
        return No.PAUSED
    if turn is Pass and not mode.takes_turns:
        return No.NO_PASSING
    if game.phase is Phase.RESTING:
        opens, bell = mode.opens_at(game), mode.ends_at(game)
        return TooEarly(Wait.ROUND, opens) if opens < bell else TooEarly(Wait.BELL, bell)
    if turn is Answer and game.phase is not Phase.ANSWERING:
        return No.NO_QUESTION
    if turn is not Answer and by == game.round.host:
        return No.NARRATING
    if player.first_round >= len(game.rounds):
        return No.NEXT_ROUND
    if game.hold and now < game.hold.until and (by, turn) != (game.hold.by, Claim):
        return No.HOLDING if by == game.hold.by else No.HELD
    if turn is Claim and (by in out_of_turn(game) or _awaits_anybody(game)):
        return None
    if game.phase is Phase.ASKING:
        return No.NO_DRAW if turn is Draw else mode.objection(game, player, now)
    if game.awaited != by:
        return No.OUT_OF_TURN
    return No.MUST_DRAW if game.phase is Phase.DRAWING and turn is not Draw else None


def _awaits_anybody(game: Game) -> bool:
    return game.phase is Phase.ASKING and game.awaited is None


def claiming(game: Game) -> Claiming:
    """Bots answer at once, so at their table nobody could follow up."""
    bots = any(player.level for player in game.seated)
    return Claiming.IN_TURN if bots else game.options.claiming or Claiming.IN_TURN


def out_of_turn(game: Game) -> list[int]:
    """The knights who are not awaited, and yet may claim or hold the table."""
    rule = claiming(game)
    if rule is Claiming.IN_TURN or game.paused or expected(game) is Draw or not game.in_round:
        return []
    knights = [knight.id for knight in game.knights if knight.id != game.awaited]
    moves = game.round.moves
    if rule is Claiming.VOLLEY and any(
        isinstance(m, Asked) and m.answer is not None for m in moves
    ):
        return knights
    match game.round.moves[-1:]:
        case (Asked(by, retracted=False),) if game.phase is Phase.ASKING and by in knights:
            return [by]
    return []


def holders(game: Game) -> list[int]:
    """The knights who may hold the table."""
    return [] if game.hold else [knight for knight in out_of_turn(game) if knight not in game.held]


def hold_objection(game: Game, by: int) -> No | None:
    if game.hold:
        return No.HOLDING if game.hold.by == by else No.HELD
    if by in holders(game):
        return None
    return No.HOLD_USED if by in game.held else No.NO_HOLD


def retraction_objection(game: Game, by: int) -> No | None:
    """Why this player may not ask to take back the last move."""
    round_ = next((round_ for round_ in reversed(game.rounds) if round_.moves), None)
    if round_ is None:
        return No.NOTHING_TO_RETRACT
    move = game.round.pending or round_.moves[-1]
    if move.by != by or move is game.round.pending or getattr(move, "retracted", False):
        return No.NOTHING_TO_RETRACT
    if not (isinstance(move, Passed) or (isinstance(move, Asked) and move.answer is None)):
        return No.FACT_STANDS
    if round_.hand:
        return No.HAND_SHOWN
    if isinstance(move, Passed) and move.timed_out:
        return No.NOTHING_TO_RETRACT
    if game.paused or game.hold:
        return No.PAUSED if game.paused else No.HELD
    if len(game.people) == 1:
        used = any(len(round_.standing) < len(round_.moves) for round_ in game.rounds)
        return No.RETRACTED_ONCE if used else None
    return No.NEEDS_ANOTHER if game.retracting else None
