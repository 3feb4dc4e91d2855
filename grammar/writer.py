"""Meaning back into words. Whatever `write` says, the reader reads as the same meaning."""

from functools import cache
from importlib import import_module
from typing import Protocol, cast

from grammar.ast import Kind, Moment, Move, Position, Query
from grammar.packages import package_of

Value = Position | Kind | Moment | int


class _Writer(Protocol):
    """A language's `writer.py`."""

    def write(self, move: Move) -> str: ...
    def state(self, query: Query, answer: bool) -> str: ...
    def name_card(self, kind: Kind, moment: Moment, number: int) -> str: ...
    def name_position(self, position: Position) -> str: ...
    def name_value(self, value: Value) -> str: ...


def write(move: Move, language: str = "fr") -> str:
    """A whole sentence, as a player would say it."""
    return _writer(language).write(move)


def state(query: Query, answer: bool, language: str = "fr") -> str:
    """The fact that an answer establishes, as a lower-case clause with no final stop."""
    return _writer(language).state(query, answer)


def name_card(kind: Kind, moment: Moment, number: int, language: str = "fr") -> str:
    return _writer(language).name_card(kind, moment, number)


def name_position(position: Position, language: str = "fr") -> str:
    return _writer(language).name_position(position)


def name_value(value: Value, language: str = "fr") -> str:
    return _writer(language).name_value(value)


@cache
def _writer(language: str) -> _Writer:
    return cast(_Writer, import_module(f"{package_of(language)}.writer"))
