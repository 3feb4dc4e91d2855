"""People join, leave, type, time out and press any button ever sent, at random."""

from random import Random

import pytest

from grammar.ast import POSITIONS
from tgbot.rules.hours import DAY
from tgbot.views.wording import three_cards

STEPS = 150
OPENINGS = (
    "/partie humain 30s",
    "/partie humain off libre carnet",
    "/partie clement volée",
    "/journee",
)
COMMANDS = (
    *("/rejoindre", "/rejoindre", "/quitter", "/pause", "/reprendre", "/presser", "/exclure"),
    *("/main", "/carnet", "/revue", "/table", "/robot", "/oublier", "/reglages", "/indice"),
    *("/annule", "/partie", "/defi", "/revanche"),
)
LINES = (
    *("y a un dragon ?", "à gauche, c'est le matin ?", "un trésor le soir ?", "y a 2 félons ?"),
    *("une paire ?", "je passe", "oui", "non", "oui", "non", "le soir", "droite", "mdr"),
    *("annule", "on te croit", "je m'en souviens", "c à qui ?", "répète", "moi !"),
    *("je propose dragon à gauche", "je propose 2 trésors à midi au centre"),
)


class Watch:
    """Fails as soon as a hand still in play is seen by anybody but its narrator."""

    def __init__(self, table):
        self.table, self.read, self.hands_seen = table, 0, 0
        self.narrators = {}

    async def check(self, press=None):
        tg, record = self.table.world.tg, await self.table.record()
        calls, self.read = tg.calls[self.read :], len(tg.calls)
        hand = three_cards(record.secret.hand) if record.secret.hand else None
        for round_ in record.game.rounds:
            self.narrators[three_cards(round_.hand) if round_.hand else hand] = round_.narrator
        for call in calls:
            words = " ".join(str(value) for key, value in call.params.items() if key != "photo")
            assert record.secret.seed not in words
            if "Ta main" in words or (hand and hand in words):
                reader = (
                    press.user.id
                    if call.method == "answerCallbackQuery"
                    else call.params["chat_id"]
                )
                assert [who for cards, who in self.narrators.items() if cards in words] == [reader]
                self.hands_seen += 1
        if record.game.in_round:
            assert (await self.table.show())["rounds"][-1]["hand"] is None


async def stir(table, rng):
    who = rng.choice(table.people)
    if rng.random() < 0.6:
        who = await awaited_person(table) or who
    shown = await table.show()
    match rng.choices(("line", "new", "old", "command", "wait", "win"), (6, 6, 3, 3, 2, 1))[0]:
        case _ if shown["phase"] == "over":
            await table.open(rng.choice(OPENINGS[:3]).removeprefix("/partie"), hand=None)
        case "line":
            await table.say(who, f"/q {rng.choice(LINES)}")
        case "new":
            return await table.press(who, rng.choice(table.chat.every_button[-8:]))
        case "old":
            return await table.press(who, rng.choice(table.chat.every_button))
        case "command":
            await table.say(rng.choice(table.people), rng.choice(COMMANDS))
        case "win" if shown["phase"] == "asking":
            await table.say(who, f"/q {await table.right_claim(rng.choice(POSITIONS))}")
        case _:
            table.world.clock.set(table.world.clock.now() + rng.choice((0, 0, 0, 400)))
            await table.world.wait(rng.choice((5, 31, 91, 1900)))
    return None


async def awaited_person(table):
    waiting = (await table.show())["waiting_for"]
    return next((person for person in table.people if person.id in waiting), None)


@pytest.mark.parametrize("seed", range(8))
async def test_nothing_raises_no_hand_leaks_and_every_game_can_end(world, seed):
    rng, people = Random(seed), world.people(4)
    table = world.group(*people, admins=people[:1])
    for person in people[::2]:
        await world.private(person).say(person, "/start")
    await table.say(people[0], OPENINGS[seed % len(OPENINGS)])
    for person in people[1:3]:
        await table.say(person, "/rejoindre")
    await table.say(people[0], "/lancer")
    watch = Watch(table)
    for _ in range(STEPS):
        await watch.check(await stir(table, rng))
    await table.say(people[0], "/reglages ponctuelle")
    await world.wait(6 * DAY)
    assert await table.phase() == "over"
    expected = ("initiate conversation", "not modified", "pinned messages")
    assert [c.error for c in world.tg.refused if not any(e in str(c.error) for e in expected)] == []
    assert not world.tg.open_presses


async def test_the_watch_sees_a_hand_shown_to_its_narrator(world):
    table, *_ = await world.seated(2, "humain", hand=None)
    watch = Watch(table)
    await watch.check()
    before = watch.hands_seen
    await watch.check(await table.press(await table.narrator(), "Voir ma main"))
    assert watch.hands_seen == before + 1
