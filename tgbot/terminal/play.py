"""`cacochymes play`: read a line, hand it to the table, print what it says."""

import asyncio
import html
import locale
import os
import secrets
import sys
from contextlib import suppress
from contextvars import copy_context
from pathlib import Path
from random import Random

from storage.connect import open_store
from storage.sqlite import SqliteStore
from storage.store import Store
from tgbot.chat.inputs import Line, Person, Press
from tgbot.chat.record import Record
from tgbot.config import SetupError
from tgbot.handlers.options import fold
from tgbot.locales.catalogue import DEFAULT, nearest_language, other_languages, speaking, tr
from tgbot.rules.modes import PARTIE, SOLO
from tgbot.service.chats import Chats
from tgbot.service.codec import BadRecord
from tgbot.service.ports import Clock
from tgbot.service.show import waiting_for
from tgbot.terminal.screen import Screen
from tgbot.views.commands import Verb, spellings
from tgbot.views.settings import option_word


class LocalChat:
    """One person alone, or several who share the keyboard."""

    def __init__(self, store: Store, names: list[str], rng: Random) -> None:
        self.people = [Person(seat, name) for seat, name in enumerate(names or ["Perceval"], 1)]
        self.chat = -1 if names else 1
        self.screen = Screen(self.chat)
        self.chats = Chats(store, self.screen, Clock(), rng, worker="terminal")

    async def choose_language(self, chosen: str | None) -> str:
        """Unless one is chosen, a game that was kept keeps its own."""

        def choose(record: Record) -> None:
            if chosen or not record.language_settled:
                record.language, record.language_settled = chosen or _usual_language(), True

        return (await self.chats.records.change(self.chat, choose)).record.language

    async def open(self, words: str) -> None:
        first, *others = self.people
        self.screen.show(tr("manual-terminal", people=len(self.people)))
        for code in other_languages() if sys.stdin.isatty() else ():
            with speaking(code):
                self.screen.show(tr("language-terminal"))
        print()
        resumed = not words and (await self.chats.records.read(self.chat)).record.running
        if resumed:
            await self._command(first, Verb.TABLE)
        elif not others:
            await self._command(first, SOLO.command, words)
        else:
            await self._command(first, PARTIE.command, f"{option_word('no_clock')} {words}")
            if (await self.chats.records.read(self.chat)).record.running:
                for other in others:
                    await self._command(other, Verb.JOIN)
                await self._command(first, Verb.START)
        await self.chats.idle()

    async def _command(self, who: Person, verb: str, words: str = "") -> None:
        await self.chats.handle(self.chat, Line(by=who, text=f"/{spellings(verb)[0]} {words}"))

    async def awaited(self) -> Person:
        game = (await self.chats.records.read(self.chat)).record.game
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
        if toast := await self.chats.handle(self.chat, said):
            self.screen.show(f"<i>{html.escape(toast.text)}</i>\n")
        await self.chats.idle()


def _usual_language() -> str:
    """The locale's, for a person. A script gets the same on every machine."""
    if not sys.stdin.isatty():
        return DEFAULT
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return nearest_language(next(filter(None, settings), None) or locale.getlocale()[0] or "C")


def play(
    words: str, names: list[str], seed: int | None, folder: Path | None, language: str | None
) -> None:
    """With a folder, the game is kept there and resumes next time."""
    with suppress(ImportError):
        import readline  # noqa: F401 (importing it gives `input` line editing and history)
    with asyncio.Runner() as runner:
        store = runner.run(open_store(None, folder)) if folder else SqliteStore(":memory:")
        local = LocalChat(store, names, secrets.SystemRandom() if seed is None else Random(seed))
        try:
            with speaking(runner.run(local.choose_language(language))):
                runner.run(local.open(words), context=copy_context())
            while True:
                who = runner.run(local.awaited())
                text = input(f"{who.name} > ").strip()
                print(f"{text}\n" if not sys.stdin.isatty() else "")
                if text:
                    runner.run(local.type(who, text))
        except (EOFError, KeyboardInterrupt):
            with speaking(runner.run(local.choose_language(None))):
                print(f"\n{tr('manual-farewell')}")
        except BadRecord as error:
            raise SetupError(f"Cannot read the game kept in {folder}: {error}.") from None
        finally:
            runner.run(store.close())
