"""French in, meaning out.

    fold → repair typos → look words up → set chat aside → settle senses → parse → decide

Asking again is cheap, and playing a move that was not meant is the worst thing we can do: each
step gives up rather than guess.
"""

from msgspec.structs import replace

from grammar.acts import interpret
from grammar.asides import strip_asides
from grammar.ast import Chatter, Claim, Obstacle, Query, Reading, Unclear
from grammar.claims import read_claim
from grammar.folding import Word, split
from grammar.lexicon import look_up
from grammar.parser import parse
from grammar.refusals import blocked, unread
from grammar.repair import repair
from grammar.senses import settle
from grammar.sentence import ENDS, FACTS, Unreadable
from grammar.tokens import BLOCKERS, Token

LONGEST_LINE = 500

_MOST_WORDS = 200
"""Only a flood of signs fits more into one line, and settling them would be slow."""

_BARE = FACTS | ENDS | {"CARD", "PEOPLE", "TOPIC", "IT", "BE", "AND", "FOLLOW", "OPINION"}


def read(text: str, after: Query | None = None) -> Reading:
    """What a line means. `after` is the previous question of the round."""
    if len(text) > LONGEST_LINE:
        return Unclear(Obstacle.TOO_LONG)
    if len(words := repair(split(text))) > _MOST_WORDS:
        return Chatter()
    tokens = tokenize(words)
    if any(token.role in BLOCKERS for token in tokens):
        return blocked(words, tokens, after)
    try:
        reading = interpret(tokens, after)
    except Unreadable as error:
        return unread(tokens, error.obstacle)
    if isinstance(reading, Claim) and any(word.repaired for word in words):
        return replace(reading, sure=False)
    return reading


def tokenize(words: list[Word]) -> list[Token]:
    """What the grammar is given."""
    return settle(strip_asides(look_up(words)))


def read_values(text: str) -> Claim | None:
    """A line that is nothing but values, such as « le soir » or « celle du milieu »."""
    if len(text) > LONGEST_LINE or len(words := repair(split(text))) > _MOST_WORDS:
        return None
    try:
        sentence = parse(settle(look_up(words)))
        return read_claim(sentence) if sentence.present <= _BARE and sentence.has(*FACTS) else None
    except Unreadable:
        return None
