"""People who play a game through the stand-in, and keep their own account of it.

They move only when a prompt calls them, so a lost move or a missing prompt stops their game. In
the end the bot's record, and all that it told them, must agree with their account.
"""

import asyncio
import time
from itertools import product
from typing import NamedTuple

from msgspec import convert

from grammar.ast import KINDS, POSITIONS, Claim, Count, Question
from grammar.writer import write
from storage.store import StoreError
from tests.rules.plain import is_true
from tgbot.chat.record import Record
from tgbot.rules.cards import Card
from tgbot.service import codec
from tgbot.service.show import show
from tgbot.views.commands import Command, Verb

PATIENCE = 80  # longer than the wait after a 429, shorter than a turn
PROMPTS = (Verb.CLAIM, Verb.DRAW, Verb.VOTE, Verb.REMATCH, Verb.JOIN)
TOLD = {"question": ("✅", "❌", "👴"), "claim": ("🎉",), "draw": ("🎴",)}


class Shape(NamedTuple):
    players: int
    questions: int  # at most, in each round


SOLO, GROUP = Shape(1, 4), Shape(3, 4)


class Wrong(AssertionError):
    pass


class Party:
    """One player takes a solo, where no turn order would turn a doubled move away."""

    def __init__(self, tg, store, rng, shape, patience=PATIENCE):
        self.store, self.rng, self.patience = store, rng, patience
        size, self._most_questions = shape
        self.people = [tg.user(name) for name in ("Perceval", "Guenièvre", "Karadoc")[:size]]
        self._watcher = tg.user("Merlin")
        self.chat = tg.group(*self.people, self._watcher) if size > 1 else tg.private(*self.people)
        self.moves, self._turn = [], -1
        self.waiting_since = time.monotonic()

    async def play(self):
        await self._open()
        questions = self._questions()
        while True:
            message, verb = await self._prompt()
            if verb is Verb.VOTE:
                for person in self.people:
                    self.chat.press(person, "Ravi", message=message)
            elif verb is Verb.REMATCH:
                return await self._audit()
            elif verb is Verb.DRAW:
                who = self._called(message)
                self.chat.press(who, "Centre", message=message)
                self.moves.append({"by": who.id, "act": "draw", "position": "centre"})
                questions = self._questions()
            elif questions:
                self._ask(message, *questions.pop())
            else:
                await self._claim(message)

    @property
    def repeats(self):
        """How many messages came twice, as they may after a crash."""
        texts = [(each.text, str(each.markup)) for each in self.chat.bot_messages]
        return len(texts) - len(set(texts))

    def _questions(self):
        count = self.rng.randint(0, self._most_questions)
        return self.rng.sample(list(product(POSITIONS, KINDS[:3])), count)

    async def _open(self):
        opener, *others = self.people
        self.chat.say(opener, "/partie" if others else "/solo")
        if others:
            lobby, _ = await self._prompt()
            self.chat.press(others[0], "Rejoindre", message=lobby)
            for other in others[1:]:
                self.chat.say(other, "/rejoindre")
            await self._until(
                lambda: any(
                    all(person.name in message.text for person in self.people)
                    for message in self.chat.bot_messages
                )
            )
            self.chat.say(opener, "/lancer")

    def _ask(self, prompt, position, kind):
        query = Count((position,), (kind,))
        self._say(prompt, Question(query), act="question", positions=(position,), kinds=(kind,))

    async def _claim(self, prompt):
        """The one thing that they cheat on, to keep the rounds short."""
        card = (await self._record()).secret.hand[0]
        self._say(prompt, Claim(POSITIONS[0], card.kind, card.moment, card.number), act="claim")

    def _say(self, prompt, move, **noted):
        who = self._called(prompt)
        if len(self.people) > 1:  # table talk, for the move to overtake
            self.chat.say(self._watcher, "mdr")
        self.chat.say(who, write(move), reply_to=prompt)
        self.moves.append({"by": who.id, **noted})

    def _called(self, prompt):
        return self.chat.tg.users[prompt.mentions[-1]] if len(self.people) > 1 else self.people[0]

    async def _prompt(self):
        def of_a_new_turn():
            for message in self.chat.bot_messages:
                for button in message.buttons:
                    tap = Command.read(button.data or "")
                    if tap and tap.verb in PROMPTS and tap.stamp > self._turn:
                        self._turn = tap.stamp
                        return message, tap.verb
            return None

        return await self._until(of_a_new_turn)

    async def _until(self, heard):
        self.waiting_since = time.monotonic()
        try:
            return await self.chat.changes.until(heard, self.patience)
        except TimeoutError:
            game = (await self._record()).game
            self._compare(game)
            raise self._wrong(f"a prompt is missing after turn {self._turn}") from None

    async def _audit(self):
        game = (await self._record()).game
        self._compare(game)
        shown = show(game)
        scores = dict.fromkeys((person.id for person in self.people), 0)
        for round_ in shown["rounds"]:
            hand = [Card(**card) for card in round_["hand"]]
            for move in round_["moves"]:
                scores[move["by"]] -= move["radotage"]
                if move["act"] != "question":
                    scores[move["by"]] += hand[POSITIONS.index(move["position"])].worth
                elif move["answer"] not in (None, is_true(convert(move, Count), hand)):
                    raise self._wrong(f"a false answer: {move}")
        if scores != {player["id"]: player["score"] for player in shown["players"]}:
            raise self._wrong("a wrong score")
        if len(self.people) > 1 and any(player.content != 3 for player in game.players):
            raise self._wrong("a vote is lost")
        lines = iter("\n".join(each.text for each in self.chat.bot_messages).splitlines())
        for move in self.moves:
            if not any(line.startswith(TOLD[move["act"]]) for line in lines):
                raise self._wrong(f"a message is missing for {move}")

    def _compare(self, game):
        rounds = show(game)["rounds"] if game else []
        held = [move for round_ in rounds for move in round_["moves"]]
        if len(held) > len(self.moves):
            raise self._wrong("a move is doubled")
        if len(held) < len(self.moves) or not game:
            raise self._wrong("a move is lost")
        for made, move in zip(self.moves, held, strict=True):
            if not made.items() <= move.items():
                raise self._wrong(f"{made} is recorded as {move}")

    async def _record(self):
        while True:
            try:
                stored = await self.store.load(codec.key_of(self.chat.id))
                return codec.decode(stored.data, Record) if stored else Record(0)
            except StoreError:  # it has just been killed
                await asyncio.sleep(0.05)

    def _wrong(self, what):
        wrong = Wrong(f"Chat {self.chat.id}: {what}")
        wrong.add_note(self.chat.transcript())
        return wrong
