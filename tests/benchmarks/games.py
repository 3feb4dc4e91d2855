"""Lines to type, and the records that the real tables make of them."""

from itertools import count

from grammar.ast import Claim, Draw, Position
from grammar.writer import write
from storage.sqlite import SqliteStore
from tests.grammar.labelled import cases
from tgbot.chat.inputs import Line, Person
from tgbot.rules.game import Phase
from tgbot.rules.legal import face_down
from tgbot.service import codec
from tgbot.service.chats import Chats
from tgbot.service.ports import Clock

QUESTIONS = [case["text"] for case in cases("practice") if case["expect"]["act"] == "question"]
NAMES = ("Perceval", "Guenièvre", "Karadoc", "Lancelot du Lac", "Morgane", "Bohort", "Yvain")
FOUNDER = 6_000_000_000


def next_line(record, questions, rng):
    """So many questions a round, then a right claim and the draw."""
    game = record.game
    if game.phase is Phase.DRAWING:
        return write(Draw(face_down(game)[0]))
    if len(game.round.moves) < questions:
        return rng.choice(QUESTIONS)
    card = record.secret.hand[0]
    claim = Claim(Position.LEFT, card.kind, card.moment, card.number)
    return "oui" if game.awaited in record.menus else write(claim)


class Void:
    """A messenger to nowhere."""

    async def send(self, chat, outgoing):
        return 1

    async def pin(self, chat, message, previous):
        pass


class Chat:
    """One chat on tables of its own. FOUNDER's private chat, unless it is given an id."""

    def __init__(self, rng, chat=FOUNDER):
        self.rng, self.id = rng, chat
        self.store, self._keys = SqliteStore(":memory:"), count(800_000_000, 997)
        self.chats = Chats(self.store, Void(), Clock(), rng, worker="poller", bot="heraut_bot")

    async def stored(self):
        return await self.store.load(codec.key_of(self.id))

    async def say(self, user, text):
        key = next(self._keys)
        by = Person(user, NAMES[user % len(NAMES)])
        await self.chats.handle(self.id, Line(by=by, key=key, message=key % 10**5, text=text))
        await self.chats.idle()
        return (await self.chats.records.read(self.id)).record

    async def play(self, users, questions, until=lambda game: False):
        """Open a game, and play it to its end or until told."""
        first, *others = users
        record = await self.say(first, "/partie 12h" if others else "/solo")
        if others:
            for user in others:
                await self.say(user, "/rejoindre")
            record = await self.say(first, "/lancer")
        while record.running and not until(record.game):
            record = await self.say(record.game.awaited, next_line(record, questions, self.rng))
        return record
