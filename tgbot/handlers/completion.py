"""A line typed while a claim is being put together. Nothing here plays a move."""

from msgspec.structs import replace

from grammar.ast import Claim, Count, Question
from grammar.reader import read, read_values
from tgbot.views.menus import CLAIM_FIELDS


def completed(claim: Claim, text: str, language: str) -> Claim | None:
    """The claim with what this line adds or corrects, or None if it is about something else."""
    card = Count(*(tuple(filter(None, [getattr(claim, field)])) for field in CLAIM_FIELDS))
    match read_values(text, language) or read(text, card, language):
        case Claim(sure=False) as values:
            given = {field: value for field in CLAIM_FIELDS if (value := getattr(values, field))}
        case Question(Count(counts=()) as query) if "?" not in text and claim != Claim():
            # « y en a trois » reads as a question, but here it is the number we asked for.
            said = [
                (field, value) for field in CLAIM_FIELDS for value in getattr(query, f"{field}s")
            ]
            given = dict(said)
            if len(given) < len(said) or any(getattr(claim, f) not in (None, v) for f, v in said):
                return None
        case _:
            return None
    return replace(claim, **given)
