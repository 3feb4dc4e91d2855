"""The grammar's writer, in the present language."""

from functools import lru_cache

from grammar import writer
from grammar.ast import Kind, Moment, Move, Position, Query
from tgbot.locales.catalogue import language
from tgbot.rules.cards import Card

# A move is stated at least twice, as an answer and as a memory, and most questions are common ones.
_state = lru_cache(maxsize=4096)(writer.state)


def write(move: Move) -> str:
    return writer.write(move, language())


def state(query: Query, answer: bool) -> str:
    return _state(query, answer, language())


def card(face: Card) -> str:
    return writer.name_card(face.kind, face.moment, face.number, language())


def name_position(position: Position) -> str:
    return writer.name_position(position, language())


def name_value(value: Position | Kind | Moment | int) -> str:
    return writer.name_value(value, language())
