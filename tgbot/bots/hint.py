"""A good move, for a person."""

from grammar.ast import Claim, Question
from tgbot.bots import alone, master
from tgbot.bots.outlook import Outlook
from tgbot.rules.game import Game, Phase


def hint(game: Game) -> Question | Claim | None:
    """None when it is nobody's turn to speak."""
    if game.phase is not Phase.ASKING:
        return None
    outlook = Outlook.of(game)
    guess = outlook.prize()
    if guess is None and game.purse != 0:
        return Question(master.question(game))
    position, card = guess or alone.gamble(outlook)[1]
    return card.claimed_at(position)
