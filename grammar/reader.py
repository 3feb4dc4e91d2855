"""Text in, meaning out.

    words → clauses → markers → parse → meaning → choose

Asking again is cheap, and playing a move that was not meant is the worst thing we can do: each
step gives up rather than guess.
"""

from grammar.acts import claims, interpret
from grammar.ast import Chatter, Claim, Obstacle, Query, Question, Reading, Unclear
from grammar.clauses import keep_the_move
from grammar.corrections import corrected
from grammar.intents import asks_about_the_game
from grammar.language import load
from grammar.refusals import blocked, unread
from grammar.simplify import negate
from grammar.words.tokens import BLOCKERS, PARTICLES, VALUES, Line, R, Unreadable
from grammar.writer import state, write

LONGEST_LINE = 500

_MOST_WORDS = 200
"""Only a flood of signs fits more into one line, and settling them would be slow."""

_BARE = (
    VALUES
    | PARTICLES
    | {R.CARD, R.PEOPLE, R.TOPIC, R.IT, R.BE, R.AND, R.FOLLOW, R.OPINION, R.COMMA, R.STOP, R.BANG}
)


def read(text: str, after: Query | None = None, language: str = "fr") -> Reading:
    """What a line means. `after` is the previous question of the round."""
    tongue = load(language)
    if len(text) > LONGEST_LINE:
        return Unclear(Obstacle.TOO_LONG)
    if len(words := tongue.words(text)) > _MOST_WORDS:
        return Chatter()
    kept = keep_the_move(tongue, tongue.tokenize(words))
    if not _points_at_a_card(kept.line) and asks_about_the_game(text, language):
        return Chatter()
    if kept.line.has(*BLOCKERS):
        return blocked(tongue, words, kept.line, after)
    try:
        reading = interpret(tongue, kept, after)
    except Unreadable as error:
        return unread(tongue, kept.line, error.obstacle)
    match reading:
        case Unclear(Obstacle.UNSURE, _, (Question() as question,)):
            return question if _is_ours(text, question, language) else reading
    return reading


def _is_ours(text: str, question: Question, language: str) -> bool:
    """Whether it is one of our own sentences for that question, which are safe in any shape."""
    queries = question.query, negate(question.query)
    ours = [write(Question(query), language) for query in queries]
    ours += [state(question.query, answer, language) for answer in (True, False)]
    return text.lower().rstrip(" ?").endswith(tuple(own.lower().rstrip(" ?") for own in ours))


def _points_at_a_card(line: Line) -> bool:
    named = line.has(R.KIND) and (line.has(R.EXTREME) or line.present >= {R.ASK, R.A, R.MOMENT})
    return named or line.has(R.POSITION, R.CORRECTION)


def is_plain(text: str, language: str = "fr") -> bool:
    """Whether a line is a yes or a no and nothing more, as one that confirms a claim must be."""
    tongue = load(language)
    line = tongue.tokenize(tongue.words(text[:LONGEST_LINE]))
    return line.has(R.YES, R.NO) and line.present <= {
        R.YES,
        R.NO,
        R.OPINION,
        R.COMMA,
        R.STOP,
        R.BANG,
    }


def read_values(text: str, language: str = "fr") -> Claim | None:
    """A line that is nothing but values, such as "the evening" or "the middle one"."""
    tongue = load(language)
    if len(text) > LONGEST_LINE:
        return None
    if len(words := tongue.words(text)) > _MOST_WORDS:
        return None
    try:
        line = corrected(tongue.tokenize(words))
        found = (
            claims(tongue, line) if line.present <= _BARE - {R.THIS} and line.has(*VALUES) else []
        )
    except Unreadable:
        return None
    return found[0] if len(found) == 1 else None
