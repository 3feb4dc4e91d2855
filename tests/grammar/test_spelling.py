"""However a line is typed, it means the same or gets a question back."""

import random
import string
import unicodedata
from pathlib import Path

import pytest

from grammar.language import load
from grammar.words.folding import fold
from grammar.words.tokens import BLOCKERS, VALUES
from tests.grammar.labelled import cases, reading_of
from tests.grammar.meaning import MOVES, meaning

FRENCH = load("fr")
VOCABULARY = FRENCH.lexicon.vocabulary
SYSTEM_WORDS = Path("/usr/share/dict/french")

KEYBOARD = ("azertyuiop", "qsdfghjklm", "wxcvbn")

DISGUISES = {
    "capitals": str.upper,
    "no capitals": str.lower,
    "no accents": lambda text: "".join(fold(c) if c.isalpha() else c for c in text),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "curly apostrophes": lambda text: text.replace("'", "’"),
    "wide spacing": lambda text: f" {text} ".replace(" ", " \u00a0\t"),
    "tight punctuation": lambda text: text.replace(" ?", "?").replace(", ", ","),
}


@pytest.mark.parametrize("disguise", DISGUISES)
def test_case_accents_and_spacing_never_change_a_reading(disguise):
    for case in cases("practice"):
        disguised = DISGUISES[disguise](case["text"])
        assert meaning(reading_of(case, disguised)) == meaning(reading_of(case)), disguised


def mistype(word, rng):
    """A letter dropped or swapped, or the key beside it hit as well or instead."""
    at = rng.randrange(len(word) - 1)
    row = next((row for row in KEYBOARD if fold(word[at]) in row), KEYBOARD[0])
    key = row.find(fold(word[at]))
    letter = rng.choice(row[max(key - 1, 0) : key + 2])
    return rng.choice(
        [
            word[:at] + word[at + 1 :],
            word[:at] + letter + word[at:],
            word[:at] + letter + word[at + 1 :],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
        ]
    )


def typos(rng, each):
    """A slip that makes another of our words (« deux » into « des ») is another line."""
    for case in cases("practice"):
        reading = reading_of(case)
        if reading["act"] in MOVES and case["style"] != "typos":
            words = case["text"].split()
            spots = [at for at, word in enumerate(words) if word.isalpha() and len(word) > 2]
            for at in rng.choices(spots, k=each) if spots else ():
                typo = mistype(words[at], rng)
                if fold(typo) not in VOCABULARY:
                    yield case, reading, " ".join([*words[:at], typo, *words[at + 1 :]])


def test_one_typo_gives_the_same_reading_or_a_question_back():
    for case, reading, text in typos(random.Random(1), each=6):
        got = reading_of(case, text)
        confirmed = got["act"] == "claim" and not got.get("sure")
        assert got["act"] not in MOVES or confirmed or meaning(got) == meaning(reading), text


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("dargon", "dragon"),
        ("gaiche", "gauche"),
        ("phélon", "felon"),
        ("soiiiir", "soir"),
        ("undragon", "un dragon"),
        ("1ou2", "1 ou 2"),
        ("don zelle", "donzelle"),
    ],
)
def test_a_typo_is_repaired(typed, meant):
    assert " ".join(word.folded for word in FRENCH.words(typed)) == meant


def game_words_in(text):
    roles = {token.role for token in FRENCH.lexicon.look_up(FRENCH.words(text))}
    return set() if roles & BLOCKERS else roles & VALUES


@pytest.mark.parametrize("text", ["soin", "marin", "droit de", "melon", "ventre", "gazelle"])
def test_a_real_word_is_left_alone(text):
    assert not game_words_in(text)


@pytest.mark.skipif(not SYSTEM_WORDS.exists(), reason="needs Debian's wfrench")
def test_no_word_of_an_independent_list_is_repaired_into_a_game_word():
    words = set(fold(SYSTEM_WORDS.read_text("utf-8")).split()) - FRENCH.repairer.real - VOCABULARY
    near = {
        core[:at] + letter + core[at + dropped :]
        for core in FRENCH.lexicon.files.listed("repairs")["CORE"]
        for at in range(len(core) + 1)
        for letter in ("", *string.ascii_lowercase)
        for dropped in (0, 1)
    }
    sample = random.Random(1).sample(sorted(filter(str.isalpha, words)), 2000)
    assert sorted(filter(game_words_in, [*near & words, *sample])) == []
