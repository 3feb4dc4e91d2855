"""A move, as the herald tells it: the fact first and in full, then perhaps a quip and a tale."""

from grammar.ast import Pass, Question
from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played
from tgbot.rules.radotage import Reason
from tgbot.views import quips
from tgbot.views.facts import because, protagonists
from tgbot.views.message import lines
from tgbot.views.names import name
from tgbot.views.phrases import card, name_position, state, write
from tgbot.views.wording import capital, signed


def told(game: Game, move: Played, reason: Reason | None, quoted: bool) -> str:
    forgiven = reason and isinstance(move, Asked) and move.answer is not None
    remark = tr("moves-forgiven") if forgiven else quips.remark(game, move)
    tale = quips.tale(game, move)
    return lines(
        _quote(game, move, quips.manner(game, move)) if quoted else "",
        _outcome(game, move, reason),
        remark and f"<i>{remark}</i>",
        tale and f"<blockquote>{tale}</blockquote>",
    )


def retold(game: Game, move: Played) -> str:
    return lines(_quote(game, move, ""), _outcome(game, move, None))


def _quote(game: Game, move: Played, manner: str) -> str:
    match move:
        case Asked():
            words = write(Question(move.query))
        case Claimed():
            words = write(move.card.claimed_at(move.position))
        case Passed() if game.player(move.by).level:
            words = write(Pass())
        case _:
            return ""
    return tr("moves-quote", who=name(game, move.by), words=f"{manner} {words}".lstrip())


def _outcome(game: Game, move: Played, reason: Reason | None) -> str:
    who = name(game, move.by)
    match move:
        case Asked(answer=bool(answer)):
            return tr("moves-answer", "yes" if answer else "no", fact=state(move.query, answer))
        case Asked():
            return tr(
                "moves-radotage", who=who, reason=because(move, reason) if reason else ""
            ).rstrip()
        case Claimed(right=True):
            return tr("moves-right", **_card(move), who=who)
        case Claimed():
            fact = capital(protagonists(move))
            return tr("moves-wrong", **_card(move), who=who, cost=move.radotage, fact=fact)
        case Passed(timed_out=True):
            return tr("moves-time-out", who=who, cost=move.radotage)
        case Passed():
            return tr("moves-pass", who=who, cost=move.radotage)
        case Drew():
            return tr(
                "moves-draw", "random" if move.at_random else "chosen", **_card(move), who=who
            )


def _card(move: Claimed | Drew) -> dict[str, str]:
    face = move.card
    return {
        "position": name_position(move.position),
        "card": card(face),
        "worth": signed(face.worth),
    }
