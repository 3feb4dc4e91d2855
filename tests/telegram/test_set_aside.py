"""One bad update or record is logged, left as it is, and holds up nothing else."""

import pytest

from tgbot.chat.jobs import Rank
from tgbot.chat.record import VERSION
from tgbot.locales.catalogue import tr
from tgbot.service import codec

NEWER = b'{"version":%d,"game":"of another shape"}' % (VERSION + 1)


@pytest.mark.parametrize(
    "change",
    [{"chat": "gone"}, {"chat": {"id": 1.5, "type": "private"}}, {"date": "noon"}, {"text": 7}],
    ids=str,
)
async def test_an_update_that_cannot_be_read_is_logged_and_confirmed(rough, caplog, change):
    table, perceval, _ = await rough.seated()
    table.chat.say(perceval, "/q y a un trésor ?").update["message"] |= change
    assert "dragon" in await table.say(perceval, "/q y a un dragon ?")
    assert len(await table.moves()) == 1 and not rough.tg.unconfirmed
    assert caplog.text.count("was set aside") == 1 and "trésor" not in caplog.text


async def test_a_move_that_always_raises_leaves_the_record_as_it_was(rough, caplog):
    table, perceval, _ = await rough.seated(words="30s")
    other, karadoc, _ = await rough.seated(words="off")
    await rough.worker.chats.records.change(table.chat.id, lambda r: setattr(r, "secret", None))
    before = await rough.store.load(codec.key_of(table.chat.id))
    await table.play(perceval, "y a un trésor ?")
    assert "dragon" in await other.play(karadoc, "y a un dragon ?")
    for seconds in (30, 6):
        rough.clock.set(rough.clock.time + seconds)
        await rough.step()
    assert not rough.tg.unconfirmed and "trésor" not in caplog.text
    assert caplog.text.count("was set aside") == 2  # the move, and its alarm once
    assert await rough.store.load(codec.key_of(table.chat.id)) == before


@pytest.mark.parametrize(("data", "cause"), [(b'{"vers', "damaged"), (NEWER, "newer")])
async def test_a_record_that_cannot_be_read_is_left_untouched(rough, caplog, data, cause):
    table, perceval, _ = await rough.seated(words="30s")
    other, karadoc, _ = await rough.seated(words="off")
    key = codec.key_of(table.chat.id)
    held = await rough.store.load(key)
    await rough.store.commit(key, held.revision, data, alarm=held.alarm)
    before = await rough.store.load(key)
    for _ in range(3):
        table.chat.say(perceval, "/partie")
    press = table.chat.press(perceval, "Passer")
    other.chat.say(karadoc, "/q y a un dragon ?")
    await ring_for_a_minute(rough)
    assert await rough.store.load(key) == before
    assert table.news == press.alert == tr("refusals-unreadable")
    assert "dragon" in other.news and not rough.tg.unconfirmed
    [logged] = caplog.messages
    assert str(table.chat.id) in logged and cause in logged


async def test_an_errand_that_always_raises_does_not_silence_its_chat(rough, caplog):
    table, perceval, _ = await rough.seated()
    job = Rank("not a day", perceval.id, 1)
    await rough.worker.chats.records.change(table.chat.id, lambda r: r.outbox.jobs.append(job))
    table.chat.say(perceval, "/q y a un dragon ?")
    await ring_for_a_minute(rough)
    assert "dragon" in table.news
    assert caplog.text.count("was set aside") == 1


async def ring_for_a_minute(world):
    for _ in range(10):
        await world.step()
        world.clock.set(world.clock.time + 6)
