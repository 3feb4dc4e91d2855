"""Text into words, with case, accents, apostrophes and spacing folded away."""

import re
import unicodedata
from collections.abc import Mapping

from msgspec import Struct

PUNCTUATION = (",", ".", "?", "!")

_INVISIBLE = re.compile("[\u00ad\u0300-\u036f\u200b-\u200f\u2060\u20e3\ufe00-\ufe0f\ufeff]")
_WORD = re.compile(
    r"""
      @\w+ | [:;]-?[pPdD]\b | (?<=\w)-(?=\w) | (?<=[^\W\d])\.(?=\w)
    | ['’‘ʼ`´°º]    # silent: mentions, smileys, joints
    | ( [nN][°º] | [^\W_ʼº]+ | [<>!=]= | =[<>] | <> | -> | <- | \S | \n )
    """,
    re.VERBOSE,
)
_SIGNS = {
    **dict.fromkeys(";:()*/–—", ","),
    **dict.fromkeys("\n…", "."),
    **dict.fromkeys("❓❔⁉⁇⁈¿", "?"),
    **dict.fromkeys("❗❕‼", "!"),
    **dict.fromkeys(("n°", "N°", "nº", "Nº"), "num"),
    "≠": "!=",
}


class Word(Struct, frozen=True, cache_hash=True, gc=False):
    folded: str
    typed: str
    repaired: bool = False


def split(text: str, elided: Mapping[str, str]) -> list[Word]:
    """`elided` gives the whole word for one that an apostrophe cuts short."""
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    words = map(_word, filter(None, _WORD.findall(text)))
    return [Word(elided[w.folded], w.typed) if w.folded in elided else w for w in words]


def _word(typed: str) -> Word:
    folded = _SIGNS.get(typed) or fold(typed)
    return Word(_SIGNS.get(folded, folded), typed)


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = _INVISIBLE.sub("", unicodedata.normalize("NFKD", text).casefold())
    return bare.replace("œ", "oe").replace("æ", "ae")
