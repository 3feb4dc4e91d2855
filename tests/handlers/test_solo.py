"""One player in a private chat: solo, rivals, the défi and the guided round."""

import re

from storage.sqlite import SqliteStore
from tests.support.world import HAND, World
from tgbot.bots.par import par
from tgbot.locales.catalogue import figure
from tgbot.rules.hours import DAY


async def alone(world, command="/solo", name="Perceval"):
    table = world.private(player := world.tg.user(name))
    await table.say(player, command)
    return table, player


async def hands_of(table):
    return [round_.hand for round_ in (await table.record()).game.rounds]


async def test_plain_lines_spend_the_purse_and_an_empty_one_still_lets_him_claim(world):
    table, perceval = await alone(world)
    await table.deal(HAND)
    for _ in range(20):
        await table.say(perceval, "y a un dragon ?")
    assert ((await table.show())["purse"], await table.scores()) == (0, [-19])
    assert "bourse est vide" in await table.say(perceval, "y a un trésor ?")
    await table.win_round()
    assert await table.scores() == [-16]


async def test_the_result_stands_beside_the_masters_on_the_same_hands(world):
    table, _ = await alone(world)
    result = await table.finish()
    assert f"le maître marque {figure(par(await hands_of(table)))} point" in result
    assert await table.phase() == "over"


async def test_a_game_left_for_a_week_resumes(world):
    table, perceval = await alone(world)
    await table.say(perceval, "y a un dragon ?")
    await world.wait(8 * DAY)
    await world.store.purge(world.clock.now())
    world.restart()
    assert "déjà une partie" in await table.say(perceval, "/solo")
    await table.press(perceval, "Continuer")
    assert "dragon" in table.news
    await table.say(perceval, "y a une carte à un protagoniste ?")
    assert (await table.show())["purse"] == 18


async def test_the_notebook_and_the_end_of_a_round_arrive_as_photos(world):
    table, perceval = await alone(world)
    assert "matin (67 %)" in await table.say(perceval, "/carnet")
    assert table.chat.last.photo
    await table.say(perceval, "je passe")
    assert table.chat.news[0].photo
    await table.say(perceval, "/carnet")
    uploads = [call.params["photo"] for call in world.tg.calls_to("sendPhoto")]
    assert [isinstance(photo, bytes) for photo in uploads] == [True, True, False]


async def test_a_review_or_a_notebook_at_the_wrong_time_says_when(world):
    table, perceval = await alone(world, "/carnet")
    assert "pendant une manche" in table.news
    await table.say(perceval, "/solo")
    await table.say(perceval, "y a un dragon ?")
    assert "à la fin de la manche" in await table.say(perceval, "/revue")
    game = (await table.record()).game.id
    assert "à la fin" in (await table.press(perceval, data=f"revue:{game}:0:0")).text


async def test_the_review_tells_when_the_card_became_certain(world):
    table, perceval = await alone(world)
    await table.deal(HAND)
    for line in (
        "y a un dragon ?",
        "le dragon, c'était le soir ?",
        "celle du milieu, c'est le soir ?",
        "je propose un seul dragon le soir à droite",
        "y a un trésor ?",
        "je propose 3 dragons le soir à droite",
        "gauche",
    ):
        await table.say(perceval, line)
    await table.press(perceval, "Revoir la manche")
    assert "Tout s'est joué au coup 4" in table.news
    assert "la carte de droite ne pouvait être que trois dragons le soir" in table.news
    assert "Perceval a fini par la prendre" in table.news
    assert "avec une chance sur 3, et a eu tort" in table.news


async def test_rivals_play_by_the_partie_rules_with_no_clock(world):
    table, perceval = await alone(world, "/solo radoteur maître")
    await world.wait(DAY)
    assert await table.moves() == []
    while (shown := await table.show())["phase"] != "over":
        await table.press(
            perceval, "Passer" if shown["phase"] == "asking" else table.chat.last.buttons[0]
        )
    assert (shown["mode"], len(shown["rounds"]), shown["purse"]) == ("partie", 3, None)
    assert any(player["cards"] for player in shown["players"][1:])


