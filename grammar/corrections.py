"""A player who corrects himself keeps the last value: "on the left, no, on the right"."""

from grammar.words.tokens import (
    BREAKS,
    DEGREES,
    END,
    PARTICLES,
    STOPS,
    VALUES,
    Line,
    R,
    Token,
    require,
)

_WORDS = (R.CORRECTION, R.NO)
_FRAMES = frozenset({R.CLAIM, R.DRAW, R.PASS, R.ASK, R.THERE})
_JOINTS = (R.AND, R.OR)
_TIED = (R.QUE, R.THAN, R.SIDE)
_CORRECTED = (R.TOPIC, R.SIDE, R.EXTREME, R.TREND)
_LIGHT = PARTICLES | BREAKS - STOPS | {R.CARD, R.PEOPLE, R.QUE, R.IT, R.BE, R.FOLLOW}


def corrected(line: Line) -> Line:
    """The line as it was meant, with no word of correction left in it."""
    if not line.has(*_WORDS, R.YES):
        return line
    attempts: list[tuple[Token, list[Token]]] = [(END, [])]
    for token in line.tokens:
        if token.role in _WORDS and any(map(_family, attempts[-1][1])):
            attempts.append((token, []))
        elif token.role not in (*_WORDS, R.YES):
            attempts[-1][1].append(token)
    meant = attempts[0][1]
    for word, attempt in attempts[1:]:
        meant = _amended(meant, word, attempt)
    return Line(meant)


def _amended(old: list[Token], word: Token, new: list[Token]) -> list[Token]:
    """A soft word ("er", "sorry") corrects only if the next value is of a family already said."""
    said, given = ({family for token in some if (family := _family(token))} for some in (old, new))
    soft = "soft" in word.values
    if not given:
        require(word.role is R.NO or soft)
        return [*old, Token(R.FOLLOW if soft else R.ASK), *new]
    last, first = (next(t.role for t in some if t.role not in BREAKS) for some in (old[::-1], new))
    hesitates = next(filter(None, map(_family, new))) not in said
    if soft and (hesitates or {last, first} & {R.OR, R.AND}):
        return old + new
    whole = len(given) > 1 or (Line(old).has(*_JOINTS) and Line(new[1:]).has(*_JOINTS))
    if said <= given and whole and not Line(old).has(*_TIED, R.TOTAL):
        return _before_last_clause(old, new) + new
    return _replaced(Line(old), new)


def _before_last_clause(old: list[Token], new: list[Token]) -> list[Token]:
    """What stays when a clause is said over again: the clauses before it, or only the frame."""
    joints = [at for at, token in enumerate(old) if token.role in _JOINTS]
    earlier = Line(old[: joints[-1] + 1] if joints and not Line(new).has(*_JOINTS) else ())
    if earlier.present >= {R.KIND, R.POSITION}:
        return earlier.tokens
    return [token for token in old if token.role in _FRAMES]


def _replaced(old: Line, new: list[Token]) -> list[Token]:
    """Each new value takes the place of the last one of its family."""
    tokens, done = list(old.tokens), set()
    added: list[Token] = []
    lead: list[Token] = []
    for token in new:
        family = _family(token)
        places = [at for at, earlier in enumerate(tokens) if family and _family(earlier) is family]
        if family is R.NUM and not places:  # a figure corrects the article of a kind
            places = [
                at
                for at, role in enumerate(old.roles)
                if role is R.A and old.at(at + 1).role is R.KIND
            ]
        require(family not in done and token.role not in (R.NOT, R.NONE))
        if places:
            require(
                len(places) == 1
                or old.has(*_TIED, R.AND, R.WITHOUT)
                or (old.has(R.OR) and old.families > 1 and places[-1] > old.first(R.OR) + 2)
                or (family is R.NUM and not old.has(R.OR))
            )
            tokens[places[-1]], lead = token, []
            done.add(family)
        elif token.role in _LIGHT or (token.role is R.WITHOUT and old.has(R.WITHOUT)):
            lead.append(token)
        else:
            added, lead = [*added, *(lead if family else ()), token], []
    require(done)
    return [token for token in tokens if token.role is not R.STOP] + added


def _family(token: Token) -> R | None:
    if token.role in DEGREES or token.role in (R.BOUND, R.ONLY):
        return R.BOUND
    return token.family if token.role in VALUES or token.role in _CORRECTED else None
