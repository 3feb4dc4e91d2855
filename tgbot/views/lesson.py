"""The guided round: a question, a radotage, a claim and the donzelle."""

from grammar.ast import Claim, Count, Kind, Position, Question
from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game, Phase
from tgbot.rules.modes import DEFI, SOLO, possible
from tgbot.rules.modes.lesson import LESSON_HAND
from tgbot.rules.radotage import foregone
from tgbot.views import keyboards
from tgbot.views.commands import Verb, button
from tgbot.views.message import Message, lines, rows
from tgbot.views.phrases import write

_DRAGON = Count((Position.RIGHT,), (Kind.DRAGON,))
_OBVIOUS = Count(kinds=(Kind.DRAGON,))
_DONZELLE = Count((Position.LEFT,), (Kind.DONZELLE,))


def next_step(game: Game) -> tuple[str, Question | Claim]:
    """What to teach, going by what has been played: the pupil is free to wander."""
    hands = possible(game)
    if game.purse and foregone(hands, _DRAGON) is None:
        return tr("lesson-question"), Question(_DRAGON)
    if game.purse and not game.players[0].radotage:
        return tr("lesson-radotage"), Question(_OBVIOUS)
    if game.purse and foregone(hands, _DONZELLE) is None:
        return tr("lesson-donzelle"), Question(_DONZELLE)
    return tr("lesson-claim"), LESSON_HAND[-1].claimed_at(Position.RIGHT)


def prompt(game: Game) -> Message:
    if game.phase is Phase.ASKING:
        text, move = next_step(game)
        return Message(text, rows([button(write(move), Verb.FOLLOW, game)]))
    if game.phase is Phase.DRAWING:
        return Message(tr("lesson-draw"), keyboards.draws(game))
    modes = [
        button(tr("buttons-play-solo"), SOLO.command),
        button(tr("buttons-defi"), DEFI.command),
    ]
    praise = tr("lesson-over", "won" if game.round.won else "lost")
    return Message(lines(praise, tr("lesson-more")), rows(modes))
