"""Each way to install serves a game outside the checkout: python -m tests.command.installs

It downloads the dependencies, so it is no part of the test suite. Git gives the last commit.
"""

import asyncio
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.command.evening import Evening
from tests.support.process import Installation
from tests.support.standin import Telegram

CHECKOUT = Path(__file__).parents[2]


def pip(python, *arguments):
    quietly = "--quiet", "--disable-pip-version-check"
    subprocess.run([python, "-m", "pip", *quietly, *arguments], check=True)


def install(source, folder):
    subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
    pip(folder / "venv/bin/python", "install", source)
    return folder / "venv/bin/cacochymes"


async def serve_a_game(command, folder):
    async with Telegram() as tg, Installation(folder, tg, command=command, PYTHONPATH="") as bot:
        await bot.serve()
        evening = Evening(tg, bot)
        await evening.begin()
        for _ in evening.people:
            await evening.play_round()
        await evening.end()
        chat = tg.private(percy := tg.user("Percy", language="en"))
        for line, reply in (
            ("/solo", "Round 1"),
            ("is there a dragon?", "dragon"),
            ("I pass", "The cards"),
        ):
            chat.say(percy, line)
            await chat.hears(reply)
    return f"{sum(map(len, evening.rounds))} moves and {len(tg.files)} pictures"


def main():
    with TemporaryDirectory() as scratch:
        pip(sys.executable, "wheel", "--no-deps", "--wheel-dir", scratch, CHECKOUT)
        [wheel] = Path(scratch).glob("*.whl")
        for name, source in ("wheel", wheel), ("git", f"git+{CHECKOUT.as_uri()}"):
            folder = Path(scratch, name)
            played = asyncio.run(serve_a_game(install(source, folder), folder))
            print(
                f"Installed from {name}: served a French game and an English round, {played}.",
                flush=True,
            )


if __name__ == "__main__":
    main()
