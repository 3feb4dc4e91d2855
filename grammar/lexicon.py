"""Words into tokens: standard spelling first, then the role and value of each phrase."""

from grammar.folding import PUNCTUATION, Word, fold, split
from grammar.phrasebook import Phrasebook, entries
from grammar.tokens import Token

FILES = ("cards", "logic", "acts", "fillers", "verbs")

_PUNCTUATION_ROLES = dict(zip(PUNCTUATION, ("COMMA", "STOP", "QUERY", "BANG"), strict=True))
_ARTICLES = ("un", "une", "1")
_LIGHT = ("FILLER", "COMMA", "THE", "THIS", "SOME", "AT", "OF", "IN", "NUM")
_NOUNS = ("KIND", "MOMENT", "CARD", "TOPIC")


def _load_spellings() -> Phrasebook[tuple[list[Word], bool]]:
    book: Phrasebook[tuple[list[Word], bool]] = Phrasebook()
    for name in ("spellings", "slips"):
        for heading, entry in entries(name):
            book.add(entry, (split(heading), name == "slips"))
    return book


def _load_senses() -> Phrasebook[Token]:
    book: Phrasebook[Token] = Phrasebook()
    tokens: dict[str, Token] = {}
    for name in FILES:
        for heading, entry in entries(name):
            if heading not in tokens:
                role, *values = heading.split()
                tokens[heading] = Token(
                    role,
                    frozenset(int(value) if value.isdigit() else fold(value) for value in values),
                )
            book.add(entry, tokens[heading])
    return book


SPELLINGS = _load_spellings()
SENSES = _load_senses()
VOCABULARY = frozenset(SPELLINGS.vocabulary | SENSES.vocabulary)


def look_up(words: list[Word]) -> list[Token]:
    """Fillers leave no token. Anything else that the lexicon lacks is UNKNOWN."""
    edge = Word(".", "")
    words = _respell([edge, *words, edge])
    line = [word.folded for word in words]
    tokens: list[Token] = []
    role = ""
    remark = False
    start = 1
    while start < len(line) - 1:
        length, token = SENSES.find(line, start, role) or (1, _stranger(line, start))
        if token.role != "FILLER":
            token = _noted(token, words[start : start + length])
            tokens.append(token.marked("remark") if remark else token)
            if (role, token.role) != ("ASK", "COMMA"):  # « dis-moi, messire, si… »
                role = token.role
        remark = "remark" in token.values or (remark and token.role in _LIGHT)
        start += length
    return tokens


def _respell(words: list[Word]) -> list[Word]:
    line = [word.folded for word in words]
    respelled = []
    start = 0
    while start < len(line):
        if found := SPELLINGS.find(line, start):
            length, (standard, slip) = found
            old = words[start : start + length]
            repaired = slip or any(word.repaired for word in old)
            respelled += [Word(word.folded, old[0].typed, repaired) for word in standard]
            start += length
        else:
            respelled.append(words[start])
            start += 1
    return respelled


def _stranger(line: list[str], start: int) -> Token:
    """A sign that we do not know is an ornament, unless it stands where a noun should."""
    word = line[start]
    if word in _PUNCTUATION_ROLES:
        return Token(_PUNCTUATION_ROLES[word])
    if word == "-":
        return Token("COMMA")
    if word[:1].isalnum() or (
        word > "\u2100" and line[start - 1] in ("un", "une", "des", "le", "ou")
    ):
        return Token("UNKNOWN")
    return Token("FILLER")


def _noted(token: Token, words: list[Word]) -> Token:
    first = words[0]
    marks = ["repaired"] if any(word.repaired for word in words) else []
    if token.role in _NOUNS and first.folded.endswith(("s", "x")):
        marks.append("plural")
    elif token.role == "NUM" and first.folded in _ARTICLES:
        marks.append("digit" if first.folded == "1" else "spelled")
    return Token(token.role, token.values, frozenset(marks), first.typed)
