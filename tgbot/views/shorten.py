"""Keeping a list within its share of a message, whose limit is 4,096 characters."""

from collections.abc import Sequence

from tgbot.views.message import length


def first_that_fit(items: Sequence[str], room: int) -> list[str]:
    """With an ellipsis in place of the rest."""
    if sum(2 * len(item) + 3 for item in items) <= room:  # even if all were emoji
        return list(items)
    for index, item in enumerate(items):
        room -= length(item) + 3  # and a separator
        if room < 0:
            return [*items[:index], "…"]
    return list(items)


def last_that_fit(items: Sequence[str], room: int) -> list[str]:
    return first_that_fit(items[::-1], room)[::-1]
