"""People who type moves, press whatever button is on offer, chat and react."""

import asyncio
from typing import NamedTuple

from grammar.ast import KINDS, MOMENTS, POSITIONS, Count, Draw, Pass, Question
from grammar.writer import write
from tests.support.world import NAMES
from tgbot.rules.game import Phase

ANYTHING = object()  # a press or a « oui » may play whatever it offers; None means no move
QUESTIONS = [
    *(Question(Count((position,), (kind,))) for position in POSITIONS for kind in KINDS),
    *(Question(Count(moments=(moment,))) for moment in MOMENTS),
]


class Setting(NamedTuple):
    opening: str
    people: int
    place: str = "group"


SETTINGS = (
    Setting("/solo", 1, "private"),
    Setting("/defi", 1, "private"),
    Setting("/partie 30s", 3),
    Setting("/partie 30s volée", 2, "basic"),
    Setting("/partie 30s", 2, "topic"),
    Setting("/partie 30s", 2, "comments"),
    Setting("/partie humain 30s", 3),
    Setting("/journee", 3),
    Setting("/journee", 3, "basic"),
)


class Action(NamedTuple):
    by: int
    meant: object
    game: str | None  # the one that was running
    update: dict


class Table:
    def __init__(self, stage, setting, audit):
        tg, self.rng, self.setting, self.audit = stage.tg, stage.rng, setting, audit
        self.people = [tg.user(name) for name in NAMES[: setting.people]]
        self.actions, self.where, self._said = {}, {}, []
        self.game = self.secret = None  # as last stored: what a perfect memory would tell them
        if setting.place == "private":
            self.chat = tg.private(*self.people)
            return
        admins = [tg.bot] * (self.rng.random() < 0.5)
        kind = {"basic": setting.place == "basic", "forum": setting.place == "topic"}
        self.chat = tg.group(*self.people, admins=admins, **kind)
        tg.private(self.people[0]).started = True
        if setting.place == "topic":
            self.where = {"topic": self.chat.open_topic()}
        elif setting.place == "comments":
            self.where = {"reply_to": self.chat.say(tg.channel("Kaamelott", linked=True), "Oyez")}

    async def play(self):
        while True:
            await asyncio.sleep(self.rng.uniform(0.2, 7))
            if self.rng.random() < 0.02:
                await asyncio.sleep(35)
            self._act()

    def say(self, who, text, meant):
        self._said.append(self.chat.say(who, text, **self.where))
        self._note(who, meant, self._said[-1])

    def _act(self):
        rng, game = self.rng, self.game
        awaited = [person for person in self.people if game and person.id == game.awaited]
        who = rng.choice(awaited if awaited and rng.random() < 0.85 else self.people)
        kind = rng.choices(("type", "press", "talk", "react"), (10, 7, 2, 2))[0]
        if not (game and game.running):
            self.say(self.people[0], self.setting.opening, None)
        elif game.phase is Phase.LOBBY:
            absent = [person for person in self.people if not game.find(person.id)]
            self.say(*((absent[0], "/rejoindre") if absent else (who, "/lancer")), None)
        elif game.paused and kind != "press":
            self.say(who, "/reprendre", None)
        elif kind == "press" and (buttons := self.chat.every_button):
            button = rng.choice(buttons[-rng.choice((4, 12, 100)) :])
            self._note(who, ANYTHING, self.chat.press(who, button))
        elif kind == "talk":
            self.say(
                who,
                *rng.choice(
                    (
                        ("/q mdr", None),
                        ("/table", None),
                        ("/annule", None),
                        ("/partie 30s", None),
                        ("/q oui", ANYTHING),
                    )
                ),
            )
        elif kind == "react":
            message = rng.choice(self._said[-4:])
            if message.chat["id"] == self.chat.id:
                self._note(message.sender, None, self.chat.react(message))
        else:
            self._type(who, game)

    def _type(self, who, game):
        rng, position = self.rng, self.rng.choice(POSITIONS)
        if game.phase is Phase.ANSWERING:
            return self.say(who, rng.choice(("/q oui", "/q non")), ANYTHING)
        if game.phase is Phase.DRAWING:
            move = Draw(position)
        elif self.secret.hand and rng.random() < 0.3:
            move = self.secret.hand[POSITIONS.index(position)].claimed_at(position)
            if rng.random() < 0.5:  # not sure of itself, so it awaits a « oui »
                words = f"{position} {move.kind} {move.moment} {move.number}"
                return self.say(who, f"/q {words}", None)
        else:
            move = rng.choice([*QUESTIONS, Pass()])
        return self.say(who, f"/q {write(move)}", move)

    def _note(self, who, meant, done):
        if done.update:
            running = self.game.id if self.game and self.game.running else None
            self.actions[done.update["update_id"]] = Action(who.id, meant, running, done.update)
