"""One step of a game: a private draft that the rules change, and the events it gathers."""

from dataclasses import dataclass, field
from random import Random

from tgbot.rules.cards import Hand
from tgbot.rules.events import Event
from tgbot.rules.game import Game, Phase, Secret


@dataclass
class Step:
    game: Game
    secret: Secret
    now: float
    events: list[Event] = field(default_factory=list)

    @property
    def hand(self) -> Hand:
        assert self.secret.hand is not None
        return self.secret.hand

    def rng(self, purpose: str) -> Random:
        """Randomness for this round. It depends on the seed alone, never on the play."""
        return Random(f"{self.secret.seed}/{purpose}/{len(self.game.rounds)}")

    def wait(self, phase: Phase, awaited: int | None = None) -> None:
        """Begin a new wait: older buttons go stale, and the clock waits for a new prompt."""
        game = self.game
        game.phase, game.awaited = phase, awaited
        game.turn += 1
        game.began, game.prompted = self.now, None
        game.hold, game.held, game.retracting = None, (), None
