"""How French is typed, and mistyped."""

from grammar.words.lexicon import Spelling

SPELLING = Spelling(
    dictionary="fr",
    keyboard=("azertyuiop", "qsdfghjklm", "wxcvbn"),
    elided={"d": "de", "j": "je", "qu": "que"},
    plural_endings=("s", "x"),
    verb_endings=(
        "é",
        "és",
        "ée",
        "ées",
        "ait",
        "aient",
        "èrent",
        "âmes",
        "îmes",
        "isse",
        "it",
        "ut",
    ),
    sounds=(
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
    ),
)
