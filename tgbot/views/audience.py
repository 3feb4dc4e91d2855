"""Where and when a message will be read."""

from typing import NamedTuple


class Audience(NamedTuple):
    now: float
    telegram_group: bool  # only replies and commands are sure to reach us there
    bot: str | None  # our username; None in a terminal

    def address(self, query: str) -> str | None:
        return self.bot and f"https://t.me/{self.bot}?{query}"
