"""What a finished game adds to a player's record. Tallies are part of the record format."""

from enum import StrEnum, auto

from msgspec import Struct

from grammar.ast import Kind
from tgbot.rules.game import Game, Player
from tgbot.rules.moves import Claimed, Passed


class Title(StrEnum):
    FIRST_CARD = auto()
    GLORIOUS = auto()
    SPOTLESS = auto()
    HAT_TRICK = auto()
    LUCKY = auto()
    SLAYER = auto()
    SMITTEN = auto()
    RAMBLER = auto()
    SLEEPER = auto()
    RUINED = auto()
    VETERAN = auto()
    FAITHFUL = auto()


VETERAN_GAMES = 10
FAITHFUL_DAYS = 7


class Outcome(Struct, frozen=True):
    game: str
    name: str
    score: int
    won: bool
    titles: tuple[Title, ...]


class Tally(Struct, omit_defaults=True):
    name: str = ""
    games: int = 0
    wins: int = 0
    points: int = 0
    titles: tuple[Title, ...] = ()
    played: float = 0

    def add(self, outcome: Outcome, now: float) -> tuple[Title, ...]:
        """Count a game, and return the titles that are new."""
        self.name, self.played = outcome.name, now
        self.games += 1
        self.wins += outcome.won
        self.points += outcome.score
        return self.award(outcome.titles + (Title.VETERAN,) * (self.games >= VETERAN_GAMES))

    def award(self, titles: tuple[Title, ...]) -> tuple[Title, ...]:
        new = tuple(title for title in titles if title not in self.titles)
        self.titles += new
        return new


def outcome(game: Game, player: Player) -> Outcome:
    moves = [(i, m) for r in game.rounds for i, m in enumerate(r.moves) if m.by == player.id]
    named = [i for i, move in moves if isinstance(move, Claimed) and move.right]
    kinds = [card.kind for card in player.cards]
    contested = len(game.players) > 1 and any(other.cards for other in game.players)
    won = contested and player.score == max(other.score for other in game.players)
    earned = {
        Title.FIRST_CARD: bool(named),
        Title.GLORIOUS: won,
        Title.SPOTLESS: bool(named) and not player.radotage,
        Title.HAT_TRICK: len(named) >= 3,
        Title.LUCKY: any(index < 4 for index in named),
        Title.SLAYER: kinds.count(Kind.DRAGON) >= 2,
        Title.SMITTEN: kinds.count(Kind.DONZELLE) >= 2,
        Title.RAMBLER: player.radotage >= 5,
        Title.SLEEPER: sum(isinstance(move, Passed) and move.timed_out for _, move in moves) >= 2,
        Title.RUINED: player.score < 0,
    }
    titles = tuple(title for title, holds in earned.items() if holds)
    return Outcome(game.id, player.name, player.score, won, titles)
