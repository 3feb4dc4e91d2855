"""The stand-in as a test sees it."""

import time
from collections import Counter, defaultdict
from itertools import count
from types import SimpleNamespace

from tests.support.standin.changes import PATIENCE, Changes
from tests.support.standin.chats import Private
from tests.support.standin.errors import ApiError, ProxyPage
from tests.support.standin.faults import Dropped, Fault
from tests.support.standin.groups import SUPERGROUP_IDS, Group
from tests.support.standin.limits import EVERY_LIMIT, Limits
from tests.support.standin.people import Channel, User
from tests.support.standin.server import METHODS, serve
from tests.support.standin.updates import Updates
from tests.support.standin.webhook import Webhook

FIRST_USER_ID = 7_000_000_001
SERVER_ERRORS = {500: ApiError(500, "Internal Server Error: restart"), 502: ProxyPage(502)}


class Telegram:
    """`tg = await Telegram.start()` then `await tg.stop()`, or `async with Telegram() as tg`.

    `limits` names those enforced, among "chat", "group" and "overall".
    Without `recording`, calls are counted but not kept.
    Where time passes by itself, the stand-in is `live`: like the real server, it throttles a
    repeated poll and sits out a short flood wait. `tls` is a server's SSLContext.
    Field names added to `omitted` are left out of every answer.
    """

    def __init__(
        self, *, now=time.time, privacy=True, limits=EVERY_LIMIT, recording=True, port=0, tls=None
    ):
        self.live = now is time.time
        self.omitted = set()
        self._tls = tls
        self.now = now
        self.privacy = privacy
        self.recording = recording
        self.port = port
        self.bot = User(123456, "Héraut", "cacochymes_bot", is_bot=True)
        self.token = f"{self.bot.id}:stand-in-token-that-opens-nothing_0"
        self.users = {self.bot.id: self.bot}
        self.chats = {}
        self.files = {}
        self.open_presses = {}
        self.pressers = {}
        self.commands = {}
        self.description = self.short_description = ""
        self.translations = defaultdict(lambda: SimpleNamespace(commands={}))
        self.calls = []
        self.counts = Counter()
        self.statuses = Counter()
        self.faults = []
        self.serials = count(1)
        self.changes = Changes()
        self.limits = Limits(now, limits or ())
        self.updates = Updates(now, self.changes)
        self.webhook = Webhook(self.updates, self.changes)

    @classmethod
    async def start(cls, **options):
        return await cls(**options).__aenter__()

    async def stop(self):
        for fault in self.faults:
            fault.drop()
        self.updates.interrupt("the stand-in is stopping")
        await self._runner.cleanup()
        await self.webhook.close()

    async def __aenter__(self):
        self._runner = await serve(self, self.port, self._tls)
        self.port = self._runner.addresses[0][1]
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{self.port}"
        return self

    async def __aexit__(self, *_):
        await self.stop()

    def user(self, name, *, username=None, last_name=None, id=None, language=None):
        user = User(id or FIRST_USER_ID + len(self.users) - 1, name, username, last_name)
        user.language = language
        self.users[user.id] = user
        return user

    def channel(self, name, *, linked=False):
        return Channel(SUPERGROUP_IDS - next(self.serials), name, linked)

    def private(self, user):
        if user.id not in self.chats:
            self.chats[user.id] = Private(self, user)
        return self.chats[user.id]

    def group(
        self,
        *members,
        admins=(),
        owner=None,
        forum=False,
        basic=False,
        direct_messages=False,
        title="La Table Ronde",
    ):
        """A supergroup, unless `basic`, with the bot in it. `admins` may include `tg.bot`.

        In a channel's `direct_messages`, each person has a topic, whose id is his own.
        """
        statuses = dict.fromkeys([*members, self.bot], "member")
        statuses |= dict.fromkeys(admins, "administrator") | ({owner: "creator"} if owner else {})
        group = Group(
            self, statuses, title=title, forum=forum, basic=basic, direct_messages=direct_messages
        )
        self.chats[group.id] = group
        return group

    def group_without_bot(self, *members, **options):
        """To be followed by `group.join(tg.bot)`."""
        group = self.group(*members, **options)
        del group.statuses[self.bot]
        group.latest_bot = None
        return group

    @property
    def unconfirmed(self):
        return [entry.update for entry in self.updates.live()]

    @property
    def refused(self):
        """The calls that got an error."""
        return [call for call in self.calls if call.error]

    def calls_to(self, method):
        return [call for call in self.calls if call.method == method]

    async def until(self, predicate, timeout=PATIENCE):
        """The predicate's first true value. It is tried after each call and each confirmation."""
        try:
            return await self.changes.until(predicate, timeout)
        except TimeoutError:
            calls = "\n".join(repr(call)[:300] for call in self.calls[-10:])
            raise AssertionError(f"Waited in vain, after:\n{calls}") from None

    async def confirmed(self, timeout=PATIENCE):
        """Wait until the bot has confirmed every update."""
        await self.until(lambda: not self.updates.live(1), timeout)

    def repeat(self, action, *, new_id=False):
        """Deliver a Message's or a Press's update once more."""
        if not new_id:
            return self.updates.enqueue(action.update, owed=True)
        [kind] = action.update.keys() - {"update_id"}
        return self.updates.add(kind, action.update[kind])

    def flood(self, chat, seconds):
        """Let no send or edit through in the chat, for that long."""
        self.limits.banned_until[chat.id] = self.now() + seconds

    def fail(self, method, error=500, *, times=1, chat=None, after=False, words=""):
        """`error` is an ApiError, 500 or 502."""
        error = SERVER_ERRORS.get(error, error)
        return self._arrange(Fault(method, chat, times, after, error, words=words))

    def delay(self, method, seconds, *, times=1, chat=None, after=False):
        return self._arrange(Fault(method, chat, times, after, seconds=seconds))

    def drop(self, method, *, times=1, chat=None, after=False):
        return self._arrange(Fault(method, chat, times, after, Dropped()))

    def hold(self, method, *, times=1, chat=None, after=False):
        return self._arrange(Fault(method, chat, times, after, held=True))

    def _arrange(self, fault):
        assert fault.method is None or fault.method in METHODS, f"No method {fault.method}"
        self.faults.append(fault)
        return fault
