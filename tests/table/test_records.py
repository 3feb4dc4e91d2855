"""Rankings, a player's own record, and erasing it."""

from tgbot.rules.hours import DAY
from tgbot.table.codec import key_of


async def held(world):
    keys = [key async for key in world.store.scan()]
    records = [
        (await world.worker.tables.ledger.read(int(key[5:]))).record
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
    assert (await table.record()).outbox.errands == []
    assert "en 1 partie" in await world.private(perceval).say(perceval, "/palmares")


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
    await world.wait(DAY)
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
