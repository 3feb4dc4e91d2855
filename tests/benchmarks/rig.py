"""A bot in its own process, with its own stand-in and store, and a meter on its CPU. Linux only."""

import asyncio
import re
import sys
import time
from contextlib import AsyncExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from storage.connect import open_store
from tests.benchmarks.games import next_line
from tests.support.process import Installation
from tests.support.redis_server import DURABLE, RedisServer
from tests.support.standin import Telegram
from tgbot.chat.record import Record
from tgbot.service import codec

ECHO, BARE, REDIS, SQLITE = "echo bot", "bare echo", "Redis", "SQLite"
ECHOES = {ECHO: "echo.py", BARE: "bare_echo.py"}
PATIENCE = 60
FIRST_USER = 7_000_000_001
LONGEST_GAME = 60
SETTLING = 0.1  # for the write that follows the last answer


def cpu_seconds(process):
    """User and system time of all its threads, from the clock of clock_getcpuclockid(3)."""
    return time.clock_gettime(~process.pid << 3 | 2)


class Rig(AsyncExitStack):
    def __init__(self, kind):
        super().__init__()
        self.kind, self.redis = kind, None

    async def __aenter__(self):
        folder = Path(self.enter_context(TemporaryDirectory()))
        self.tg = await self.enter_async_context(Telegram(limits=(), recording=False))
        if self.kind == REDIS:
            self.redis = self.enter_context(RedisServer(folder / "redis", **DURABLE))
        url = self.redis and self.redis.url
        self.store = await open_store(url, folder / "data")
        self.push_async_callback(self.store.close)
        self.installation = await self.enter_async_context(
            Installation(folder, self.tg, url, CACOCHYMES_SENDS_PER_SECOND=100_000)
        )
        return self

    async def start(self):
        if self.kind in ECHOES:
            script = Path(__file__).with_name(ECHOES[self.kind])
            self.process = await asyncio.create_subprocess_exec(
                sys.executable, script, env=self.installation.env
            )
            self.push_async_callback(self.process.wait)
            self.callback(self.process.kill)
        else:
            self.process = await self.installation.serve()
        await self.tg.until(lambda: self.tg.updates.polling, PATIENCE)

    def cpu(self):
        return cpu_seconds(self.process) + (cpu_seconds(self.redis.process) if self.redis else 0)

    def peak_megabytes(self):
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(re.search(r"VmHWM:\s*(\d+)", status)[1]) * 1024 / 1e6

    def chat(self, user):
        return self.tg.private(self.tg.user(f"Perceval {user % 10_000}", id=user))

    async def record(self, user):
        return codec.decode((await self.store.load(codec.key_of(user))).data, Record)

    async def moves(self, users):
        """How many moves the store holds for these chats."""
        games = [(await self.record(user)).game for user in users]
        return sum(len(round_.moves) for game in games for round_ in game.rounds)

    async def type(self, lines, trickle=False):
        """The CPU seconds taken to answer each user's line: all sent at once, or one at a time."""
        chats, before = {self.chat(user): text for user, text in lines.items()}, self.cpu()
        for chat, text in chats.items():
            chat.say(chat.user, text)
            if trickle:
                await chat.hears(timeout=PATIENCE)
                await asyncio.sleep(0.005)
        for chat in chats:
            await chat.hears(timeout=PATIENCE)
        await self.tg.confirmed(PATIENCE)
        await asyncio.sleep(SETTLING)
        return self.cpu() - before

    async def next_lines(self, users, questions, rng):
        """A line for each of these private games that is still running."""
        records = {user: await self.record(user) for user in users}
        return {u: next_line(r, questions, rng) for u, r in records.items() if r.running}

    async def play_out(self, users, opening, questions, rng):
        """Whole private games, at the line a second that a chat allows."""
        lines = dict.fromkeys(users, opening)
        for _ in range(LONGEST_GAME):
            await asyncio.gather(self.type(lines), asyncio.sleep(1))
            if not (lines := await self.next_lines(lines, questions, rng)):
                return
        raise AssertionError(f"These games never end: {lines}")
