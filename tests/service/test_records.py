"""Rankings, a player's own record, and erasing it."""

from tgbot.rules.hours import DAY
from tgbot.service.codec import key_of


async def held(world):
    keys = [key async for key in world.store.scan()]
    records = [
        (await world.worker.chats.records.read(int(key[5:]))).record
        for key in keys
        if key != "defi"
    ]
    boards = [await world.store.standings(board) for board in await world.store.boards()]
    return f"{keys} {records} {boards}"


async def test_a_group_game_counts_in_its_ranking_and_in_each_players_own_record(world):
    table, perceval, guenievre = await world.seated()
    await table.play(perceval, "je passe")
    await table.win_round()
    await table.deal("dragon-matin-3 tresor-midi-1 felon-soir-3")
    assert "Guenièvre reçoit les titres" in await table.win_round()
    assert "🥇 Guenièvre : 1 victoire, 4 points en 1 partie" in await table.say(
        perceval, "/classement"
    )
    record = await world.private(guenievre).say(guenievre, "/palmares")
    assert "1 victoire, 4 points en 1 partie" in record
    assert "🎖 Preux parmi les vieux" in record
    assert record.count("🎖") + record.count("▫️") == 12


async def test_a_game_counts_once_though_a_crash_repeats_its_errands(world):
    table, perceval, guenievre = await world.seated()
    await table.win_round()
    await table.play(guenievre, await table.right_claim())
    owed = []
    commit = world.store.commit

    async def remember_last_move(key, revision, data, **options):
        if b'"credit"' in data:
            owed.append((key, data))
        return await commit(key, revision, data, **options)

    world.store.commit = remember_last_move
    await table.play(perceval, "je prends celle du milieu")
    key, data = owed[0]
    await world.wait(61)
    await commit(key, (await world.store.load(key)).revision, data, alarm=0)
    world.restart()
    await world.wait(5)
    assert (await table.record()).outbox.jobs == []
    assert "en 1 partie" in await world.private(perceval).say(perceval, "/palmares")


async def test_nobody_wins_a_game_in_which_no_card_was_won(world):
    table, *people = await world.seated()
    while who := await table.awaited() if await table.phase() == "asking" else None:
        await table.play(who, "je passe")
    assert "la gloire attendra" in table.news
    assert "1 victoire" not in await table.say(people[0], "/classement")


async def test_a_stopped_game_counts_for_nothing(world):
    table, perceval, _ = await world.seated()
    await table.win_round()
    await table.say(perceval, "/arreter")
    assert "Aucune partie" in await table.say(perceval, "/classement")


async def test_one_command_erases_a_player_everywhere(world):
    table, perceval, guenievre = await world.seated(words="humain")
    for _ in range(2):
        await table.win_round()
    await table.say(perceval, "/prevenir")
    busy = world.group(guenievre, perceval)
    await busy.open()
    await busy.play(guenievre, "y a un dragon ?")
    await busy.play(perceval, "y a un trésor ?")
    private = world.private(perceval)
    await private.say(perceval, "/defi")
    await private.finish()
    assert "Perceval" in await held(world)

    assert "oublié" in await private.say(perceval, "/oublier")
    assert "Perceval" not in await held(world)
    await busy.finish()
    await world.wait(2 * DAY)
    await world.store.purge(world.clock.now())
    assert str(perceval.id) not in await held(world)
    assert "Guenièvre : " in await table.say(guenievre, "/classement")
    assert "Chevalier oublié" in await busy.say(guenievre, "/table")


async def test_a_record_expires_half_a_year_after_its_last_use(world):
    table, *_ = await world.seated()
    await table.finish()
    await world.wait(179 * DAY)
    await world.store.purge(world.clock.now())
    assert await world.store.load(key_of(table.chat.id))
    await world.wait(2 * DAY)
    await world.store.purge(world.clock.now())
    assert [key async for key in world.store.scan()] == []


async def test_a_record_stays_small_however_long_a_chat_floods(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/solo")
    world.tg.fail("sendMessage", times=10**6)
    world.tg.fail("sendPhoto", times=10**6)
    for _ in range(3):
        await table.deal("felon-matin-1 tresor-midi-2 dragon-soir-3")
        for line in ("je propose 2 dragons le soir à gauche", "/regles", "y a 2 dragons ?") * 100:
            table.chat.say(perceval, line)
        await world.step()
    assert await table.phase() == "over"
    assert len((await world.store.load(key_of(perceval.id))).data) < 8000


async def test_oublier_that_ends_the_game_leaves_nothing(world):
    table, *_ = await world.seated(2, "humain")
    await table.win_round()
    knight = await table.awaited()
    await world.private(knight).say(knight, "/oublier")
    await world.wait(2 * DAY)
    await world.store.purge(world.clock.now())
    profile = (await world.private(knight).record()).profile
    assert knight.name not in await held(world), profile


async def test_oublier_reaches_a_blocked_outbox(world):
    table, perceval, _ = await world.seated()
    table.chat.kick(world.tg.bot)
    await world.settle()
    await world.private(perceval).say(perceval, "/oublier")
    await world.wait(30 * DAY)
    await world.store.purge(world.clock.now())
    assert "Perceval" not in await held(world)


async def test_oublier_takes_the_name_off_the_board(world):
    table, perceval, _ = await world.journee()
    await table.play(perceval, "y a un dragon ?")
    await world.private(perceval).say(perceval, "/oublier")
    board = table.chat.find((await table.record()).outbox.board, "x")
    assert "Perceval" not in board.text


async def test_oublier_reaches_the_opener_of_a_journee(world):
    table, perceval, _ = await world.journee()
    await world.private(perceval).say(perceval, "/oublier")
    await world.wait(3 * DAY)
    assert (await table.record()).game.opener != perceval.id


async def test_oublier_gives_no_second_try_at_the_defi(world):
    table = world.private(perceval := world.tg.user("Perceval"))
    await table.say(perceval, "/defi")
    await table.say(perceval, "/oublier")
    assert "Un seul essai" in await table.say(perceval, "/defi")


async def test_a_repeated_press_does_not_undo_a_later_wish(world):
    table, perceval, _ = await world.journee()
    press = await table.press(perceval, "Rappels")
    await table.say(perceval, "/rappel non")
    world.tg.repeat(press)
    await world.settle()
    assert (await table.record()).reminded == {}


async def test_somebody_erased_from_a_lobby_can_sit_down_again_and_is_counted(world):
    table = world.group(*world.people(2))
    perceval, guenievre = table.people
    await table.say(perceval, "/partie")
    for command in ("/rejoindre", "/oublier", "/rejoindre"):
        await table.say(guenievre, command)
    await table.say(perceval, "/lancer")
    assert [player["name"] for player in (await table.show())["players"]] == [
        "Perceval",
        "Guenièvre",
    ]
    await table.finish()
    assert "Guenièvre : " in await table.say(perceval, "/classement")
