"""What a line gets when it cannot be played: silence, or the obstacle and the nearest readings."""

from itertools import islice, takewhile

from msgspec.structs import replace

from grammar.acts import flags_of, interpret
from grammar.ast import Ambiguous, Chatter, Claim, Move, Obstacle, Query, Reading, Unclear
from grammar.clauses import Kept, cut
from grammar.language import Language
from grammar.suggestions import MOST_OFFERS
from grammar.words.folding import Word
from grammar.words.repair import MOST_REPAIRS
from grammar.words.tokens import BLOCKERS, PARTICLES, VALUES, Line, R, Token, Unreadable

_ASK, _CLAIM = Token(R.QUERY), Token(R.CLAIM)


def blocked(language: Language, words: list[Word], line: Line, after: Query | None) -> Reading:
    """A word that we do not know stands in the move itself."""
    blockers = [token for token in line.tokens if token.role in BLOCKERS]
    if line.has(R.VETO):
        return Chatter()
    if claim := _claim_despite(language, line):
        return claim
    if len(blockers) > MOST_REPAIRS:
        return Chatter()
    word = _in_the_way(line)
    lone = [token.role for token in blockers] == [R.UNKNOWN]
    if lone and (offers := _if_mistyped(language, words, word, after)):
        return Unclear(Obstacle.WORD, word, offers)
    if not _sounds_like_a_move(language, line):
        return Chatter()
    known = [
        t
        for at, t in enumerate(line.tokens)
        if t.role not in BLOCKERS and not (t.role in PARTICLES and line.at(at + 1).role in BLOCKERS)
    ]
    return Unclear(
        Obstacle.WORD, word, _attempt(language, known, after) or _nearest(language, Line(known))
    )


def unread(language: Language, line: Line, obstacle: Obstacle) -> Reading:
    """Every word is known, but they make no move."""
    if obstacle is Obstacle.TOO_COMPLEX or _sounds_like_a_move(language, line):
        return Unclear(obstacle, offers=_nearest(language, line))
    return Chatter()


def moves_of(reading: Reading) -> tuple[Move, ...]:
    if isinstance(reading, Ambiguous):
        return reading.readings
    if isinstance(reading, Unclear) and reading.obstacle is Obstacle.UNSURE:
        return reading.offers
    return (reading,) if isinstance(reading, Move) else ()


def _in_the_way(line: Line) -> str:
    """The first run of strange words, as typed."""
    run = takewhile(lambda token: token.role in BLOCKERS, line.tokens[line.first(*BLOCKERS) :])
    return " ".join(dict.fromkeys(token.typed for token in islice(run, 3)))


def _sounds_like_a_move(language: Language, line: Line) -> bool:
    unknown = line.roles.count(R.UNKNOWN)
    flags = flags_of(line, None) | set(("one", "two", "three")[:unknown])
    flags |= {"valued"} if line.families > unknown + line.has(R.TALK, R.BECAUSE) else set()
    return language.rules.verdict("refusal", line, flags) == "ask"


def _claim_despite(language: Language, line: Line) -> Claim | None:
    """Strange words around a whole claim, or a boast, leave it standing: it will be confirmed."""
    values = [at for at, token in enumerate(line.tokens) if token.role in VALUES]
    if not values or line.has(R.NOT) or line.present >= {R.WH, R.QUERY}:
        return None
    start = values[0] - (line.at(values[0] - 1).role is R.A)
    lead, core = Line(line.tokens[:start]), line.tokens[start : values[-1] + 1]
    announced = lead.has(R.CLAIM) or not line.has(R.QUERY, R.ASK, R.IF, R.MAYBE, R.BECAUSE)
    known = [token for token in core if token.role in VALUES | {R.A, R.PEOPLE, R.OR}]
    if announced and sum(token.role in BLOCKERS for token in core) <= 2 * lead.has(R.CLAIM):
        match _attempt(language, [_CLAIM, *known], None):
            case (Claim() as claim,) if claim.whole:
                return claim
    return None


def _if_mistyped(
    language: Language, words: list[Word], typed: str, after: Query | None
) -> tuple[Move, ...]:
    meant = next(
        (language.repairer.guess(word.folded) for word in words if word.typed == typed), None
    )
    if meant is None:
        return ()
    mended = [Word(meant, typed) if word.typed == typed else word for word in words]
    line = language.tokenize(mended)
    return _attempt(language, line.tokens, after) if _sounds_like_a_move(language, line) else ()


def _nearest(language: Language, line: Line) -> tuple[Move, ...]:
    """Each question of the line if it has several; else its values together, then each kind."""
    parts = [clause.tokens for clause in cut(line.tokens) if line.roles.count(R.QUERY) > 1]
    parts = parts or [line.tokens, *([token] for token in line.tokens if token.role is R.KIND)]
    marker = line.at(line.first(R.CLAIM, R.DRAW)) if line.has(R.CLAIM, R.DRAW) else Token(R.HAND)
    moves: list[Move] = []
    for part in parts[:MOST_OFFERS]:
        if values := [Token(t.role, t.values) for t in part if t.role in VALUES]:
            moves += _attempt(language, [marker, *values[:4], _ASK], None)
    return tuple(dict.fromkeys(moves))[:MOST_OFFERS]


def _attempt(language: Language, tokens: list[Token], after: Query | None) -> tuple[Move, ...]:
    try:
        moves = moves_of(interpret(language, Kept(Line(tokens)), after)) if tokens else ()
    except Unreadable:
        return ()
    return tuple(replace(move, sure=False) if isinstance(move, Claim) else move for move in moves)
