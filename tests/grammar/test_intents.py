"""Table talk. The lines of `talk.jsonl` are model-written and model-labelled."""

import json
from collections import Counter
from pathlib import Path

import pytest

from grammar.ast import Chatter, Move
from grammar.intents import QUESTIONS, Intent, guess_intent, read_intent
from grammar.reader import read

LINES = [json.loads(line) for line in Path(__file__).with_name("talk.jsonl").open(encoding="utf-8")]


def heard(text, language):
    """As in a reply to the herald."""
    reading = read(text, None, language)
    if isinstance(reading, Move):
        return "move"
    found = read_intent(text, language)
    if isinstance(reading, Chatter) and found in (None, Intent.GREETING):
        return guess_intent(text, language) or found
    return found


def score(lines):
    tally = Counter()
    for line in lines:
        found = heard(line["text"], line["language"])
        sort = "banter" if line["intent"] == "banter" else "questions"
        tally[sort] += 1
        tally[f"{sort} answered"] += (
            found in QUESTIONS if sort == "banter" else found == line["intent"]
        )
        tally["moves"] += found == "move"
    return tally


@pytest.mark.parametrize("language", ["fr", "en"])
def test_questions_about_the_game_are_answered_and_banter_is_not(language):
    tally = score(line for line in LINES if line["language"] == language)
    assert tally["questions answered"] >= 0.9 * tally["questions"] > 200
    assert tally["banter answered"] <= 0.05 * tally["banter"]
    assert tally["moves"] == 0


@pytest.mark.parametrize(
    "text", ["annuel", "anniule le match", "on te crois pas", "moi non", "je m'en souviens plus"]
)
def test_nothing_that_acts_is_guessed(text):
    assert heard(text, "fr") in (None, *QUESTIONS)
