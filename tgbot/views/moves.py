"""A move, as the herald tells it: the fact first and in full, then perhaps a remark."""

from grammar.ast import Pass, Question
from grammar.writer import name_position, state, write
from tgbot.locales.catalogue import tr, vary
from tgbot.rules.game import Game
from tgbot.rules.moves import Asked, Claimed, Drew, Passed, Played
from tgbot.rules.radotage import Reason
from tgbot.views.bots import manner
from tgbot.views.facts import because, protagonists
from tgbot.views.message import lines
from tgbot.views.names import name
from tgbot.views.wording import capital, card, signed

_REMARK_EVERY = 7  # a prime, so that it does not always fall to the same seat


def told(game: Game, move: Played, reason: Reason | None, quoted: bool) -> str:
    return lines(_quote(game, move) if quoted else "", _outcome(game, move, reason).rstrip())


def _quote(game: Game, move: Played) -> str:
    level = game.player(move.by).level
    match move:
        case Asked():
            words = write(Question(move.query))
        case Claimed():
            words = write(move.card.claimed_at(move.position))
        case Passed() if level:
            words = write(Pass())
        case _:
            return ""
    return tr(
        "moves-quote", who=name(game, move.by), words=f"{manner(level, game.turn)} {words}".lstrip()
    )


def _outcome(game: Game, move: Played, reason: Reason | None) -> str:
    who, turn = name(game, move.by), game.turn
    match move:
        case Asked(answer=bool(answer)):
            fact = tr("moves-answer", "yes" if answer else "no", fact=state(move.query, answer))
            remark = tr("moves-forgiven") if reason else _remark(turn, answer)
            return lines(fact, remark and f"<i>{remark}</i>")
        case Asked():
            assert reason is not None
            why = because(move, reason)
            return tr("moves-radotage", who=who, reason=why, quip=vary("moves-jibe", turn))
        case Claimed(right=True):
            return tr("moves-right", **_card(move), who=who, quip=vary("moves-cheer", turn))
        case Claimed():
            quip, fact = vary("moves-miss", turn), capital(protagonists(move))
            return tr(
                "moves-wrong", **_card(move), who=who, quip=quip, cost=move.radotage, fact=fact
            )
        case Passed(timed_out=True):
            return tr("moves-time-out", who=who, cost=move.radotage, quip=vary("moves-yawn", turn))
        case Passed():
            return tr("moves-pass", who=who, cost=move.radotage)
        case Drew():
            return tr(
                "moves-draw", "random" if move.at_random else "chosen", **_card(move), who=who
            )


def _remark(turn: int, answer: bool) -> str:
    count, rest = divmod(turn, _REMARK_EVERY)
    return "" if rest else vary("moves-yes-remark" if answer else "moves-no-remark", count)


def _card(move: Claimed | Drew) -> dict[str, str]:
    worth = f"({signed(move.card.worth)})." + f" {tr('moves-condolences')}" * (move.card.worth < 0)
    return {"position": name_position(move.position), "card": card(move.card), "worth": worth}
