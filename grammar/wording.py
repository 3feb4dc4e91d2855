"""Fills in a language's `wording.toml`. The notation is in docs/grammar.md."""

import re
import tomllib
from collections.abc import Iterator
from enum import IntEnum
from string import Formatter
from typing import Any

from msgspec.structs import asdict

from grammar.ast import Cards, Measure
from grammar.folders import folder_of

_MOODS, _NUMBERS = re.compile(r"\[(.*?)\]"), re.compile(r"<(.*?)>")


class Mood(IntEnum):
    ASKED, AFFIRMED, DENIED = range(3)


class Wording(Formatter):
    def __init__(self, language: str) -> None:
        self._entries = tomllib.loads((folder_of(language) / "wording.toml").read_text("utf-8"))
        self._fixes = [(re.compile(old), new) for old, new in self._entries["fixes"]]

    def say(
        self,
        name: str,
        /,
        *cases: object,
        mood: Mood = Mood.AFFIRMED,
        one: bool = False,
        **parts: Any,
    ) -> str:
        """The entry for the first of these cases that it has. `one` picks the singular."""
        entry = self._entries[name]
        if isinstance(entry, dict):
            entry = next(entry[case] for case in (*map(str, cases), "other") if case in entry)
        entry = _NUMBERS.sub(lambda found: found[1].split("|")[not one], entry)
        entry = _MOODS.sub(lambda found: found[1].split("|")[mood], entry)
        return self.format(entry, agreeing="one" * one, **parts).strip()

    def format_field(self, value: Any, style: str) -> str:
        """`{value:style}` is the entry `style`, in the case that fits the value."""
        name, _, option = style.partition(",")
        match value:
            case _ if not style:
                return str(value)
            case Cards(_, kinds, moments, numbers):
                comma = "," * (len(kinds) > 1 and bool(moments or numbers))
                parts: dict[str, Any] = asdict(value) | {"cards": value, "comma": comma}
                return self.say(name, *cases_of(value), one=option == "one", **parts)
            case Measure(unit, cards, ranks, times):
                cases = f"times {times}", "".join(map(str, ranks)), unit
                once = Measure(unit, cards, ranks)
                return self.say(name, *cases, cards=cards, ranks=ranks, measure=once)
            case tuple() if "{all" in self._entries[name]:
                return self.say(name, one=value == (1,), all=value) if value else ""
            case tuple():
                items = [self.format_field(item, name) for item in value]
                items = [", ".join(items[:-1]), items[-1]] if items[2:] and not option else items
                return f" {self.say(option or 'or')} ".join(items)
        return "" if value is None else self.say(name, value, value=value)

    def polished(self, text: str) -> str:
        """With its elisions and agreements."""
        text = " ".join(text.split()).replace(" ,", ",")
        for old, new in self._fixes:
            text = old.sub(new, text)
        return text


def cases_of(cards: Cards) -> Iterator[str]:
    """What a description is, from the most precise."""
    if not (cards.kinds or cards.moments or cards.numbers or cards.extreme):
        yield f"{len(cards.positions)} places"
        yield "blank"
    if len(cards.kinds) == 1:
        yield "kind"
    if cards.kinds:
        yield "kinds"
    elif bool(cards.moments) != bool(cards.numbers):
        yield "moments" if cards.moments else "numbers"
