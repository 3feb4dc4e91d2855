"""The updates that the bot has not confirmed, and long polling."""

from collections import OrderedDict
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import inf

from tests.support.standin.changes import Changes
from tests.support.standin.errors import conflict

DAY = 86_400
PRESS_LIFE = 150
OPT_IN = {"chat_member"}
RIVAL = "terminated by other getUpdates request; make sure that only one bot instance is running"


@dataclass(eq=False, slots=True)
class Pending:
    update: dict
    expires: float
    # A copy of an old update lies below the bot's offset, yet has to be served once.
    owed: bool = False
    served: bool = False


class Updates:
    def __init__(self, now, changes):
        self.now = now
        self.allowed = []
        self.pending = OrderedDict()
        self.on_arrival = None
        self.polling = False
        self._changes = changes
        self._arrivals = Changes()
        self._next_id = 900_000_000
        self._latest = now()
        self._poller = None
        self._previous = None, 0

    def __len__(self):
        return len(self.pending)

    def add(self, kind, content):
        """The update, or None if the bot did not ask for its kind."""
        if (kind not in self.allowed) if self.allowed else (kind in OPT_IN):
            return None
        if self.now() - self._latest > 7 * DAY:
            self._next_id -= 1_000_000
        self._latest = self.now()
        self._next_id += 1
        return self.enqueue({"update_id": self._next_id - 1, kind: content})

    def enqueue(self, update, owed=False):
        life = PRESS_LIFE if "callback_query" in update else DAY
        entry = Pending(update, self.now() + life, owed)
        self.pending[entry] = None
        self._arrivals.notify()
        if self.on_arrival:
            self.on_arrival(entry)
        return update

    def remove(self, entry):
        self.pending.pop(entry, None)
        self._changes.notify()

    def live(self, limit=None):
        while True:
            entries = list(islice(self.pending, limit))
            expired = [entry for entry in entries if entry.expires < self.now()]
            if not expired:
                return entries
            for entry in expired:
                self.remove(entry)

    def throttle(self, offset, limit, timeout):
        """What the server makes of the limit and the timeout when an offset is repeated."""
        (previous, then), self._previous = self._previous, (offset, self.now())
        since = self.now() - then if offset == previous else inf
        return 1 if since < 0.5 else limit, max(timeout, 3) if since < 3 else timeout

    async def poll(self, offset, limit, timeout):
        self._confirm(offset)
        self.interrupt(RIVAL)
        self._poller = interruptions = []
        if timeout > 0 and not self.live(1):
            self.polling = True
            self._changes.notify()
            with suppress(TimeoutError):
                await self._arrivals.until(lambda: interruptions or self.pending, min(timeout, 50))
            if interruptions:
                raise conflict(interruptions[0])
            self.polling = False
        entries = self.live(min(max(limit, 1), 100))
        for entry in entries:
            entry.owed, entry.served = False, True
        return [entry.update for entry in entries]

    def interrupt(self, reason):
        """End the poll that is waiting, if any."""
        if self._poller is not None:
            self._poller.append(reason)
        self.polling = False
        self._arrivals.notify()

    def _confirm(self, offset):
        confirmed = list(self.pending)[:offset] if offset < 0 else []
        # An offset from before the ids started afresh lies in the future, and is ignored.
        if 0 < offset <= self._next_id + 10:
            for entry in self.pending:
                if entry.update["update_id"] < offset and not entry.owed:
                    confirmed.append(entry)
                elif not (entry.served or entry.owed):
                    break
        for entry in confirmed:
            self.remove(entry)
