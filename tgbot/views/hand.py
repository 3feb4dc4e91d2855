"""The one view that is given a secret hand. What it returns is for the narrator's eyes alone."""

from tgbot.locales.catalogue import language, tr
from tgbot.rules.cards import Hand
from tgbot.views.message import Message
from tgbot.views.pictures.specs import Cards
from tgbot.views.wording import three_cards


def show_hand(hand: Hand) -> Message:
    return Message(
        tr("hand-shown", cards=three_cards(hand)),
        picture=Cards(tr("hand-title"), hand, language=language()),
    )
