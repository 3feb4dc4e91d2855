"""French in, meaning out.

    fold → repair typos → look words up → set chat aside → settle senses → parse → decide

Asking again is cheap, and playing a move that was not meant is the worst thing we can do: each
step gives up rather than guess.
"""

from grammar.acts import choose, decide, read_claim
from grammar.asides import strip_asides
from grammar.ast import (
    Ambiguous,
    Chatter,
    Claim,
    Move,
    Obstacle,
    Query,
    Reading,
    Unclear,
)
from grammar.folding import Word, split
from grammar.lexicon import look_up
from grammar.offers import MOST_OFFERS
from grammar.parser import parse
from grammar.repair import MOST_REPAIRS, guess, repair
from grammar.scope import halves
from grammar.senses import settle
from grammar.sentence import FACTS, Sentence, Unreadable
from grammar.tokens import BLOCKERS, PLACES, VALUES, Token
from msgspec.structs import replace

LONGEST_LINE = 500

_BARE = FACTS | {"CARD", "PEOPLE", "TOPIC", "IT", "BE", "AND", "FOLLOW", "OPINION", "STOP", "BANG"}


def read(text: str, after: Query | None = None) -> Reading:
    """What a line means. `after` is the previous question of the round."""
    if len(text) > LONGEST_LINE:
        return Unclear(Obstacle.TOO_LONG)
    words = repair(split(text))
    tokens = settle(strip_asides(look_up(words)))
    if any(token.role in BLOCKERS for token in tokens):
        return _blocked(words, tokens, after)
    try:
        reading = _interpret(tokens, after)
    except Unreadable as error:
        if not _sounds_like_a_move(tokens):
            return Chatter()
        return Unclear(error.obstacle, offers=_nearest(tokens, after))
    if isinstance(reading, Claim) and reading.sure and any(word.repaired for word in words):
        return replace(reading, sure=False)
    return reading


def read_values(text: str) -> Claim | None:
    """A line that is nothing but values, such as « le soir » or « celle du milieu »."""
    if len(text) > LONGEST_LINE:
        return None
    try:
        sentence = parse(settle(look_up(repair(split(text)))))
        if sentence.present <= _BARE and sentence.has(*FACTS):
            return read_claim(sentence)
    except Unreadable:
        pass
    return None


def _interpret(tokens: list[Token], after: Query | None) -> Reading:
    if not any(token.role == "AFTERNOON" for token in tokens):
        return decide(parse(tokens), after)
    readings = []
    for moment in ("midi", "soir"):
        value = Token("MOMENT", frozenset({moment}))
        line = [value.marked(*t.marks, "repaired") if t.role == "AFTERNOON" else t for t in tokens]
        readings.append(decide(parse(line), after))
    moves = [move for reading in readings for move in _moves(reading)]
    return choose(moves) if moves else readings[0]


def _blocked(words: list[Word], tokens: list[Token], after: Query | None) -> Reading:
    """Names the word in the way, and offers what the line would mean without it."""
    blockers = [token for token in tokens if token.role in BLOCKERS]
    if len(blockers) > MOST_REPAIRS or any(token.role == "VETO" for token in blockers):
        return Chatter()
    if claim := _claim_despite(tokens):
        return claim
    word = blockers[0].typed
    if (
        len(blockers) == 1
        and blockers[0].role == "UNKNOWN"
        and (offers := _if_mistyped(words, word, after))
    ):
        return Unclear(Obstacle.WORD, word, offers)
    if not _sounds_like_a_move(tokens):
        return Chatter()
    known = [token for token in tokens if token.role not in BLOCKERS]
    return Unclear(Obstacle.WORD, word, _nearest(known, after))


