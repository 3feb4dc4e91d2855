"""A table for tests: it plays actions through `play`, keeps the time and sends every prompt."""

from datetime import datetime
from zoneinfo import ZoneInfo

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Count, Kind, Moment, Position
from tgbot.rules import actions as do
from tgbot.rules.cards import Card, card_at
from tgbot.rules.flow import timer
from tgbot.rules.game import Options, Phase, Player, Secret
from tgbot.rules.modes import PARTIE
from tgbot.rules.play import open_game, play
from tgbot.rules.step import Step

PERCEVAL, GUENIEVRE, LANCELOT, ARTHUR = 1, 2, 3, 4
HAND = "felon-morning-1 treasure-noon-2 dragon-evening-3"


def paris(time, day="2026-01-15"):
    moment = datetime.fromisoformat(f"{day} {time}")
    return moment.replace(tzinfo=ZoneInfo("Europe/Paris")).timestamp()


def card(text):
    kind, moment, number = text.upper().split("-")
    return Card(Kind[kind], Moment[moment], int(number))


def cards(text):
    return tuple(map(card, text.split()))


def query(text, counts=()):
    """'right dragon evening 3': is there a card that fits all these words?"""
    words = text.upper().split()
    return Count(
        *(tuple(v for v in values if v.name in words) for values in (POSITIONS, KINDS, MOMENTS)),
        tuple(number for number in NUMBERS if str(number) in words),
        counts,
    )


class Table:
    """Every action returns its refusal, or None. `events` are those of the last one accepted."""

    def __init__(self, mode, *ids, at=None, seed="seed", **options):
        self.now = paris("12:00") if at is None else at
        players = [Player(seat, f"player {seat}") for seat in ids]
        opener = ids[0] if ids else None
        self._keep(open_game("game", mode, Options(**options), opener, players, seed, self.now))

    def _keep(self, step):
        self.game, self.secret, self.events = step.game, step.secret, step.events
        if self.game.prompted is None:
            self.game.prompted = self.now

    def attempt(self, action):
        outcome = play(self.game, self.secret, action, self.now)
        return self._keep(outcome) if isinstance(outcome, Step) else outcome

    def do(self, action):
        """An action that must be accepted."""
        refusal = self.attempt(action)
        assert refusal is None, refusal

    def holding(self, hand):
        self.secret = Secret(self.secret.seed, cards(hand))
        return self

    def __getitem__(self, player):
        return self.game.player(player)

    @property
    def last(self):
        return self.game.round.moves[-1]

    @property
    def timer(self):
        return timer(self.game)

    def join(self, player, level=None):
        self.do(do.Join(player, f"player {player}", level))

    def ask(self, player, question):
        """The answer: None for radotage, or while a human narrator is awaited."""
        self.do(do.Ask(player, query(question) if isinstance(question, str) else question))
        return None if self.game.round.pending else self.events[0].move.answer

    def try_asking(self, player, text):
        return self.attempt(do.Ask(player, query(text)))

    def claim(self, player, position, face):
        self.do(do.Claim(player, Position[position.upper()], card(face)))

    def claim_rightly(self, player):
        self.do(do.Claim(player, Position.RIGHT, card_at(self.secret.hand, Position.RIGHT)))

    def take(self, player, position):
        self.do(do.Draw(player, Position[position.upper()]))

    def passes(self, *players):
        for player in players:
            self.do(do.Pass(player))

    def win_round(self, player=None):
        self.claim_rightly(player or self.game.awaited)
        if self.game.phase is Phase.DRAWING:
            self.take(self.game.awaited, "left")

    def ring(self, times=1):
        """Let the time run to the next timer."""
        for _ in range(times):
            self.now = max(self.now, self.timer.at)
            self.do(do.Tick())


def seated(*ids, hand=HAND, **options):
    """A partie under way. With human narrators, the lot has fallen on the first seat."""
    for seed in range(100):
        table = Table(PARTIE, *ids, seed=str(seed), **options)
        table.do(do.Start(ids[0]))
        if table.game.round.host in (None, ids[0]):
            break
    return table.holding(hand)