async def test_the_days_hands_are_the_same_for_everybody_and_on_every_worker(world):
    first, _ = await alone(world, "/defi")
    await first.finish()
    world.restart()
    second, guenievre = await alone(world, "/start defi", "Guenièvre")
    for _ in range(3):
        await second.say(guenievre, "je passe")
    assert await hands_of(first) == await hands_of(second)
    async with World(SqliteStore(":memory:"), seed=1) as elsewhere:
        stranger, _ = await alone(elsewhere, "/defi")
        await stranger.finish()
        assert await hands_of(stranger) != await hands_of(first)
    await world.wait(DAY)
    await second.say(guenievre, "/defi")
    await second.finish()
    assert await hands_of(second) != await hands_of(first)


async def test_one_try_a_day_even_if_it_was_stopped(world):
    table, perceval = await alone(world, "/defi")
    assert "Manche 1 sur 3" in await table.say(perceval, "/defi")
    await table.say(perceval, "/arreter")
    assert "à minuit" in await table.say(perceval, "/defi")
    assert await table.phase() == "over"


async def test_a_solo_can_be_given_up_for_the_defi(world):
    table, perceval = await alone(world)
    await table.say(perceval, "/defi")
    await table.press(perceval, "Abandonner")
    assert (await table.show())["mode"] == "defi"


async def test_the_streak_grows_each_day_and_the_shared_result_spoils_nothing(world):
    table, perceval = await alone(world, "/start")
    streaks = []
    for gap in (0, 1, 1, 2):
        await world.wait(gap * DAY)
        await table.say(perceval, "/defi")
        await table.say(perceval, "y a un dragon ?")
        streaks += re.findall(r"Série : (\d+)", await table.finish())
    assert streaks == ["1", "2", "3", "1"]
    link = table.chat.button("Partager").url
    assert "%F0%9F%9F%A6" in link
    assert not re.search("dragon|lon|sor|donzelle|tournoi|matin|midi|soir|gauche", link)


async def test_the_ranking_names_only_those_who_agree_and_leaves_out_the_aided(world):
    tables = [
        await alone(world, "/defi", name) for name in ("Perceval", "Guenièvre", "Karadoc", "Bohort")
    ]
    for (table, player), aid in zip(tables, ("/aide", "/aide", "/carnet", "/indice"), strict=True):
        await table.say(player, aid)
        await table.deduce_all()
    (first, perceval), _, (third, karadoc), _ = tables
    assert "Ta place : 1 sur 2" in await first.say(perceval, "/classement")
    await first.press(perceval, "Montrer mon nom")
    ranking = await third.say(karadoc, "/classement")
    assert "Perceval" in ranking
    assert "Guenièvre" not in ranking
    assert ranking.count("🥇") == 2


async def test_the_guided_round_teaches_a_question_a_radotage_a_claim_and_the_donzelle(world):
    table, perceval = await alone(world, "/start")
    await table.press(perceval, "Manche guidée")
    for _ in range(4):
        await table.press(perceval, table.chat.last.buttons[0])
    await table.press(perceval, "Centre")
    moves = await table.moves()
    assert [(move["act"], move["radotage"]) for move in moves] == [
        *(("question", 0), ("question", 1), ("question", 0)),
        *(("claim", 0), ("draw", 0)),
    ]
    assert "0 partie" in await table.say(perceval, "/palmares")


async def test_the_rules_fit_one_screen_with_details_behind_buttons(world):
    table, perceval = await alone(world, "/regles")
    page = table.chat.last
    assert len(page.text) < 600
    for label in ("Les cartes", "Les questions", "Le radotage", "Les façons de jouer"):
        await table.press(perceval, label)
        assert page.text.startswith(f"📖 {label}")


async def test_only_an_unaided_game_sets_the_best_score(world):
    table, perceval = await alone(world)
    await table.say(perceval, "/indice")
    await table.finish()
    assert "Meilleur solo" not in await table.say(perceval, "/palmares")
    scores = []
    for _ in range(4):
        await table.say(perceval, "/solo")
        await table.finish()
        scores += await table.scores()
        assert f"sans aide : {figure(max(scores))} point" in await table.say(perceval, "/palmares")
    assert scores != sorted(scores)
