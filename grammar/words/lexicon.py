"""Words into tokens: standard spelling first, then the role and value of each phrase."""

from collections.abc import Mapping
from functools import cache, lru_cache, partial
from pathlib import Path

import msgspec

from grammar.words.folding import PUNCTUATION, Word, split
from grammar.words.phrasebook import Phrasebook, WordFiles
from grammar.words.tokens import ARTICLES, BLOCKERS, PARTICLES, R, Token

FILES = ("cards", "logic", "acts", "fillers", "verbs")

_SIGNS = {**dict(zip(PUNCTUATION, (R.COMMA, R.STOP, R.QUERY, R.BANG), strict=True)), "-": R.COMMA}
_LIGHT = PARTICLES | {R.FILLER, R.COMMA, R.NUM}
_NOUNS = frozenset({R.KIND, R.MOMENT, R.CARD, R.TOPIC})
_AWAITS_A_NOUN = ARTICLES | {R.NUM, R.OR}
_PICTURES = "\u2100"
_EDGE = Word(".", "")
_UNKNOWN_PICTURE = Token(R.UNKNOWN, marks=frozenset({"picture"}))


class Spelling(msgspec.Struct):
    """A language's `spelling.toml`."""

    dictionary: str
    """The name of its table in pyspellchecker."""
    keyboard: tuple[str, ...]
    elided: Mapping[str, str]
    plural_endings: tuple[str, ...]
    verb_endings: tuple[str, ...]
    """As typed. A strange word that ends so may be taken for a verb."""
    sounds: tuple[tuple[str, str], ...]
    """Patterns and their replacements, which in turn reduce a word to its rough sound."""


class Lexicon:
    def __init__(self, folder: Path) -> None:
        spelling = msgspec.toml.decode((folder / "spelling.toml").read_bytes(), type=Spelling)
        self.spelling, self.files = spelling, WordFiles(folder / "words", spelling.elided)
        self._split = lru_cache(maxsize=8192)(partial(split, elided=spelling.elided))
        spellings = [
            (entry, (self.split(heading), name == "slips"))
            for name in ("spellings", "slips")
            for heading, entry in self.files.entries(name)
        ]
        senses = [(entry, _token(h)) for name in FILES for h, entry in self.files.entries(name)]
        self._spellings, self._senses = Phrasebook.of(spellings), Phrasebook.of(senses)
        self._noted = lru_cache(maxsize=8192)(self._note)
        self.vocabulary = frozenset(w for entry, _ in (*spellings, *senses) for w in entry.words)

    def split(self, text: str) -> list[Word]:
        return [word for chunk in text.split(" ") for word in self._split(chunk)]

    def look_up(self, words: list[Word]) -> list[Token]:
        """Fillers leave no token. Any other word that the lexicon lacks is UNKNOWN."""
        line = self._line(words := [_EDGE, *words, _EDGE])
        if (respelled := self._respell(words, line)) is not words:
            line = self._line(words := respelled)
        tokens: list[Token] = []
        role, filler, ask, remark, start = R.END, R.FILLER, R.ASK, False, 1
        while start < len(line) - 1:
            length, token = self._senses.find(line, start, role) or (1, _stranger(line[start]))
            if words[start].folded != line[start] and role in _AWAITS_A_NOUN:
                noun = role is not R.NUM or (1 in tokens[-1].values and not tokens[-1].has("digit"))
                token = _UNKNOWN_PICTURE if noun else token
            if token.role is not filler:
                tokens.append(self._noted(token, tuple(words[start : start + length]), remark))
                if role is not ask or token.role is not R.COMMA:  # "tell me, sir, if…"
                    role = token.role
            elif role in PARTICLES or role is R.NUM:
                tokens[-1] = tokens[-1].marked("filled")  # its noun may have been this filler
            remark = "remark" in token.values or (remark and token.role in _LIGHT)
            start += length
        return tokens

    def _line(self, words: list[Word]) -> list[str]:
        """A picture that we do not know parts clauses, as a comma does."""
        line = [word.folded for word in words]
        if max(line) < _PICTURES:
            return line
        known = self.vocabulary
        return ["," if _is_picture(word) and word not in known else word for word in line]

    def _respell(self, words: list[Word], line: list[str]) -> list[Word]:
        respelled: list[Word] = []
        done = 0
        for start in self._spellings.starts(line):
            if start >= done and (found := self._spellings.find(line, start)):
                length, (standard, slip) = found
                old = words[start : start + length]
                repaired = slip or any(word.repaired for word in old)
                respelled += words[done:start]
                respelled += [Word(word.folded, old[0].typed, repaired) for word in standard]
                done = start + length
        return respelled + words[done:] if done else words

    def _note(self, token: Token, words: tuple[Word, ...], remark: bool) -> Token:
        first = words[0]
        marks = [*token.marks, "remark"] if remark else [*token.marks]
        if first.repaired or (len(words) > 1 and any(word.repaired for word in words)):
            marks.append("repaired")
        if token.role in _NOUNS and first.folded.endswith(self.spelling.plural_endings):
            marks.append("plural")
        elif first.folded.isdigit():
            marks.append("digit")
        elif token.role is R.UNKNOWN and first.typed.istitle():
            marks.append("name")
        elif token.role is R.UNKNOWN and first.typed.endswith(self.spelling.verb_endings):
            marks.append("conjugated")
        elif first.typed == "/":
            marks.append("slash")
        elif token.role is R.COMMA and first.typed not in ",;/*-":
            marks.append("strong")  # a colon, a bracket, a dash or an emoji
        typed = first.typed
        if token.role in BLOCKERS:  # it may be named to the player, so it is kept whole
            typed = " ".join(dict.fromkeys(word.typed for word in words))
        return Token(token.role, token.values, frozenset(marks), typed)


@cache
def _token(heading: str) -> Token:
    role, *values = heading.split()
    meant = frozenset(int(v) if v.isdigit() else v for v in values if v[0] != "+")
    return Token(R(role), meant, frozenset(value[1:] for value in values if value[0] == "+"))


def _stranger(word: str) -> Token:
    if word[:1].isalnum():
        return Token(R.UNKNOWN)
    return Token(_SIGNS.get(word) or (R.COMMA if _is_picture(word) else R.FILLER))


def _is_picture(word: str) -> bool:
    return word > _PICTURES and word.isprintable() and not word.isalnum()
