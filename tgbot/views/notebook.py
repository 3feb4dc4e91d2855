"""The notebook: what is still possible, with the odds."""

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS
from tgbot.bots.odds import odds
from tgbot.locales.catalogue import language, tr
from tgbot.rules.game import Game
from tgbot.rules.modes import mode_of, possible
from tgbot.views.message import Message, lines, paragraphs
from tgbot.views.phrases import name_value
from tgbot.views.pictures.specs import Notebook, Odds
from tgbot.views.wording import hands, percent, value


def notebook(game: Game) -> Message:
    left = possible(game).bit_count()
    groups = (KINDS, MOMENTS, NUMBERS)
    columns, texts = [], []
    for position, chances in zip(POSITIONS, odds(game), strict=True):
        shares = {one: percent(chance) for one, chance in chances.items()}
        columns.append(Odds(*(tuple(shares[one] for one in group) for group in groups)))
        told = (
            ", ".join(
                tr("notebook-chance", value=name_value(one), percent=shares[one])
                for one in group
                if shares[one]
            )
            for group in groups
        )
        texts.append(lines(f"<b>{value(position)}</b>", *told))
    text = paragraphs(tr("notebook-head", hands=hands(left)), *texts, aid_warning(game))
    return Message(text, picture=Notebook(left, tuple(columns), language=language()))


def aid_warning(game: Game) -> str:
    return tr("notebook-unranked") if mode_of(game).shared_deal else ""
