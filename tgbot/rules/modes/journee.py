"""A game over a day: any order, nobody waited for, and a bell in the evening."""

from math import ceil, inf

from tgbot.rules.game import Claiming, Game, Phase, Player
from tgbot.rules.hands import Hands
from tgbot.rules.hours import HOUR, MINUTE, next_hour, waking
from tgbot.rules.modes.base import Mode
from tgbot.rules.refusals import Refusal, TooEarly, Wait
from tgbot.rules.timers import LAST_CALL, Due, Timer, countdown

BELL_HOUR = 21
SHORTEST = 3 * HOUR
ROUNDS = 12
BREATHS = 4
BREATH = 30 * MINUTE  # for one to come back
DRAW_TIME = 30 * MINUTE


def bell(game: Game) -> float:
    return next_hour(game.opened + SHORTEST - 1e-3, BELL_HOUR, game.options.zone)


def _own_breaths(knight: Player, now: float) -> int:
    return max(0, BREATHS - ceil(max(0, knight.rested - now) / BREATH - 1e-9))


def _all_moved_since(game: Game, knight: Player) -> int:
    others = [other.moved for other in game.knights if other.id != knight.id]
    return int(bool(others) and all(moved and moved > (knight.moved or ()) for moved in others))


class Journee(Mode):
    name = command = "journee"
    in_group = True
    takes_turns = False
    takes_latecomers = True
    has_board = True
    can_recur = True
    can_wait = True
    claiming = Claiming.FOLLOW_UP
    seats = 100
    hold_time = MINUTE
    vote_time = HOUR

    def length(self, game: Game) -> int:
        return ROUNDS

    def opens_at(self, game: Game) -> float:
        if not game.rounds:
            return game.opened
        return waking(game.opened, game.options.zone, HOUR * len(game.rounds))

    def ends_at(self, game: Game) -> float:
        return bell(game)

    def breaths(self, game: Game, knight: Player, now: float) -> int:
        return _own_breaths(knight, now) or _all_moved_since(game, knight)

    def next_breath(self, knight: Player, now: float) -> float:
        missing = BREATHS - _own_breaths(knight, now)
        return knight.rested - (missing - 1) * BREATH if missing else inf

    def objection(self, game: Game, knight: Player, now: float) -> Refusal | None:
        if self.breaths(game, knight, now):
            return None
        return TooEarly(Wait.BREATH, self.next_breath(knight, now))

    def spend_question(self, game: Game, knight: Player, now: float) -> None:
        if _own_breaths(knight, now):
            knight.rested = max(knight.rested, now) + BREATH

    def refund_question(self, game: Game, knight: Player) -> None:
        knight.rested -= BREATH

    def drawer(self, game: Game, claimant: int) -> int:
        return next((m.by for m in reversed(game.round.standing) if m.by != claimant), claimant)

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
