"""The review of a finished round, or of a whole game, in a few plain sentences."""

from fractions import Fraction

from grammar.ast import Question
from tgbot.bots.review import Certainty, Review
from tgbot.locales.catalogue import figure, tr
from tgbot.rules.game import Game
from tgbot.rules.moves import Asked
from tgbot.views.commands import Verb, button
from tgbot.views.message import Message, grid, lines, paragraphs
from tgbot.views.names import name
from tgbot.views.phrases import card, name_position, write
from tgbot.views.shorten import first_that_fit
from tgbot.views.wording import listed

_MOST_NAMED, _MOST_GAMBLES, _ROOM = 5, 3, 3500


def round_review(game: Game, index: int) -> Message:
    review = Review(game, index)
    gambles = (
        tr(
            "review-gamble",
            "right" if claim.right else "wrong",
            who=name(game, claim.by),
            card=card(claim.card),
            odds=odds(chance),
        )
        for claim, chance in review.gambles()[-_MOST_GAMBLES:]
    )
    head, story = tr("review-round", round=index + 1), _story(game, review.certainty())
    asked = any(isinstance(move, Asked) for move in game.rounds[index].moves)
    return Message(paragraphs(head, story, lines(*gambles), _advice(game, review) if asked else ""))


def game_review(game: Game) -> Message:
    played = {i: tr("review-round-name", round=i + 1) for i, r in enumerate(game.rounds) if r.moves}
    stories = [
        lines(f"<b>{title}</b>", _story(game, Review(game, i).certainty()))
        for i, title in played.items()
    ]
    details = [button(title, Verb.REVIEW, game, i) for i, title in played.items()]
    return Message(paragraphs(tr("review-game"), *first_that_fit(stories, _ROOM)), grid(details, 4))


def odds(chance: Fraction) -> str:
    if not chance:
        return tr("review-odds", "none")
    one_in = round(1 / chance)
    return tr("review-odds", "some" if one_in > 1 else "good", n=figure(one_in))


def _story(game: Game, found: Certainty | None) -> str:
    if found is None:
        return tr("review-never")
    cause, missed = found.cause, [name(game, who) for who in found.missed_by[:_MOST_NAMED]]
    sentences = [
        tr(
            "review-certain",
            "asked" if isinstance(cause, Asked) else "claimed",
            move=found.number,
            who=name(game, cause.by),
            question=write(Question(cause.query)) if isinstance(cause, Asked) else "",
            position=name_position(found.guess.position),
            card=card(found.guess.card),
        )
    ]
    if missed:
        sentences.append(tr("review-missed", who=listed(missed), n=len(missed)))
    if found.taken_by is not None:
        case = "at_once" if found.at_once else "later"
        sentences.append(tr("review-taken", case, who=name(game, found.taken_by)))
    return " ".join(sentences)


def _advice(game: Game, review: Review) -> str:
    if (better := review.better()) is None:
        return tr("review-no-better")
    question, instead = write(Question(better.asked.query)), write(Question(better.instead))
    return tr("review-better", who=name(game, better.asked.by), question=question, instead=instead)
