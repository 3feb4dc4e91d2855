"""One seed: tables play through a storm of faults, then must all be prompted within a minute."""

import asyncio
import logging
from collections import Counter
from contextlib import contextmanager
from typing import NamedTuple

from tests.simulation import loop
from tests.simulation.audit import Audit
from tests.simulation.faults import FAULTS
from tests.simulation.players import SETTINGS, Table
from tests.simulation.stage import staged

TABLES = 5
STORM = 100  # seconds during which faults begin
RECOVERY = 60


class Outcome(NamedTuple):
    seed: int
    violations: list[str]
    counts: Counter
    recovery: int  # seconds from the last fault's end until every chat had its prompt
    transcript: str

    def __str__(self):
        again = f"python -m tests.simulation --first {self.seed} --seeds 1 --verbose"
        return "\n".join([f"Seed {self.seed} ({again}):", *self.violations[:5]])


def simulate(seed):
    with _errors_logged() as errors:
        outcome = loop.run(_simulate(seed))
    outcome.violations.extend(errors)
    return outcome


async def _simulate(seed):
    async with staged(seed) as stage:
        rng, audit = stage.rng, Audit(stage)
        tables = [Table(stage, setting, audit) for setting in rng.sample(SETTINGS, TABLES)]
        for table in tables:
            audit.watch(table)
        playing = [asyncio.create_task(table.play()) for table in tables]
        # Each seed has its own few kinds, so that rare ones meet, and none drowns the others.
        kinds = rng.sample(FAULTS, rng.randint(2, 7))
        storm = asyncio.gather(
            *(_strike(stage, audit, rng.choice(kinds)) for _ in range(rng.randint(6, 20)))
        )
        while not (await asyncio.wait([storm], timeout=2))[0]:
            audit.check_confirmed()
        storm.result()
        for task in playing:
            if not task.cancel():
                task.result()
        late, seconds = audit.unprompted(), 0
        while late and seconds < RECOVERY:
            await asyncio.sleep(1)
            audit.check_confirmed()
            still, seconds = audit.unprompted(), seconds + 1
            late = {table: still[table] for table in late if table in still}
    found = audit.violations + [(table, f"it lacks {missing}") for table, missing in late.items()]
    shown = [found[0][0]] if found else tables
    violations = [f"Chat {table.chat.id}: {what}" for table, what in found]
    transcript = "\n\n".join(table.chat.transcript() for table in shown)
    return Outcome(seed, violations, audit.counts, seconds, transcript)


async def _strike(stage, audit, fault):
    await asyncio.sleep(stage.rng.uniform(5, STORM))
    table = stage.rng.choice(list(audit.tables))
    logging.getLogger("simulation").info("%s, chat %s", fault.__name__, table.chat.id)
    audit.counts["faults"] += 1
    await fault(stage, table)


@contextmanager
def _errors_logged():
    """A worker sets a faulty input aside and goes on, so only its log shows a bug."""
    errors, handler = [], logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(handler.format(record))
    logging.getLogger().addHandler(handler)
    try:
        yield errors
    finally:
        logging.getLogger().removeHandler(handler)
