"""The guided round: a question, a radotage, a claim and the donzelle."""

from grammar.ast import Claim, Count, Kind, Position, Question
from grammar.writer import write
from tgbot.rules.game import Game, Phase
from tgbot.rules.modes import possible
from tgbot.rules.modes.solo import LESSON_HAND
from tgbot.rules.radotage import foregone
from tgbot.views.message import Keyboard, Message, rows
from tgbot.views.verbs import Verb, button

_DRAGON = Count((Position.RIGHT,), (Kind.DRAGON,))
_OBVIOUS = Count(kinds=(Kind.DRAGON,))
_DONZELLE = Count((Position.LEFT,), (Kind.DONZELLE,))


def next_step(game: Game) -> tuple[str, Question | Claim]:
    """What to teach, going by what has been played: the pupil is free to wander."""
    hands = possible(game)
    if game.purse and foregone(hands, _DRAGON) is None:
        return (
            "🎓 <b>1/5. La question.</b> Je cache trois cartes : gauche, centre, droite. Chacune "
            "montre 1, 2 ou 3 <b>protagonistes</b> (félons, trésors, dragons, donzelles ou "
            "tournois), le matin, à midi ou le soir. Je les range du matin au soir.\n"
            "Je ne réponds que par oui ou par non. Touche le bouton, ou écris à ta façon : "
            "« ya un dragon a droite ? »",
            Question(_DRAGON),
        )
    if game.purse and not game.players[0].radotage:
        return (
            "🎓 <b>2/5. Le radotage.</b> Une question dont la réponse est déjà évidente coûte un "
            "point. Essaie donc, pour voir.",
            Question(_OBVIOUS),
        )
    if game.purse and foregone(hands, _DONZELLE) is None:
        return (
            "🎓 <b>3/5. La donzelle.</b> Toute carte rapporte ses protagonistes, sauf la donzelle, "
            "qui les retire. Mieux vaut savoir où elle se cache : demande-le.",
            Question(_DONZELLE),
        )
    return (
        "🎓 <b>4/5. La proposition.</b> Pour gagner une carte, dis tout d'elle : position, sorte, "
        "moment et nombre. Je te souffle : à droite, ils étaient trois, et c'était le soir. "
        "À toi !",
        LESSON_HAND[-1].claimed_at(Position.RIGHT),
    )


def prompt(game: Game, draws: Keyboard) -> Message:
    if game.phase is Phase.ASKING:
        text, move = next_step(game)
        return Message(text, rows([button(write(move), Verb.FOLLOW, game)]))
    if game.phase is Phase.DRAWING:
        return Message(
            "🎓 <b>5/5. La pioche.</b> Après une bonne proposition, le joueur précédent pioche une "
            "des deux autres cartes. Ici, c'est toi. Évite la donzelle !",
            draws,
        )
    praise = "Tu en sais déjà plus que moi." if game.round.won else "La leçon est finie."
    return Message(
        f"🎓 {praise} Pour de bon, maintenant : /solo, ou /defi.",
        rows([button("🛡 Jouer en solo", Verb.SOLO), button("🗓 Défi du jour", Verb.DEFI)]),
    )
