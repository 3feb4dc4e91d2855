"""The JSON that `cacochymes parse` reads and prints."""

import json

import msgspec

from grammar.ast import Ambiguous, Claim, Draw, Open, Pass, Question, Reading, Unclear
from grammar.reader import read
from grammar.writer import write


def to_json(reading: Reading) -> dict[str, object]:
    fields: dict[str, object] = msgspec.json.decode(msgspec.json.encode(reading))
    match reading:
        case Question(query):
            fields = {"act": "question", **msgspec.json.decode(msgspec.json.encode(query))}
        case Ambiguous(readings):
            fields["readings"] = [to_json(move) for move in readings]
        case Open(offers) | Unclear(offers=offers):
            fields["offers"] = [to_json(move) for move in offers]
    if isinstance(reading, Question | Claim | Draw | Pass):
        fields["french"] = write(reading)
    return fields


def parse_line(line: str) -> dict[str, object]:
    """Reads `{"text": …, "after": …}`. A line that is no JSON object is the text itself."""
    line = line.removeprefix("\ufeff").rstrip("\r\n")
    try:
        request = json.loads(line) if line.lstrip().startswith("{") else None
    except (ValueError, RecursionError):
        request = None
    if not isinstance(request, dict):
        return to_json(read(line))
    text, after = request.get("text"), request.get("after")
    previous = read(after) if isinstance(after, str) else None
    query = previous.query if isinstance(previous, Question) else None
    return to_json(read(text if isinstance(text, str) else "", query))