def _claim_despite(tokens: list[Token]) -> Claim | None:
    """Strange words around a whole claim leave it standing, since it will be confirmed."""
    line = Sentence(tokens)
    values = [
        i for i, token in enumerate(tokens) if token.role in VALUES and not token.has("spelled")
    ]
    if len(values) < 3:
        return None
    lead = Sentence(tokens[: values[0]])
    announced = (
        (lead.has("I") or not lead.roles)
        and not lead.has("BE", "MAYBE", "TALK", "ASK")
        and not line.has("QUERY")
    )
    core = tokens[values[0] : values[-1] + 1]
    if (
        line.has("NOT")
        or not (lead.has("CLAIM") or announced)
        or any(t.role in BLOCKERS for t in core)
    ):
        return None
    for claim in _attempt([Token("CLAIM"), *core], None):
        if (
            isinstance(claim, Claim)
            and claim.position
            and claim.kind
            and claim.moment
            and claim.number
        ):
            return claim
    return None


def _if_mistyped(words: list[Word], typed: str, after: Query | None) -> tuple[Move, ...]:
    meant = next((guess(word.folded) for word in words if word.typed == typed), None)
    if meant is None:
        return ()
    mended = [Word(meant, typed, repaired=True) if word.typed == typed else word for word in words]
    tokens = settle(look_up(mended))
    return _attempt(tokens, after) if _sounds_like_a_move(tokens) else ()


def _nearest(tokens: list[Token], after: Query | None) -> tuple[Move, ...]:
    """What the line says once simplified: each of its halves, or each of its values."""
    if moves := _attempt(tokens, after):
        return moves
    values = [token for token in tokens if token.role in VALUES]
    try:
        parts = [half.phrases for half in halves(parse(tokens)) or ()]
    except Unreadable:
        parts = []
    parts = [[t for t in part if t.role in ("POSITION", "KIND", "MOMENT")] for part in parts]
    parts = parts or [values, *([value] for value in values[:MOST_OFFERS] if value.role == "KIND")]
    marker = next((t for t in tokens if t.role in ("CLAIM", "DRAW")), Token("THERE"))
    if marker.role == "THERE" and all(value.role in PLACES for value in values):
        return ()
    moves = tuple(
        move for part in parts if part for move in _attempt([marker, *part, Token("QUERY")], None)
    )
    return tuple(dict.fromkeys(moves))[:MOST_OFFERS]


def _attempt(tokens: list[Token], after: Query | None) -> tuple[Move, ...]:
    try:
        moves = _moves(_interpret(tokens, after))
    except Unreadable:
        return ()
    return tuple(replace(move, sure=False) if isinstance(move, Claim) else move for move in moves)


def _moves(reading: Reading) -> tuple[Move, ...]:
    if isinstance(reading, Ambiguous):
        return reading.readings
    return (reading,) if isinstance(reading, Move) else ()


def _sounds_like_a_move(tokens: list[Token]) -> bool:
    """Whether a line that we cannot read deserves a question back rather than silence."""
    line = Sentence(tokens)
    unknown = len(line.all("UNKNOWN"))
    values = len({role for role in line.present if role in VALUES})
    card = line.has("CARD") or any(token.has("card") for token in tokens)
    if line.has("CLAIM", "DRAW"):
        return values > unknown + line.has("TALK") or (line.has("KIND") and values > 1)
    if line.has("ASIDE") and not values:
        return False
    if line.has("TALK", "IF", "I") and not (card and values > 1):
        return False
    if not (line.has("QUERY", "ASK", "WH") or line.roles[:1] == ["THERE"]):
        return values > 1 and not unknown and not line.has("TALK")
    if line.has("KIND"):
        return unknown <= 1 + values + line.has("BE") and not (
            line.has("YOU") and line.has("DEED") and unknown > 1
        )
    if card:
        return unknown <= 2 and (
            values > 0 or line.marked("CARD", "THE") and line.marked("CARD", "plural")
        )
    if unknown == 1 and line.has("THERE", "BE", "HAND"):
        return (
            line.has(*PLACES, "HAND")
            and not line.has("YOU", "IT", "WH", "WHERE")
            or line.has(*PLACES)
            and line.has("NUM")
        )
    return not unknown and (values > 1 or line.has("PEOPLE", "TOTAL", "SAME", "TOPIC", *PLACES))
