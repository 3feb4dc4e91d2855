"""Pushing updates to the bot. Nothing is ever sent beyond the loopback address."""

import asyncio
import random
from collections import Counter, deque
from urllib.parse import urlsplit

import aiohttp

# Real seconds between tries: Telegram's 0, 2, 4, 8… made a hundred times shorter.
PAUSES = 0, 0.02, 0.04, 0.08, 0.16, 0.32, 0.64


def is_loopback(url):
    return urlsplit(url).hostname == "127.0.0.1"


class Webhook:
    def __init__(self, updates, changes):
        self.url = ""
        self.secret = None
        self.set_at = float("-inf")
        self.statuses = Counter()
        self.repeated = self.reordered = 0
        self.last_error = {}
        self._updates = updates
        self._changes = changes
        self._session = None
        self._queues = {}
        self._tasks = set()
        self.route()

    def route(self, workers=(), *, repeats=0.0, reorder=0.0, seed=0):
        """Stand for a load balancer in front of these URLs, which may repeat and swap updates."""
        assert all(map(is_loopback, workers)), "Workers must be on 127.0.0.1"
        self.workers, self._repeats, self._reorder = list(workers), repeats, reorder
        self._random = random.Random(seed)

    def open(self, url, secret, connections):
        self.url, self.secret = url, secret
        if self._session is None:
            connector = aiohttp.TCPConnector(limit=connections)
            timeout = aiohttp.ClientTimeout(sock_read=60)
            self._session = aiohttp.ClientSession(connector=connector, timeout=timeout)
            self._updates.on_arrival = self._push
            for entry in self._updates.live():
                self._push(entry)

    async def close(self):
        session, self._session = self._session, None
        self.url, self._updates.on_arrival, self._queues = "", None, {}
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        if session:
            await session.close()

    def _push(self, entry):
        name = _queue_name(entry.update)
        self._enqueue(name, entry)
        if self._random.random() < self._repeats:
            self.repeated += 1
            # The copy either follows the original, or races it from a queue of its own.
            self._enqueue(self._random.choice([name, object()]), entry)

    def _enqueue(self, name, entry):
        if name not in self._queues:
            self._queues[name] = deque()
            task = asyncio.create_task(self._drain(name))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)
        queue = self._queues[name]
        overtakes = self._random.random() < self._reorder and bool(queue) and queue[-1] is not entry
        self.reordered += overtakes
        queue.insert(len(queue) - overtakes, entry)

    async def _drain(self, name):
        queue = self._queues[name]
        while queue:
            entry, failures = queue.popleft(), 0
            while entry.expires >= self._updates.now() and not await self._deliver(entry.update):
                await asyncio.sleep(PAUSES[min(failures, len(PAUSES) - 1)])
                failures += 1
            self._updates.remove(entry)
        del self._queues[name]

    async def _deliver(self, update):
        url = self._random.choice(self.workers or [self.url])
        if not is_loopback(url):
            return False
        headers = {"X-Telegram-Bot-Api-Secret-Token": self.secret} if self.secret else {}
        try:
            request = self._session.post(url, json=update, headers=headers, allow_redirects=False)
            async with request as response:
                await response.read()
                status = response.status
        except (aiohttp.ClientError, TimeoutError):
            status = 0
        self.statuses[status] += 1
        if not 200 <= status < 300:
            reason = (
                f"Wrong response from the webhook: {status}" if status else "Connection refused"
            )
            date = int(self._updates.now())
            self.last_error = {"last_error_date": date, "last_error_message": reason}
        self._changes.notify()
        return 200 <= status < 300


def _queue_name(update):
    """Presses queue by user, messages and their edits by chat, and each other kind apart."""
    if "callback_query" in update:
        return "presses", update["callback_query"]["from"]["id"]
    if message := update.get("message") or update.get("edited_message"):
        return "messages", message.get("chat", {}).get("id")
    return tuple(update)
