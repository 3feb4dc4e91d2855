"""A game over a day: any order, nobody waited for, and a bell in the evening."""

from tgbot.rules.game import Game, Phase, Player
from tgbot.rules.hands import Hands
from tgbot.rules.hours import HOUR, MINUTE, next_hour, waking, waking_between
from tgbot.rules.modes.base import Mode
from tgbot.rules.refusals import Refusal, TooEarly, Wait
from tgbot.rules.timers import LAST_CALL, Due, Timer, countdown

BELL_HOUR = 21
SHORTEST = 3 * HOUR
BREATH = 30 * MINUTE  # between a knight's own moves
DRAW_TIME = 30 * MINUTE


def bell(game: Game) -> float:
    return next_hour(game.opened + SHORTEST - 1e-3, BELL_HOUR, game.options.zone)


class Journee(Mode):
    name = command = "journee"
    in_group = True
    takes_turns = False
    takes_latecomers = True
    has_board = True
    can_recur = True
    vote_time = HOUR

    def length(self, game: Game) -> int:
        return 3

    def opens_at(self, game: Game) -> float:
        if not game.rounds:
            return game.opened
        zone = game.options.zone
        share = waking_between(game.opened, bell(game), zone) / game.length
        return waking(game.opened, zone, share * len(game.rounds))

    def ends_at(self, game: Game) -> float:
        return bell(game)

    def objection(self, game: Game, knight: Player, now: float) -> Refusal | None:
        if knight.moved is None:
            return None
        others = [other.moved for other in game.knights if other.id != knight.id]
        if others and all(moved and moved > knight.moved for moved in others):
            return None
        until = knight.moved[1] + BREATH
        return TooEarly(Wait.OWN_MOVE, until) if now < until else None

    def drawer(self, game: Game, claimant: int) -> int:
        return next((m.by for m in reversed(game.round.moves) if m.by != claimant), claimant)

    def stalled(self, game: Game, trail: list[Hands]) -> bool:
        return False

    def clock(self, game: Game) -> int | None:
        return DRAW_TIME if game.phase is Phase.DRAWING else None

    def timer(self, game: Game) -> Timer | None:
        if game.phase is Phase.VOTING:
            return countdown(game.began, self.vote_time, game.options.zone, Due.STOP)
        timers = [Timer(bell(game), Due.BELL)]
        if not game.last_call:
            timers.append(Timer(bell(game) - LAST_CALL, Due.LAST_CALL))
        if game.phase is Phase.RESTING:
            timers.append(Timer(self.opens_at(game), Due.ROUND))
        if game.phase is Phase.DRAWING and game.prompted is not None:
            timers.append(countdown(game.prompted, DRAW_TIME, game.options.zone, Due.TIME_OUT))
        return min(timers, key=lambda timer: timer.at)
