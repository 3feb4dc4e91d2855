"""The review of a finished round, or of a whole game."""

from fractions import Fraction

from grammar.ast import Question
from grammar.writer import name_position, write
from tgbot.bots.review import Entry, Review, review
from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game
from tgbot.rules.moves import Asked, Claimed
from tgbot.views.commands import Verb, button
from tgbot.views.message import Message, grid, lines, paragraphs
from tgbot.views.names import name
from tgbot.views.wording import card, hands, percent

_MOST_ENTRIES = 14


def round_review(game: Game, index: int) -> Message:
    found = review(game, index)
    entries = [line for entry in found.entries if (line := _entry(game, entry))]
    shown = lines("…" * (len(entries) > _MOST_ENTRIES), *entries[-_MOST_ENTRIES:])
    return Message(paragraphs(tr("review-round", round=index + 1), shown, _verdict(game, found)))


def game_review(game: Game) -> Message:
    played = {i: tr("review-round-name", round=i + 1) for i, r in enumerate(game.rounds) if r.moves}
    verdicts = (lines(f"<b>{t}</b>", _verdict(game, review(game, i))) for i, t in played.items())
    details = [button(title, Verb.REVIEW, game, i) for i, title in played.items()]
    return Message(paragraphs(tr("review-game"), *verdicts), grid(details, 4))


def _entry(game: Game, entry: Entry) -> str:
    move, who = entry.move, name(game, entry.move.by)
    if isinstance(move, Asked):
        out = entry.before - entry.after
        share = percent(Fraction(out, entry.before))
        effect = tr("review-effect", "some" if out else "none", hands=hands(out), percent=share)
        answer = {True: "yes", False: "no", None: "radotage"}[move.answer]
        question = write(Question(move.query))
        return tr("review-question", answer, who=who, question=question, effect=effect)
    if isinstance(move, Claimed) and entry.chance is not None:
        share = percent(entry.chance)
        return tr("review-claim", who=who, card=card(move.card), percent=share, right=move.right)
    return ""


def _verdict(game: Game, found: Review) -> str:
    best, missed = found.best, found.missed
    praise = blame = ""
    if best and isinstance(best.move, Asked):
        question = write(Question(best.move.query))
        praise = tr("review-best", question=question, who=name(game, best.move.by))
    if missed:
        blame = tr(
            "review-missed",
            move=missed.move_number,
            position=name_position(missed.position),
            card=card(missed.card),
            who=name(game, missed.by),
        )
    return lines(praise, blame) or tr("review-nothing")
