"""The few moments of a finished game that are worth telling. Each really happened."""

from collections import Counter

from grammar.ast import Question
from tgbot.bots.review import Review
from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game
from tgbot.rules.moves import Asked, gain
from tgbot.views.message import lines
from tgbot.views.names import name
from tgbot.views.phrases import card, write
from tgbot.views.review import odds
from tgbot.views.wording import points

_COMEBACK = 2  # points behind, at the least


def chronicle(game: Game) -> str:
    reviews = [Review(game, index) for index in range(len(game.rounds))]
    told = lines(
        _decisive(game, reviews), _boldest(game, reviews), _radotage(game), _comeback(game)
    )
    return told and lines(tr("review-chronicle"), told)


def _decisive(game: Game, reviews: list[Review]) -> str:
    """The question that gave away the richest card."""
    found = [
        (one.guess.card.worth, one.cause, one.taken_by)
        for review in reviews
        if (one := review.certainty()) and isinstance(one.cause, Asked) and one.taken_by is not None
    ]
    if not found:
        return ""
    _, asked, taker = max(reversed(found), key=lambda one: one[0])
    who, question = name(game, asked.by), write(Question(asked.query))
    return tr(
        "review-decisive",
        who=who,
        question=question,
        own=taker == asked.by,
        taker=name(game, taker),
    )


def _boldest(game: Game, reviews: list[Review]) -> str:
    gambles = [gamble for review in reviews for gamble in review.gambles()]
    if not gambles:
        return ""
    claim, chance = min(gambles, key=lambda gamble: (not gamble[0].right, gamble[1]))
    outcome, who = "right" if claim.right else "wrong", name(game, claim.by)
    return tr("review-boldest", outcome, who=who, card=card(claim.card), odds=odds(chance))


def _radotage(game: Game) -> str:
    """Best of all is to repeat one's own question; next best, somebody else's."""
    found = []
    for round_ in game.rounds:
        asked = [move for move in round_.standing if isinstance(move, Asked)]
        for index, move in enumerate(asked):
            if move.radotage:
                before = {other.by for other in asked[:index] if other.query == move.query}
                found.append((move.by in before, bool(before), move))
    if not found:
        return ""
    own, _, move = max(found, key=lambda one: one[:2])
    question = write(Question(move.query))
    return tr(
        "review-radotage", "own" if own else "other", who=name(game, move.by), question=question
    )


def _comeback(game: Game) -> str:
    best = max((player.score for player in game.players), default=0)
    winners = [player.id for player in game.players if player.score == best and player.cards]
    scores, gaps = Counter({player.id: 0 for player in game.players}), []
    for number, round_ in enumerate(game.rounds[:-1], 1):
        for move in round_.moves:
            scores[move.by] += gain(move)
        gaps += [(max(scores.values()) - scores[winner], number, winner) for winner in winners]
    gap, number, winner = max(gaps, default=(0, 0, 0))
    if gap < _COMEBACK:
        return ""
    return tr("review-comeback", who=name(game, winner), points=points(gap), round=number)
