"""A journée of ten knights beside one of a hundred: `python -m tests.benchmarks.crowd`."""

import asyncio
import time
from collections import Counter
from random import Random

from grammar.ast import Question
from grammar.reader import read
from grammar.writer import write
from tests.benchmarks.casual import question
from tests.benchmarks.games import FOUNDER, Chat

SIZES, DAYS, MOVES = (10, 100), 20, 30


async def main():
    read("un dragon ?")  # so that no move pays for loading the grammar
    seconds, sizes = Counter(), Counter()
    for day in range(DAYS):
        for knights in SIZES:
            chat, users = Chat(Random(day), -1), range(FOUNDER, FOUNDER + knights)
            await chat.say(FOUNDER, "/journee")
            for user in users:
                record = await chat.say(user, "/rejoindre")
            for move in range(MOVES):
                line = write(Question(question(record.game, chat.rng)))
                before = time.process_time()
                record = await chat.say(users[move % knights], line)
                seconds[knights] += time.process_time() - before
            sizes[knights] = max(sizes[knights], len((await chat.stored()).data))
    print("| knights | a question | largest record |")
    for knights in SIZES:
        cost, ratio = seconds[knights] / DAYS / MOVES * 1000, seconds[knights] / seconds[SIZES[0]]
        print(f"| {knights} | {cost:.1f} ms, {ratio:.1f}× | {sizes[knights]:,} bytes |")


if __name__ == "__main__":
    asyncio.run(main())
