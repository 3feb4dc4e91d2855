"""A live game in a group: a lobby, a clock, and players who may narrate in turn."""

from collections import Counter
from random import Random

from tgbot.rules.game import Game, Phase, Round
from tgbot.rules.hours import DAY, MINUTE, waking
from tgbot.rules.modes.base import Mode
from tgbot.rules.timers import Due, Timer, countdown

LOBBY_TIME = 10 * MINUTE
PAUSE_TIME = 3 * DAY
LONE_PURSE = 7


class Partie(Mode):
    name = command = with_bots = "partie"
    in_group = True
    has_lobby = True
    takes_latecomers = True

    def new_round(self, game: Game, rng: Random) -> Round:
        if not game.options.human:
            return Round()
        if game.rounds:
            hosts = Counter(round_.host for round_ in game.rounds)
            host = min(game.round_from(game.round.host), key=lambda player: hosts[player.id])
        else:
            host = rng.choice(game.people)
        return Round(host.id, host.id if host.alert and host.level is None else None)

    def purse(self, game: Game) -> int | None:
        return LONE_PURSE if game.options.human and len(game.knights) == 1 else None

    def timer(self, game: Game) -> Timer | None:
        clock, zone = game.options.clock, game.options.zone
        if game.phase is Phase.LOBBY:
            return countdown(game.began, max(LOBBY_TIME, clock or 0), zone, Due.STOP)
        if game.phase is Phase.VOTING:
            return countdown(game.began, self.vote_time, zone, Due.STOP)
        if game.paused:
            return Timer(waking(game.began + PAUSE_TIME, zone), Due.STOP)
        if clock is None:
            return Timer(waking(game.began + DAY, zone), Due.PAUSE)
        if game.prompted is None:
            return None
        return countdown(game.prompted, clock, zone, Due.TIME_OUT)
