"""A game's state. `Game` is all public; whatever must not be seen is in `Secret`.

Both are part of the record format.
"""

from copy import copy
from enum import StrEnum, auto

from msgspec import Struct, field
from msgspec.structs import replace

from grammar.ast import Query
from tgbot.rules.cards import Card, Hand
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played


class Phase(StrEnum):
    LOBBY = auto()
    RESTING = auto()  # between two rounds
    ASKING = auto()
    ANSWERING = auto()
    DRAWING = auto()
    VOTING = auto()
    OVER = auto()


class Level(StrEnum):
    DOTARD = auto()
    DECENT = auto()
    MASTER = auto()


class Void(StrEnum):
    """Why nobody won a round."""

    DONZELLES = auto()
    STALLED = auto()
    GIVEN_UP = auto()
    DESERTED = auto()
    CUT_SHORT = auto()


class Ending(StrEnum):
    PLAYED = auto()
    STOPPED = auto()
    EXPIRED = auto()
    DESERTED = auto()


class Claiming(StrEnum):
    """Who may claim out of turn."""

    FOLLOW_UP = auto()  # the knight who has just asked
    VOLLEY = auto()  # any knight
    IN_TURN = auto()  # nobody


class Options(Struct, frozen=True, omit_defaults=True):
    human: bool = False
    clock: int | None = 90
    lenient: bool = False
    free: bool = False
    notebook: bool = False
    zone: str = "Europe/Paris"
    claiming: Claiming | None = None  # None: in settings the default, in a format 1 game IN_TURN
    purse: int | None = None  # for a whole solo; None is the usual one


class Player(Struct, omit_defaults=True):
    """A seat. Whoever leaves keeps it, so coming back changes neither score nor order."""

    id: int
    name: str
    level: Level | None = None  # None for a person
    cards: tuple[Card, ...] = ()
    radotage: int = 0
    gone: bool = False
    first_round: int = 0
    time_outs: int = 0  # in a row
    moved: tuple[int, float] | None = None  # the turn and time of his last question or claim
    content: int = 0  # his vote, from 1 to 3
    rested: float = 0  # in a journée, when he has all his breaths back

    @property
    def score(self) -> int:
        return sum(card.worth for card in self.cards) - self.radotage

    @property
    def asleep(self) -> bool:
        return self.time_outs >= 2

    @property
    def alert(self) -> bool:
        return not (self.gone or self.asleep)


class Round(Struct, omit_defaults=True):
    host: int | None = None  # whose turn it is to narrate: he sits the round out, even if absent
    narrator: int | None = None  # the host, if he was there to be shown the hand
    present: tuple[int, ...] = ()  # knights who were awake at some point
    moves: tuple[Played, ...] = ()
    pending: Asked | None = None  # awaits the narrator
    hand: Hand | None = None  # shown once the round is over
    void: Void | None = None

    @property
    def won(self) -> list[Card]:
        match self.moves[-2:]:
            case (Claimed() as claim, Drew() as draw):
                return [claim.card, draw.card]
            case (*_, Claimed(right=True) as claim):
                return [claim.card]
        return []

    @property
    def standing(self) -> list[Played]:
        """The moves that were not taken back."""
        return [m for m in self.moves if not (isinstance(m, Asked | Passed) and m.retracted)]

    @property
    def last_question(self) -> Query | None:
        return next((m.query for m in reversed(self.standing) if isinstance(m, Asked)), None)


class Hold(Struct, frozen=True):
    """The table waits for this knight's claim."""

    by: int
    since: float
    until: float


class Game(Struct, omit_defaults=True):
    id: str
    mode: str = field(name="way")  # a key of `modes.MODES`
    options: Options
    opener: int | None
    opened: float
    began: float  # when the present wait began
    phase: Phase = Phase.LOBBY
    players: list[Player] = []
    rounds: list[Round] = []
    length: int = 0  # in rounds
    turn: int = 0  # counts every wait, so that a button can name its own
    awaited: int | None = None
    prompted: float | None = None  # when the players were told of the present wait
    paused: bool = False
    purse: int | None = None
    last_call: bool = False
    aided: bool = False
    ending: Ending | None = None
    hold: Hold | None = None
    held: tuple[int, ...] = ()  # who has had a hold during the present wait
    retracting: int | None = None  # who has asked to take back the last move

    @property
    def round(self) -> Round:
        return self.rounds[-1]

    @property
    def running(self) -> bool:
        """While it is, no other game may open in its chat."""
        return self.phase not in (Phase.VOTING, Phase.OVER)

    @property
    def in_round(self) -> bool:
        return self.phase in (Phase.ASKING, Phase.ANSWERING, Phase.DRAWING)

    @property
    def seated(self) -> list[Player]:
        return [player for player in self.players if not player.gone]

    @property
    def people(self) -> list[Player]:
        return [player for player in self.seated if player.level is None]

    @property
    def knights(self) -> list[Player]:
        """Who plays this round, asleep or not."""
        index, host = len(self.rounds) - 1, self.round.host
        return [p for p in self.seated if p.id != host and p.first_round <= index]

    def find(self, player_id: int | None) -> Player | None:
        for player in self.players:
            if player.id == player_id:
                return player
        return None

    def player(self, player_id: int | None) -> Player:
        return {player.id: player for player in self.players}[player_id or 0]

    def round_from(self, player_id: int | None) -> list[Player]:
        """Every seat, from this one's left round to itself; from the first seat for None."""
        player = self.find(player_id)
        start = self.players.index(player) + 1 if player else 0
        return self.players[start:] + self.players[:start]

    def draft(self) -> "Game":
        """A copy that may be changed. Only the last round ever is."""
        rounds = self.rounds[:-1] + [copy(last) for last in self.rounds[-1:]]
        return replace(self, players=[copy(player) for player in self.players], rounds=rounds)


class Secret(Struct, frozen=True):
    seed: str
    hand: Hand | None = None
