"""One person against a purse of questions. Every hand comes from a full deck."""

from tgbot.rules.game import Game
from tgbot.rules.knowledge import Out
from tgbot.rules.modes.base import Mode

PURSE = 20
EASY_PURSE, HARD_PURSE = 32, 16  # chosen by `tests/benchmarks/casual.py`


class Solo(Mode):
    name = command = "solo"
    with_bots = "rivals"
    has_par = True
    has_purse = True
    offers_aids = True

    def length(self, game: Game) -> int:
        return 3

    def out(self, game: Game, index: int) -> Out:
        return ()

    def purse(self, game: Game) -> int | None:
        return (game.options.purse or PURSE) if game.purse is None else game.purse
