"""Messages as terminal text, and buttons as numbered choices."""

import os
import re
import sys

from tgbot.chat.outbox import Outgoing
from tgbot.views.message import plain

_STYLES = {"b": "1", "i": "3", "a": "1;33", "code": "36"}
_STYLED = re.compile(r"<(b|i|a|code)\b[^>]*>(.*?)</\1>", re.DOTALL)


class Screen:
    """The terminal's Messenger. It shows one chat, so a hand sent in private stays unseen."""

    def __init__(self, chat: int) -> None:
        self._chat = chat
        self._colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
        self.choices: list[str] = []
        self._answered = True

    def answered(self) -> None:
        """The player has typed: the next buttons shown replace the old ones."""
        self._answered = True

    def show(self, text: str) -> None:
        if self._colour:
            text = _STYLED.sub(lambda tag: self._paint(_STYLES[tag[1]], tag[2]), text)
        print(plain(text))

    async def prepare(self, outgoing: Outgoing) -> None:
        """A picture's caption says the same, so none is drawn."""

    async def send(self, chat: int, outgoing: Outgoing) -> int:
        if chat != self._chat:
            return 0
        self.show(outgoing.message.text)
        if outgoing.message.keyboard and self._answered:
            self.choices, self._answered = [], False
        for row in outgoing.message.keyboard:
            if numbered := [
                self._offer(button.label, button.data) for button in row if button.data
            ]:
                print("  " + "  ".join(numbered))
        print()
        return 0

    async def pin(self, chat: int, message: int, previous: int | None) -> None:
        """A terminal has nowhere to pin."""

    async def is_admin(self, chat: int, user: int) -> bool:
        return True

    def _offer(self, label: str, data: str) -> str:
        self.choices.append(data)
        return f"{self._paint('36', f'[{len(self.choices)}]')} {label}"

    def _paint(self, style: str, text: str) -> str:
        return f"\x1b[{style}m{text}\x1b[0m" if self._colour else text
