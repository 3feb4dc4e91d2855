import json

import pytest

from grammar.as_json import parse_line

DRAGON = {"act": "question", "form": "count", "kinds": ["dragon"], "french": "Y a-t-il un dragon ?"}


@pytest.mark.parametrize(
    "line",
    [
        '{"text": "ya un dragon"}\n',
        '\ufeff{"text": "ya un dragon", "after": null}\r\n',
        '{"text": "ya un dragon", "after": ["gauche"]}',
        '{"text": "et un dragon ?", "after": "ya un félon ?"}',
        "ya un dragon\r\n",
    ],
)
def test_a_line_is_an_object_or_the_text_itself(line):
    assert parse_line(line) == DRAGON


@pytest.mark.parametrize(
    "line",
    [
        "",
        "\n",
        "{}",
        '{"text": 3}',
        '{"text": "\\ud800"}',
        '{"text": "y a un dragon \\ud83d vert ?"}',
        "un dragon \udcff vert ?",
        '{"text": ' + "9" * 5000 + "}",
        '{"a":' * 100_000,
        "[" * 100_000,
    ],
    ids=range(10),
)
def test_bad_input_is_no_move_and_can_be_printed(line):
    reading = parse_line(line)
    assert reading["act"] in ("chatter", "unclear")
    json.dumps(reading, ensure_ascii=False).encode()


def test_a_refusal_carries_its_word_and_its_offers():
    assert parse_line("le dragon est vert ?") == {
        "act": "unclear",
        "obstacle": "word",
        "word": "vert",
        "offers": [DRAGON],
    }
    assert [move["act"] for move in parse_line("2 dragons ?")["readings"]] == ["question"] * 2
