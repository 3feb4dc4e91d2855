"""The real worker and the real library, talking to the stand-in, on a simulated clock."""

import asyncio
import json
from contextlib import AsyncExitStack
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from grammar.ast import POSITIONS, Claim, Count, Kind, Moment, Question
from grammar.writer import write
from tests.support.standin import Telegram
from tgbot.rules.cards import Card
from tgbot.service.chats import Chats
from tgbot.service.ports import Clock
from tgbot.service.show import show_chat
from tgbot.telegram.messenger import TelegramMessenger
from tgbot.telegram.polling import Poller
from tgbot.telegram.transport import connect
from tgbot.telegram.worker import Worker

NAMES = ("Perceval", "Guenièvre", "Karadoc", "Lancelot", "Morgane", "Bohort", "Yvain", "Gauvain")
HAND = "felon-matin-1 tresor-midi-2 dragon-soir-3"
PACING = 65  # the longest that a message waits for its chat's limits


def paris(text):
    return datetime.fromisoformat(text).replace(tzinfo=ZoneInfo("Europe/Paris")).timestamp()


class SimulatedClock(Clock):
    def __init__(self, time):
        self.time = time
        self._moved = asyncio.Event()

    def now(self):
        return self.time

    def steady(self):
        return self.time

    def set(self, time):
        self.time = max(self.time, time)
        self._moved.set()
        self._moved.clear()

    async def sleep(self, seconds):
        until = self.time + seconds
        while self.time < until:
            await self._moved.wait()


class World:
    def __init__(self, store, start="2027-03-10 10:00", seed=0, **telegram):
        self.store, self.chance = store, Random(seed)
        self.clock = SimulatedClock(paris(start))
        self.tg = Telegram(now=self.clock.now, **telegram)
        self._stack = AsyncExitStack()

    async def __aenter__(self):
        await self._stack.enter_async_context(self.tg)
        self.bot = await self._stack.enter_async_context(connect(self.tg.token, self.tg.url))
        self.restart()
        return self

    async def __aexit__(self, *error):
        await self._stack.aclose()

    def new_worker(self, name="poller", per_second=1000):
        messenger = TelegramMessenger(self.bot)
        options = {"worker": name, "bot": self.bot.username, "per_second": per_second}
        return Worker(self.bot, Chats(self.store, messenger, self.clock, self.chance, **options))

    def restart(self):
        """A new worker, which knows only what the store and Telegram hold."""
        self.worker = self.new_worker()
        self.poller = Poller(self.worker)

    async def step(self):
        """Take every update and ring what is due, while no time passes."""
        while await self.poller.poll(0):
            await self.worker.idle()
        await self.worker.ring()
        await self.worker.idle()

    async def settle(self):
        """Also let the few seconds pass that paced messages have to wait."""
        await self.step()
        while (ready := await self._next_send()) and ready < self.clock.time + PACING:
            await self.wait(ready - self.clock.time)

    async def wait(self, seconds):
        """Let time pass, ringing each alarm on time."""
        end = self.clock.time + seconds
        await self.step()
        while (alarm := await self._next_alarm()) is not None and alarm <= end:
            self.clock.set(max(alarm, self.clock.time + 0.01))
            await self.step()
        self.clock.set(end)

    async def wait_until(self, time):
        await self.wait(paris(time) - self.clock.time)

    def people(self, count):
        return [self.tg.user(name) for name in NAMES[:count]]

    def group(self, *members, **options):
        return Table(self, self.tg.group(*members, **options), members)

    def private(self, user):
        return Table(self, self.tg.private(user), [user])

    async def seated(self, count=2, words="", hand=HAND, admins=(), topic=None, **options):
        """A game just begun, and its players in seating order."""
        people = self.people(count)
        table = self.group(*people, admins=admins, **options)
        table.topic = table.chat.open_topic() if topic else None
        await table.open(words, hand)
        return table, *people

    async def journee(self, count=2):
        table = self.group(*self.people(count))
        await table.say(table.people[0], "/journee")
        await table.deal(HAND)
        return table, *table.people

    async def _stored(self):
        return [stored async for key in self.store.scan() if (stored := await self.store.load(key))]

    async def _next_alarm(self):
        return min((s.alarm for s in await self._stored() if s.alarm is not None), default=None)

    async def _next_send(self):
        records = [(await self.worker.chats.records.read(chat)).record for chat in self.tg.chats]
        times = [at for record in records if (at := record.outbox.ready_at()) is not None]
        return max(min(times), self.clock.time + 0.01) if times else None


