"""How fast a bot may send. Edits count as sends, and a refused call costs nothing."""

from collections import defaultdict
from math import ceil

from tests.support.standin.errors import too_many_requests

EVERY_LIMIT = frozenset({"chat", "group", "overall"})
BURST = 5
ROUNDING = 1e-4
SAT_OUT = 8  # the longest flood wait that the server sits out, instead of answering 429


class Limits:
    def __init__(self, now, enforced):
        self.now = now
        self.enforced = set(enforced)
        self.banned_until = {}
        self._rested_at = {}
        self._in_group = defaultdict(list)
        self._overall = []

    def short_ban(self, chat_id):
        """How long the server would keep a send to this chat waiting."""
        left = self.banned_until.get(chat_id, 0) - self.now()
        return left if 0 < left <= SAT_OUT else 0

    def spend(self, chat_id):
        now = self.now()
        allowed_at = self.banned_until.get(chat_id, now)
        windows = []
        if "overall" in self.enforced:
            windows.append((self._overall, 30, 1))
        if "group" in self.enforced and chat_id < 0:
            windows.append((self._in_group[chat_id], 20, 60))
        for sends, most, seconds in windows:
            if len(sends) == most:
                allowed_at = max(allowed_at, sends[0] + seconds)
        rested_at = max(now, self._rested_at.get(chat_id, now))
        if "chat" in self.enforced:
            allowed_at = max(allowed_at, rested_at - (BURST - 1))
        if allowed_at > now + ROUNDING:
            raise too_many_requests(ceil(allowed_at - now - ROUNDING))

        if "chat" in self.enforced:
            self._rested_at[chat_id] = rested_at + 1
        for sends, most, _ in windows:
            sends.append(now)
            del sends[:-most]
