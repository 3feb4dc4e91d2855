"""The JSON that `cacochymes parse` reads and prints."""

import json
from collections.abc import Callable

import msgspec

from grammar.ast import (
    Ambiguous,
    Claim,
    Draw,
    Obstacle,
    Open,
    Pass,
    Query,
    Question,
    Reading,
    Unclear,
)
from grammar.reader import read
from grammar.writer import write

Truth = Callable[[Query], str]


def to_json(
    reading: Reading, language: str = "fr", truth: Truth | None = None
) -> dict[str, object]:
    """A move is restated under `french`; in another language, under `text` as well."""
    fields: dict[str, object] = msgspec.json.decode(msgspec.json.encode(reading))
    match reading:
        case Question(query):
            fields = {"act": "question", **msgspec.json.decode(msgspec.json.encode(query))}
            if truth:
                fields["truth"] = truth(query)
        case Ambiguous(readings):
            fields["readings"] = [to_json(move, language, truth) for move in readings]
        case Open(offers) | Unclear(offers=offers):
            fields["offers"] = [to_json(move, language, truth) for move in offers]
    if isinstance(reading, Question | Claim | Draw | Pass):
        fields["french"] = write(reading)
        if language != "fr":
            fields["text"] = write(reading, language)
    return fields


def parse_line(line: str, language: str = "fr", truth: Truth | None = None) -> dict[str, object]:
    """Reads `{"text": …, "after": …, "language": …}`. Any other line is the text itself.

    Raises `UnknownLanguage`.
    """
    line = line.removeprefix("\ufeff").rstrip("\r\n")
    try:
        request = json.loads(line) if line.lstrip().startswith("{") else None
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        request = {"text": line}
    if request.get("language") is not None:
        language = request["language"] if isinstance(request["language"], str) else "?"
    text, after = request.get("text"), request.get("after")
    previous = read(after, None, language) if isinstance(after, str) else None
    if isinstance(previous, Unclear) and previous.obstacle is Obstacle.UNSURE:
        previous = previous.offers[0]  # it was played, so it was confirmed
    query = previous.query if isinstance(previous, Question) else None
    return to_json(read(text if isinstance(text, str) else "", query, language), language, truth)
