"""The notebook's figures."""

from fractions import Fraction

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS, Attribute, Kind, Moment
from tgbot.bots.outlook import Outlook
from tgbot.rules.game import Game
from tgbot.rules.hands import having

Value = Kind | Moment | int

_VALUES: tuple[tuple[Value, ...], ...] = KINDS, MOMENTS, NUMBERS


def odds(game: Game) -> tuple[dict[Value, Fraction], ...]:
    """For each position, the exact chance of every kind, moment and number, zeros included."""
    outlook = Outlook.of(game)
    return tuple(
        {
            value: outlook.chance(having(position, attribute, value))
            for attribute, values in zip(Attribute, _VALUES, strict=True)
            for value in values
        }
        for position in POSITIONS
    )
