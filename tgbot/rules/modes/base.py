"""What every mode can override. The defaults are strict turns, for one person in private."""

from collections import Counter
from math import inf
from random import Random

from tgbot.rules.cards import Hand, deal
from tgbot.rules.game import Claiming, Game, Player, Round
from tgbot.rules.hands import Hands
from tgbot.rules.hours import MINUTE
from tgbot.rules.knowledge import Out
from tgbot.rules.refusals import No, Refusal
from tgbot.rules.timers import Timer


class Mode:
    """Its texts are the catalogue's `modes-<name>`."""

    name: str  # stored in records, so it never changes
    command: str  # the verb that opens it; buttons hold it, so it never changes
    shown_as: str | None = None  # the name that `show` prints, if not its own
    rematch: str | None = None  # the mode of a rematch, if not this one
    with_bots: str | None = None  # the mode played when bots are asked for; None refuses them

    in_group = False
    has_lobby = False  # and so a choice of narrator and clock, and a pause
    takes_turns = True  # somebody is always awaited, and so can pass or fall asleep
    takes_latecomers = False
    takes_options = True
    has_board = False  # a pinned status message, kept current
    can_recur = False  # it may open by itself every morning
    ranked = True  # it counts in rankings and records
    has_par = False  # the score is set beside the master's, and against the player's best
    shared_deal = False  # everybody gets the day's hands, and one try
    offers_aids = False  # the notebook and the hint have buttons
    guided = False  # a lesson takes the place of the prompts
    can_wait = False  # another game may set it aside, and it comes back afterwards
    has_purse = False  # it can be made easier or harder
    claiming = Claiming.IN_TURN  # where there is no lobby to choose it
    seats = 10
    hold_time = 30
    vote_time = 2 * MINUTE

    def length(self, game: Game) -> int:
        """In rounds."""
        return len(game.players)

    def opens_at(self, game: Game) -> float:
        """The earliest time for the next round."""
        return -inf  # not `game.opened`: the system clock may have been set back since

    def ends_at(self, game: Game) -> float:
        """No round opens from this time on."""
        return inf

    def out(self, game: Game, index: int) -> Out:
        """The cards that are not in the deck for this round."""
        return tuple(card for round_ in game.rounds[:index] for card in round_.won)

    def deal(self, game: Game, rng: Random) -> Hand:
        return deal(self.out(game, len(game.rounds)), rng)

    def new_round(self, game: Game, rng: Random) -> Round:
        return Round()

    def purse(self, game: Game) -> int | None:
        """The questions that may be asked, as a round opens."""
        return None

    def spend_question(self, game: Game, knight: Player, now: float) -> None:
        if game.purse is not None:
            game.purse -= 1

    def refund_question(self, game: Game, knight: Player) -> None:
        if game.purse is not None:
            game.purse += 1

    def breaths(self, game: Game, knight: Player, now: float) -> int | None:
        """The questions that this knight may ask in a row, where the mode counts them."""
        return None

    def next_breath(self, knight: Player, now: float) -> float:
        """When time alone gives this knight another."""
        return inf

    def first_seat(self, game: Game) -> int | None:
        """The seat on whose left the round's first speaker sits."""
        if game.round.host is not None:
            return game.round.host
        return game.players[(len(game.rounds) - 2) % len(game.players)].id

    def objection(self, game: Game, knight: Player, now: float) -> Refusal | None:
        """Why this knight may not ask or pass now."""
        return None if game.awaited == knight.id else No.OUT_OF_TURN

    def drawer(self, game: Game, claimant: int) -> int:
        """Who must draw after this knight's right claim."""
        before = reversed(game.round_from(claimant)[:-1])
        return next((p.id for p in before if p.id in game.round.present), claimant)

    def stalled(self, game: Game, trail: list[Hands]) -> bool:
        """Two full circles brought no new fact. A lone knight's purse replaces this rule."""
        since = game.round.moves[trail.index(trail[-1]) :]
        idle = Counter(move.by for move in since if not getattr(move, "retracted", False))
        circle = [knight.id for knight in game.knights if knight.alert] or [game.round.moves[-1].by]
        return game.purse is None and all(idle[knight] >= 2 for knight in circle)

    def clock(self, game: Game) -> int | None:
        """The seconds that the awaited player has."""
        return game.options.clock

    def timer(self, game: Game) -> Timer | None:
        """What the clock will do next, and when."""
        return None
