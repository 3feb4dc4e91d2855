"""The notation of the marker rules, held to Python's regular expressions where they overlap."""

import re
from random import Random

import pytest

from grammar.folders import HOME
from grammar.rulebook import Rulebook, rules
from grammar.words.tokens import Line, R, Token

ROLES = {"k": R.KIND, "m": R.MOMENT, "n": R.NUM}
ITEMS = {"KIND": "k", "MOMENT": "m", "NUM": "n", "KIND/NUM": "[kn]", "~KIND/^": "[mn]", "_": "."}


def line_of(letters):
    return Line(Token(ROLES[letter], typed=f"word {at}") for at, letter in enumerate(letters))


def pattern(rng, length):
    items = [(rng.choice(list(ITEMS)), rng.choice(["", "", *"?*+"])) for _ in range(length)]
    return [item + times for item, times in items], [ITEMS[item] + times for item, times in items]


def test_a_target_takes_the_tokens_that_a_regular_expression_would():
    rng, changed = Random(0), 0
    for _ in range(300):
        (one, two, ahead), (a, b, c) = pattern(rng, 3)
        book = Rulebook([("pass", f"{one} KIND {two} {{{ahead}}} -> 3 1")])
        for _ in range(10):
            letters = "".join(rng.choices("kmn", k=rng.randrange(9)))
            expected = re.sub(f"({a})k({b})(?={c})", r"\2\1", letters)
            assert book.rewrite("pass", line_of(letters)).roles == line_of(expected).roles
            changed += expected != letters
    assert changed > 500


def test_a_condition_finds_what_a_regular_expression_would():
    rng = Random(0)
    for _ in range(300):
        items, expression = pattern(rng, rng.randint(2, 4))
        whole = " ".join(items)
        book = Rulebook([("any", f"yes if {whole}"), ("all", f"yes if ^ {whole} ^")])
        for _ in range(10):
            letters = "".join(rng.choices("kmn", k=rng.randint(1, 6)))
            for heading, find in ("any", re.search), ("all", re.fullmatch):
                found = find("".join(expression), letters)
                assert bool(book.verdict(heading, line_of(letters))) == bool(found), whole


def test_the_left_context_is_what_the_pass_has_made_of_the_line():
    book = Rulebook([("pass", "{KIND} NUM -> 1=KIND")])
    assert book.rewrite("pass", line_of("nknnm")).roles == line_of("nkkkm").roles


def test_flags_and_marks_choose_between_verdicts():
    texts = ["a if KIND.old.big!red", "b if loud, not NUM", "c if only KIND", "d"]
    book = Rulebook(("judge", text) for text in texts)

    def verdict(*marks, flags=(), more=""):
        return book.verdict(
            "judge", Line([Token(R.KIND).marked(*marks), *line_of(more).tokens]), flags
        )

    assert verdict("old", "big") == "a"
    assert verdict("old") == verdict("old", "big", "red") == "c"
    assert verdict(flags=["loud"]) == "b"
    assert verdict(flags=["loud"], more="n") == "d"


def test_a_mistake_in_a_rule_is_named():
    with pytest.raises(ValueError, match="DARGON"):
        Rulebook([("pass", "DARGON -> 1")])


@pytest.mark.parametrize("language", ["fr", "en"])
def test_no_rule_gives_up_before_the_reader_can_refuse_the_line(language):
    early = [text for heading, text in rules(HOME / language) if heading in ("settle", "cut")]
    assert early
    assert [text for text in early if "FAIL" in text] == []