class Table:
    """One chat, as its players use it."""

    def __init__(self, world, chat, people):
        self.world, self.chat, self.people, self.topic = world, chat, list(people), None

    @property
    def news(self):
        """All that the bot has written since the last line or press."""
        return "\n".join(message.text for message in self.chat.news)

    async def open(self, words="", hand=HAND):
        opener, *others = self.people
        self.chat.say(opener, f"/partie {words}", topic=self.topic)
        for other in others:
            self.chat.say(other, "/rejoindre", topic=self.topic)
        await self.say(opener, "/lancer")
        if hand:
            await self.deal(hand)

    async def say(self, who, text, **options):
        self.said = self.chat.say(who, text, **{"topic": self.topic} | options)
        await self.world.settle()
        return self.news

    async def play(self, who, text):
        """A move, as a reply to the bot's last message."""
        return await self.say(who, text, reply_to=self.chat.last)

    async def press(self, who, *args, **options):
        press = self.chat.press(who, *args, **options)
        await self.world.settle()
        return press

    async def show(self, chat_id=None):
        return json.loads(json.dumps(await show_chat(self.world.store, chat_id or self.chat.id)))

    async def moves(self):
        return [move for round_ in (await self.show())["rounds"] for move in round_["moves"]]

    async def scores(self):
        return [player["score"] for player in (await self.show())["players"]]

    async def phase(self):
        return (await self.show())["phase"]

    async def awaited(self):
        waiting = (await self.show())["waiting_for"]
        return self.world.tg.users[waiting[0]] if waiting else None

    async def narrator(self):
        return self.world.tg.users[(await self.show())["rounds"][-1]["narrator"]]

    async def record(self):
        return (await self.world.worker.chats.records.read(self.chat.id)).record

    async def deal(self, hand):
        """Swap the secret hand for a known one."""
        faces = (face.split("-") for face in hand.split())
        cards = tuple(Card(Kind(kind), Moment(moment), int(n)) for kind, moment, n in faces)

        def swap(record):
            record.secret = replace(record.secret, hand=cards)

        await self.world.worker.chats.records.change(self.chat.id, swap)

    async def right_claim(self, position=POSITIONS[0]):
        card = (await self.record()).secret.hand[POSITIONS.index(position)]
        return write(Claim(position, card.kind, card.moment, card.number))

    async def win_round(self, who=None):
        """The awaited knight, or this one, names the left card, and the centre one is drawn."""
        who = who or await self.awaited()
        news = await self.play(who, await self.right_claim())
        if await self.phase() == "drawing":
            news = await self.play(await self.awaited(), "je prends celle du milieu")
        return news

    async def deduce_round(self):
        """Alone: ask all about the left card, and only then name it."""
        card = (await self.record()).secret.hand[0]
        for field, value in (
            ("moments", card.moment),
            ("numbers", card.number),
            ("kinds", card.kind),
        ):
            await self.play(
                self.people[0], write(Question(Count(POSITIONS[:1], **{field: (value,)})))
            )
        return await self.win_round()

    async def deduce_all(self):
        while await self.phase() == "asking":
            news = await self.deduce_round()
        return news

    async def finish(self):
        while await self.phase() == "asking":
            news = await self.win_round()
        return news
