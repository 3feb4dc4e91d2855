"""The grammar is the parser: each of its rules is needed, and word salad does not pass."""

from random import Random

import pytest

from grammar.ast import Ambiguous, Move, Obstacle, Question, Unclear
from grammar.language import load
from grammar.meaning import Meaning
from grammar.parser import Parser
from grammar.reader import read
from grammar.writer import state
from tests.grammar.labelled import NAMES, cases
from tests.grammar.test_arithmetic import MEANINGS

COMPOUND = {
    "y a un dragon mais pas de félon ?": "il y a au moins un dragon et il n'y a aucun félon",
    "un dragon sans trésor ?": "il y a au moins un dragon et il n'y a aucun trésor",
    "y a une carte du soir à gauche du dragon ?": "il y a une carte du soir à gauche d'un dragon",
    "le milieu et la droite ensemble font trois personnes ?": (
        "le total des protagonistes sur les cartes du centre et de droite fait 3"
    ),
    "a gauche c ni 1 felon ni le matin ?": (
        "la carte de gauche n'est pas un félon et la carte de gauche n'est pas du matin"
    ),
    "tt est du matin sauf la derniere ?": (
        "les cartes de gauche et du centre sont toutes deux du matin"
        " et la carte de droite n'est pas du matin"
    ),
    "que des trésors sauf au milieu ?": (
        "les cartes de gauche et de droite sont toutes deux des trésors"
        " et la carte du centre n'est pas un trésor"
    ),
    "toutes au même moment sauf la première ?": (
        "les cartes du centre et de droite sont du même moment et il y a une carte à gauche"
        " avec un moment différent de celui de toute autre carte au centre ou à droite"
    ),
    "un dragon s'il y a un trésor ?": "il n'y a aucun trésor ou il y a au moins un dragon",
    "y a un dragon seulement s'il y a un trésor ?": (
        "il n'y a aucun dragon ou il y a au moins un trésor"
    ),
    "un dragon à gauche, sauf s'il y a un trésor ?": (
        "la carte de gauche est un dragon ou il y a au moins un trésor"
    ),
    "un dragon ou un félon, mais pas les deux ?": (
        "soit il y a au moins un félon, soit il y a au moins un dragon, mais pas les deux"
    ),
    "un dragon à gauche ou un félon à droite, et un trésor ?": (
        "la carte de gauche est un dragon ou la carte de droite est un félon,"
        " et il y a au moins un trésor"
    ),
    "le dragon est avant le félon et après le trésor ?": (
        "il y a un dragon à gauche d'un félon et à droite d'un trésor"
    ),
    "un dragon avec un félon juste à sa gauche ?": "il y a un dragon juste après un félon",
    "tous les dragons sont du soir ?": "il y a un dragon du matin ou de midi",
    "gauche vaut le double de droite ?": (
        "il y a une carte à gauche avec deux fois plus de protagonistes que la carte de droite"
    ),
    "la plus grosse est à droite ?": "la carte de droite est parmi les plus peuplées",
    "à gauche un personnage ou deux ?": "la carte de gauche a un ou deux protagonistes",
    "y a un autre dragon ?": "il y a au moins deux cartes dragon",
    "c une donzelle je parie": "il y a au moins une donzelle",
}


@pytest.mark.parametrize(("text", "fact"), COMPOUND.items())
def test_no_half_of_a_line_is_dropped(text, fact):
    assert state(read(text).query, True) == fact


def test_every_rule_of_the_grammar_has_a_sentence(monkeypatch):
    lark, used, parse = load("fr").parser.lark, set(), Parser.parse

    def noting(parser, tokens, start):
        meant = parse(parser, tokens, start)
        tree = parser.tree(tuple(token.role for token in tokens), start)
        used.update(subtree.data for subtree in tree.iter_subtrees())
        return meant

    monkeypatch.setattr(Parser, "parse", noting)
    names = {rule.alias or rule.origin.name for rule in lark.rules}
    rules = {name for name in names if hasattr(Meaning, name)}
    labelled = (case["text"] for name in ("practice", "compound") for case in cases(name))
    for text in ["non, pas de dragon", *COMPOUND, *MEANINGS, *labelled]:
        if not rules <= used:
            read(text)
    assert rules - used == set()


def shuffled_questions_that_parse():
    """Of the questions of five words or more that are read, how many still are once shuffled."""
    rng = Random(1)
    texts = [case["text"] for name in NAMES for case in cases(name) if "after" not in case]
    tried = passed = 0
    for text in texts[::8]:
        words = text.replace("?", " ").split()
        if len(words) > 4 and isinstance(read(text), Question):
            rng.shuffle(words)
            tried += 1
            passed += isinstance(read(" ".join(words) + " ?"), Move | Ambiguous)
    return passed / tried


def test_few_questions_survive_a_shuffle_of_their_words():
    assert shuffled_questions_that_parse() < 0.2


@pytest.mark.parametrize(
    "text",
    [
        " et ".join(["un dragon à gauche", "un félon à droite", "un trésor au centre"] * 3) + " ?",
        " et ".join(["deux dragons", "deux félons", "deux trésors"] * 2) + " ?",
        "milieu, trésor, midi, 2, " * 19 + "?",
    ],
)
def test_a_question_beyond_the_limits_is_turned_down(text):
    reading = read(text)
    assert (type(reading), reading.obstacle) == (Unclear, Obstacle.TOO_COMPLEX)
