"""Text into words, with case, accents, apostrophes and spacing folded away."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

PUNCTUATION = (",", ".", "?", "!")

_INVISIBLE = re.compile("[\u00ad\u0300-\u036f\u200b-\u200f\u2060\u20e3\ufe00-\ufe0f\ufeff]")
_WORD = re.compile(
    r"""
      @\w+ | [:;]-?[pPdD]\b | (?<=\w)-(?=\w) | (?<=[^\W\d])\.(?=\w)
    | ['’‘ʼ`´°º]    # silent: mentions, smileys, joints
    | ( [^\W_ʼº]+ | [<>!=]= | =[<>] | <> | -> | <- | \S | \n )
    """,
    re.VERBOSE,
)
_SIGNS = {
    **dict.fromkeys(";:()*/–—", ","),
    **dict.fromkeys("\n…", "."),
    **dict.fromkeys("❓❔⁉⁇⁈¿", "?"),
    **dict.fromkeys("❗❕‼", "!"),
    "≠": "!=",
}


class Word(NamedTuple):
    folded: str
    typed: str
    repaired: bool = False


def split(text: str, elided: Mapping[str, str]) -> list[Word]:
    """`elided` gives the whole word for one that an apostrophe cuts short."""
    if not text.isascii():
        text = _INVISIBLE.sub("", unicodedata.normalize("NFC", text))
    words = []
    for typed in _WORD.findall(text):
        if typed:
            folded = _SIGNS.get(typed) or fold(typed)
            words.append(Word(elided.get(folded) or _SIGNS.get(folded, folded), typed))
    return words


def fold(text: str) -> str:
    if text.isascii():
        return text.lower()
    bare = _INVISIBLE.sub("", unicodedata.normalize("NFKD", text).casefold())
    return bare.replace("œ", "oe").replace("æ", "ae")
