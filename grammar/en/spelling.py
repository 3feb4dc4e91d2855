"""How English is typed, and mistyped."""

from grammar.words.lexicon import Spelling

SPELLING = Spelling(
    dictionary="en",
    keyboard=("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    elided={},
    plural_endings=("s",),
    verb_endings=("ing", "eth"),
    sounds=(
        ("ph", "f"),
        ("igh", "i"),
        ("wh", "w"),
        ("ck|c(?=[aoulr])", "k"),
        ("c(?=[eiy])|z", "s"),
        ("ea", "e"),
        ("ou?r|ur", "er"),
        ("y", "i"),
        (r"(?<=\w{3})(ai|ia|[aeiou])(?=[lnm])", "e"),
        (r"(\w)\1", r"\1"),
        (r"(?<=\w{3})e\b", ""),
    ),
)
