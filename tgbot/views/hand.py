"""The one view that is given a secret hand. What it returns is for the narrator's eyes alone."""

from tgbot.rules.cards import Hand
from tgbot.views.message import Message
from tgbot.views.pictures.specs import Cards
from tgbot.views.wording import three_cards

SENT = "Je t'envoie ta main en privé. Si rien n'arrive, touche « Voir ma main »."
NOT_YOURS = "Bas les pattes ! Seul le narrateur de la manche en cours voit la main."


def show_hand(hand: Hand) -> Message:
    text = f"🤫 Ta main\n{three_cards(hand)}\nRéponds aux questions dans le groupe."
    return Message(text, picture=Cards("Ta main", hand))
