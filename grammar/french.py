"""What is known of French as a whole: which words exist, and how they sound."""

import gzip
import re
import unicodedata
from importlib.resources import files

from grammar.phrasebook import listed

_SOUNDS = [
    (re.compile(spelling), sound)
    for spelling, sound in (
        ("ph", "f"),
        ("(?<![cs])h", ""),
        ("e?au", "o"),
        ("qu?|c(?=[aoulr])", "k"),
        ("c(?=[ei])|z", "s"),
        ("sh", "ch"),
        ("o[iy]|wa|ou?a", "wa"),
        ("[ae]in|(?<=[a-z]{2})1", "in"),
        ("[ae][nm](?![aeiou])", "an"),
        ("[ae]i", "e"),
        ("y", "i"),
        (r"(\w)\1", r"\1"),
        (r"(?<=\w{3})(e?[sx]?|[dt]s?)\b", ""),
    )
]


def _load_words() -> frozenset[str]:
    """The keys of pyspellchecker's French table. Its own loader takes several times as long."""
    table = gzip.decompress((files("spellchecker") / "resources" / "fr.json.gz").read_bytes())
    text = unicodedata.normalize("NFD", table.decode().replace("œ", "oe"))
    words = text.encode("ascii", "ignore").decode().split('"')[1::2]
    return frozenset([*words, *listed("repairs")["FRENCH"]])


FRENCH = _load_words()


def sounds(words: list[str]) -> list[str]:
    """A rough sound for each folded word, the same for « hazar » and « hasard »."""
    text = " ".join(words)
    for spelling, sound in _SOUNDS:
        text = spelling.sub(sound, text)
    return text.split(" ")
