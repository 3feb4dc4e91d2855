"""What a player may do now. `play` refuses the rest, and keyboards and prompts offer no more."""

from grammar.ast import POSITIONS, Position
from tgbot.rules.actions import Answer, Ask, Claim, Draw, Pass, Turn
from tgbot.rules.game import Game, Phase, Player
from tgbot.rules.modes import mode_of
from tgbot.rules.moves import Claimed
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
        return TooEarly(Wait.ROUND, mode.opens_at(game))
    if turn is Answer and game.phase is not Phase.ANSWERING:
        return No.NO_QUESTION
    if turn is not Answer and by == game.round.host:
        return No.NARRATING
    if player.first_round >= len(game.rounds):
        return No.NEXT_ROUND
    if game.phase is Phase.ASKING:
        return No.NO_DRAW if turn is Draw else mode.objection(game, player, now)
    if game.awaited != by:
        return No.OUT_OF_TURN
    return No.MUST_DRAW if game.phase is Phase.DRAWING and turn is not Draw else None
