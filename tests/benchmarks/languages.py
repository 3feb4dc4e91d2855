"""What English costs a worker that only ever speaks French: `python -m tests.benchmarks.languages`.

The same code runs with and without its English folders, up to its first answers. It needs Linux.
"""

import asyncio
import compileall
import re
import shutil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.support.process import Installation
from tests.support.standin import Telegram

CHECKOUT = Path(__file__).parents[2]
RUNS = 15


async def start(code):
    """Its CPU seconds and its peak megabytes."""
    with TemporaryDirectory() as folder:
        async with Telegram() as tg, Installation(folder, tg, PYTHONPATH=code) as bot:
            worker = await bot.serve()
            chat = tg.private(perceval := tg.user("Perceval", language="fr"))
            for line in (
                "/solo",
                "ya 1 dragon a goche ?",
                "c'est quoi un félon ?",
                "y a un melon à gauche ?",
            ):
                chat.say(perceval, line)
                await chat.hears()
            process = Path(f"/proc/{worker.pid}")
            threads = (file.read_text().split()[0] for file in process.glob("task/*/schedstat"))
            peak = re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())
            return sum(map(int, threads)) / 1e9, int(peak[1]) / 1024


async def main():
    with TemporaryDirectory() as scratch:
        trees = {Path(scratch, "French alone"): ["en"], Path(scratch, "both languages"): []}
        for tree, left_out in trees.items():
            for package in ("grammar", "storage", "tgbot"):
                shutil.copytree(
                    CHECKOUT / package, tree / package, ignore=shutil.ignore_patterns(*left_out)
                )
            compileall.compile_dir(tree, quiet=1)
        runs = [[await start(tree) for tree in trees] for _ in range(RUNS)]
    alone, both = (
        [median(figure) for figure in zip(*tree, strict=True)] for tree in zip(*runs, strict=True)
    )
    for unit, before, after in zip(("s of CPU", "MB"), alone, both, strict=True):
        print(f"{before:.2f} {unit} alone, {after:.2f} with English: {after / before - 1:+.1%}")


if __name__ == "__main__":
    asyncio.run(main())
