"""Strict turns round a table. Every other mode overrides a few of these hooks."""

from collections import Counter
from math import inf
from random import Random

from tgbot.rules.cards import Hand, deal
from tgbot.rules.game import Game, Phase, Player, Round
from tgbot.rules.hands import Hands
from tgbot.rules.hours import DAY, MINUTE, waking
from tgbot.rules.knowledge import Out
from tgbot.rules.refusals import No, Refusal
from tgbot.rules.timers import Due, Timer, countdown

LOBBY_TIME = 10 * MINUTE
PAUSE_TIME = 3 * DAY
LONE_PURSE = 7


class Partie:
    has_lobby = True
    takes_turns = True  # somebody is always awaited, and so can pass, sleep or pause
    takes_latecomers = True
    vote_time = 2 * MINUTE

    def length(self, game: Game) -> int:
        return len(game.players)

    def opens_at(self, game: Game) -> float:
        """The earliest time for the next round."""
        return game.opened

    def ends_at(self, game: Game) -> float:
        """No round opens from this time on."""
        return inf

    def out(self, game: Game, index: int) -> Out:
        """The cards that are not in the deck for this round."""
        return tuple(card for round_ in game.rounds[:index] for card in round_.won)

    def deal(self, game: Game, rng: Random) -> Hand:
        return deal(self.out(game, len(game.rounds)), rng)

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
        """The questions that may be asked, as a round opens."""
        return LONE_PURSE if game.options.human and len(game.knights) == 1 else None

    def first_seat(self, game: Game) -> int | None:
        """The seat on whose left the round's first speaker sits."""
        if game.round.host is not None:
            return game.round.host
        return game.players[(len(game.rounds) - 2) % len(game.players)].id

    def objection(self, game: Game, knight: Player, now: float) -> Refusal | None:
        """Why this knight may not speak now."""
        return None if game.awaited == knight.id else No.OUT_OF_TURN

    def drawer(self, game: Game, claimant: int) -> int:
        before = reversed(game.round_from(claimant)[:-1])
        return next((p.id for p in before if p.id in game.round.present), claimant)

    def stalled(self, game: Game, trail: list[Hands]) -> bool:
        """Two full circles brought no new fact. A lone knight's purse stands in for this rule."""
        idle = Counter(move.by for move in game.round.moves[trail.index(trail[-1]) :])
        circle = [knight.id for knight in game.knights if knight.alert] or [game.round.moves[-1].by]
        return game.purse is None and all(idle[knight] >= 2 for knight in circle)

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
