"""What a line gets when it cannot be played: silence, or the obstacle and the nearest readings."""

from msgspec.structs import replace

from grammar.acts import interpret, moves_of
from grammar.ast import Chatter, Claim, Move, Obstacle, Query, Reading, Unclear
from grammar.folding import Word
from grammar.joints import halves
from grammar.lexicon import look_up
from grammar.offers import MOST_OFFERS
from grammar.parser import parse
from grammar.relevance import sounds_like_a_move
from grammar.repair import MOST_REPAIRS, guess
from grammar.senses import settle
from grammar.sentence import Sentence, Unreadable
from grammar.tokens import BLOCKERS, VALUES, Token


def blocked(words: list[Word], tokens: list[Token], after: Query | None) -> Reading:
    """Names the word in the way, and offers what the line would mean without it."""
    blockers = [token for token in tokens if token.role in BLOCKERS]
    if len(blockers) > MOST_REPAIRS or any(token.role == "VETO" for token in blockers):
        return Chatter()
    if claim := _claim_despite(Sentence(tokens)):
        return claim
    word = blockers[0].typed
    lone = [token.role for token in blockers] == ["UNKNOWN"]
    if lone and (offers := _if_mistyped(words, word, after)):
        return Unclear(Obstacle.WORD, word, offers)
    if not sounds_like_a_move(tokens):
        return Chatter()
    known = [token for token in tokens if token.role not in BLOCKERS]
    return Unclear(Obstacle.WORD, word, _attempt(known, after) or _simplified(known))


def unread(tokens: list[Token], obstacle: Obstacle) -> Reading:
    return (
        Unclear(obstacle, offers=_simplified(tokens)) if sounds_like_a_move(tokens) else Chatter()
    )


def _claim_despite(line: Sentence) -> Claim | None:
    """Strange words around a whole claim leave it standing, since it will be confirmed."""
    values = [i for i, t in enumerate(line.phrases) if t.role in VALUES and not t.has("spelled")]
    if not values or line.has("NOT"):
        return None
    lead, core = line.until(values[0]), line.until(values[-1] + 1).since(values[0])
    own = lead.has("I") and not lead.has("BE", "MAYBE", "TALK", "IF", "ASK")
    announced = lead.has("CLAIM") or ((own or not lead.roles) and not line.has("QUERY"))
    if announced and not core.has(*BLOCKERS):
        match _attempt([Token("CLAIM"), *core.phrases], None):
            case (Claim() as claim,) if claim.whole:
                return claim
    return None


def _if_mistyped(words: list[Word], typed: str, after: Query | None) -> tuple[Move, ...]:
    meant = next((guess(word.folded) for word in words if word.typed == typed), None)
    if meant is None:
        return ()
    tokens = settle(look_up([Word(meant, typed) if w.typed == typed else w for w in words]))
    return _attempt(tokens, after) if sounds_like_a_move(tokens) else ()


def _simplified(tokens: list[Token]) -> tuple[Move, ...]:
    """Each half of the line if it has two; else its values together, then each kind alone."""
    try:
        parts = [half.phrases for half in halves(parse(tokens)) or ()]
    except Unreadable:
        parts = []
    parts = parts or [tokens, *[[token] for token in tokens if token.role == "KIND"][:MOST_OFFERS]]
    marker = next((token for token in tokens if token.role in ("CLAIM", "DRAW")), Token("HAND"))
    moves: list[Move] = []
    for part in parts:
        if values := [token for token in part if token.role in VALUES]:
            moves += _attempt([marker, *values, Token("QUERY")], None)
    return tuple(dict.fromkeys(moves))[:MOST_OFFERS]


def _attempt(tokens: list[Token], after: Query | None) -> tuple[Move, ...]:
    try:
        moves = moves_of(interpret(tokens, after))
    except Unreadable:
        return ()
    return tuple(replace(move, sure=False) if isinstance(move, Claim) else move for move in moves)
