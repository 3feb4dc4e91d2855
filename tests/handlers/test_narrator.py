"""Players narrate in turn."""

import pytest


async def test_each_narrates_once_and_no_lie_is_ever_recorded(world):
    table, *people = await world.seated(3, "humain", hand=None)
    narrators = []
    while await table.phase() == "asking":
        narrators.append(narrator := await table.narrator())
        seen = (await table.press(narrator, "Voir ma main")).alert.splitlines()[1]
        await table.play(await table.awaited(), "à gauche, c'est le matin ?")
        truth, lie = ("Oui", "Non") if "matin" in seen else ("Non", "Oui")
        assert "Regarde ta main" in (await table.press(narrator, lie)).text
        assert "Regarde ta main" in await table.say(narrator, f"/q {lie}")
        assert await table.phase() == "answering"
        await table.press(narrator, truth)
        await table.win_round()
    assert sorted(narrator.id for narrator in narrators) == [person.id for person in people]
    for round_ in (await table.show())["rounds"]:
        assert round_["moves"][0]["answer"] is (round_["hand"][0]["moment"] == "matin")


@pytest.mark.parametrize(
    ("kind", "line", "answer"),
    [("dragon", "ouais", True), ("dragon", "/q oui", True), ("tournoi", "nan", False)],
)
async def test_the_narrator_may_type_the_answer(world, kind, line, answer):
    table, *_ = await world.seated(3, "humain")
    await table.play(await table.awaited(), f"y a un {kind} ?")
    narrator = await table.narrator()
    assert "« oui » ou « non »" in await table.play(narrator, "y a un trésor ?")
    await table.play(narrator, line)
    assert [move["answer"] for move in await table.moves()] == [answer]


async def test_the_first_narrator_is_drawn_by_lot(world):
    firsts = set()
    for _ in range(8):
        table, *_ = await world.seated(2, "humain")
        firsts.add((await table.narrator()).name)
    assert firsts == {"Perceval", "Guenièvre"}


async def test_after_two_silences_the_bot_answers_at_once_until_the_narrator_taps(world):
    table, *_ = await world.seated(3, "humain")
    for kind in ("dragon", "trésor"):
        await table.play(await table.awaited(), f"y a un {kind} ?")
        await world.wait(91)
    assert "✅ Oui" in await table.play(await table.awaited(), "y a un félon ?")
    assert await table.scores() == [0, 0, 0]
    assert "Gauche" in (await table.press(await table.narrator(), "Voir ma main")).alert
    await table.play(await table.awaited(), "à gauche un félon ?")
    assert await table.phase() == "answering"


async def test_a_lone_knight_has_a_purse_of_seven(world):
    table, *_ = await world.seated(2, "humain")
    await table.play(await table.awaited(), "y a un dragon ?")
    assert (await table.show())["purse"] == 6


async def test_typing_main_sends_the_hand_in_private_to_the_narrator_alone(world):
    table, *people = await world.seated(2, "humain")
    for person in people:
        await world.private(person).say(person, "/start")
        assert "dragon" not in await table.say(person, "/main")
        told = "trois dragons le soir" in world.tg.private(person).last.text
        assert told == (person is await table.narrator())


async def test_the_narrator_cannot_charge_a_sleeper_for_ever(world):
    table, *_ = await world.seated(2, "humain")
    narrator = await table.narrator()
    await world.wait(600)
    before = await table.scores()
    for _ in range(5):
        await table.say(narrator, "/reprendre")
        await world.wait(200)
    assert await table.scores() == before
