import pytest

from grammar.as_json import parse_line
from grammar.ast import Obstacle, Question, Unclear
from grammar.reader import read
from grammar.writer import write

LINKED = "le dragon est avant le félon ?"


@pytest.fixture
def meant(monkeypatch):
    """What LINKED means. From then on no shape is safe."""
    question = read(LINKED)
    monkeypatch.setattr("grammar.shapes._safe", frozenset)
    return question


def test_an_unproven_shape_is_offered_instead_of_played(meant):
    assert read(LINKED) == Unclear(Obstacle.UNSURE, offers=(meant,))


def test_our_own_wording_is_safe_in_any_shape(meant):
    assert read(write(meant)) == meant


@pytest.mark.parametrize("text", ["2 cartes du soir ?", "y a un dragon et y a un 3 à gauche ?"])
def test_plain_questions_need_no_proof(meant, text):
    assert isinstance(read(text), Question)


def test_a_previous_question_was_confirmed(meant):
    line = '{"text": "et à droite ?", "after": "à gauche c\'est tout sauf un dragon ?"}'
    assert parse_line(line)["positions"] == ["droite"]
    assert parse_line("à gauche c'est tout sauf un dragon ?")["obstacle"] == "unsure"
