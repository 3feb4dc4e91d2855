"""Three friends who play a whole game in their own words, knowing only what is public."""

import json
from collections import Counter

from storage.connect import open_store
from tgbot.rules.cards import DECK, Card
from tgbot.service.show import show_chat

NAMES = ("Perceval", "Guenièvre", "Karadoc")
# About the left card: what is typed, and what it must be taken for.
QUESTIONS = {
    "celle de gauche c un dragon ou un trésor ?": ("kinds", ["tresor", "dragon"]),
    "ya 1 dragon a gauche?": ("kinds", ["dragon"]),
    "La première carte est-elle une donzelle ?": ("kinds", ["donzelle"]),
    "est-ce qu'il y a un felon à gauche": ("kinds", ["felon"]),
    "la carte de gauche, c'était le matin ?": ("moments", ["matin"]),
    "a gauche c midi ?": ("moments", ["midi"]),
    "Ils sont trois sur la carte de gauche ?": ("numbers", [3]),
    "2 protagonistes a gauche ?": ("numbers", [2]),
}
WHEN = {"matin": "le matin", "midi": "à midi", "soir": "le soir"}


class Evening:
    """They do not wait for each prompt, which a group's twenty messages a minute would slow down:
    they read the answers in the public record, and check at the end that the chat was told."""

    def __init__(self, tg, bot):
        self.tg, self.bot = tg, bot
        self.people = [tg.user(name) for name in NAMES]
        self.chat = tg.group(*self.people)
        self.rounds, self._won = [], []

    async def begin(self):
        perceval, *others = self.people
        self.chat.say(perceval, "/partie")
        for other in others:
            self.chat.say(other, "/rejoindre")
        await self._type(perceval, "/lancer")

    async def play_round(self):
        self.rounds.append([])
        possible = list(DECK - Counter(self._won))
        for text, (field, values) in QUESTIONS.items():
            yes = [card for card in possible if getattr(card, field[:-1]) in values]
            if 0 < len(yes) < len(possible):
                meant = {"act": "question", "form": "count", "positions": ["gauche"], field: values}
                answer = (await self._move(text, meant))["answer"]
                possible = [card for card in possible if (card in yes) == answer]
        [card] = possible
        what = f"{card.number} {card.kind}s" if card.number > 1 else f"un seul {card.kind}"
        named = {"kind": card.kind, "moment": card.moment, "number": card.number}
        claim = {"act": "claim", "position": "gauche", **named, "right": True}
        await self._move(f"je propose {what} {WHEN[card.moment]} à gauche", claim)
        await self._move("je prends celle de droite", {"act": "draw", "position": "droite"})
        self._won += [Card(**card) for card in self._round["hand"][::2]]

    async def end(self):
        """The final scores, as the chat is told them and as `cacochymes show` prints them."""
        podium = await self.chat.hears("Fin de la partie")
        shown = json.loads((await self.bot.run("show", f"--chat={self.chat.id}")).stdout)
        assert [round_["moves"] for round_ in shown["rounds"]] == self.rounds
        scores = Counter()
        for index, moves in enumerate(self.rounds):
            for move, card in zip(moves[-2:], self._won[2 * index :], strict=False):
                scores[move["by"]] += card.number * (-1 if card.kind == "donzelle" else 1)
        for person, player in zip(self.people, shown["players"], strict=True):
            assert (player["id"], player["score"]) == (person.id, scores[person.id])
            assert f"{person.name} : {player['score']} point" in _plain(podium.text)
        told = iter("\n".join(message.text for message in self.chat.bot_messages).splitlines())
        for move in (move for moves in self.rounds for move in moves if "answer" in move):
            assert any(line.startswith("✅" if move["answer"] else "❌") for line in told), move
        assert shown["phase"] == "voting" and podium.photo

    @property
    def _round(self):
        return self._shown["rounds"][len(self.rounds) - 1]

    async def _move(self, text, meant):
        [awaited] = self._shown["waiting_for"]
        await self._type(self.tg.users[awaited], f"/q {text}")
        *earlier, move = self._round["moves"]
        answer = {"answer": move["answer"] is True} if "answer" in move else {}
        assert (earlier, move) == (self.rounds[-1], {"by": awaited, "radotage": 0} | meant | answer)
        self.rounds[-1].append(move)
        return move

    async def _type(self, who, text):
        self.chat.say(who, text)
        await self.tg.confirmed()
        store = await open_store(self.bot.env.get("REDIS_URL"), self.bot.folder / "data")
        self._shown = json.loads(json.dumps(await show_chat(store, self.chat.id)))
        await store.close()


def _plain(text):
    return " ".join(text.replace("−", "-").split())
