"""`cacochymes play`: read a line, hand it to the table, print what it says."""

import asyncio
import html
import secrets
import sys
from contextlib import suppress
from pathlib import Path
from random import Random

from storage.connect import open_store
from storage.sqlite import SqliteStore
from storage.store import Store
from tgbot.settings import SetupError
from tgbot.table.codec import Unreadable
from tgbot.table.inputs import Line, Person, Press
from tgbot.table.options import fold
from tgbot.table.ports import Clock
from tgbot.table.show import waiting_for
from tgbot.table.tables import Tables
from tgbot.terminal.screen import Screen
from tgbot.views import guide


class Sitting:
    """One person alone, or several who share the keyboard."""

    def __init__(self, store: Store, names: list[str], chance: Random) -> None:
        self.people = [Person(seat, name) for seat, name in enumerate(names or ["Perceval"], 1)]
        self.chat = -1 if names else 1
        self.screen = Screen(self.chat)
        self.tables = Tables(store, self.screen, Clock(), chance, worker="terminal")

    async def open(self, words: str) -> None:
        first, *others = self.people
        self.screen.show(guide.terminal(shared=bool(others)))
        resumed = not words and (await self.tables.ledger.read(self.chat)).record.running
        command = (
            "/table" if resumed else f"/partie sans-sablier {words}" if others else f"/solo {words}"
        )
        await self.tables.handle(self.chat, Line(by=first, text=command))
        if others and (await self.tables.ledger.read(self.chat)).record.running:
            for other in others:
                await self.tables.handle(self.chat, Line(by=other, text="/rejoindre"))
            await self.tables.handle(self.chat, Line(by=first, text="/lancer"))
        await self.tables.idle()

    async def awaited(self) -> Person:
        game = (await self.tables.ledger.read(self.chat)).record.game
        waiting = waiting_for(game) if game else []
        return next((person for person in self.people if person.id in waiting), self.people[0])

    async def type(self, who: Person, text: str) -> None:
        """« Name: words » speaks for somebody else, and a bare number is a choice."""
        name, colon, rest = text.partition(":")
        for person in self.people:
            if colon and fold(person.name) == fold(name.strip()):
                who, text = person, rest.strip()
        choices = {str(number): data for number, data in enumerate(self.screen.choices, 1)}
        self.screen.answered()
        said = Press(by=who, data=choices[text]) if text in choices else Line(by=who, text=text)
        if toast := await self.tables.handle(self.chat, said):
            self.screen.show(f"<i>{html.escape(toast.text)}</i>\n")
        await self.tables.idle()


def play(words: str, names: list[str], seed: int | None, folder: Path | None) -> None:
    """With a folder, the game is kept there and resumes next time."""
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing and history)
    with asyncio.Runner() as runner:
        store = runner.run(open_store(None, folder)) if folder else SqliteStore(":memory:")
        sitting = Sitting(store, names, secrets.SystemRandom() if seed is None else Random(seed))
        try:
            runner.run(sitting.open(words))
            while True:
                who = runner.run(sitting.awaited())
                text = input(f"{who.name} > ").strip()
                print(f"{text}\n" if not sys.stdin.isatty() else "")
                if text:
                    runner.run(sitting.type(who, text))
        except (EOFError, KeyboardInterrupt):
            print(f"\n{guide.FAREWELL}")
        except Unreadable as error:
            raise SetupError(f"Cannot read the game kept in {folder}: {error}.") from None
        finally:
            runner.run(store.close())
