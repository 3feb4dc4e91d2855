import asyncio

import pytest

from tgbot.service.batching import Batcher


async def started(batcher, count):
    calls = [asyncio.get_running_loop().create_future() for _ in range(count)]
    runs = [asyncio.create_task(batcher.run(call)) for call in calls]
    await asyncio.sleep(0)
    return calls, runs


async def test_a_call_that_ends_early_goes_on_with_the_last():
    (first, last), runs = await started(Batcher(patience=3600), 2)
    first.set_result(1)
    for _ in range(5):
        await asyncio.sleep(0)
    assert not runs[0].done()
    last.set_result(2)
    assert await asyncio.gather(*runs) == [1, 2]


async def test_a_call_that_fails_releases_the_others():
    (first, last), (early, failing) = await started(Batcher(patience=3600), 2)
    first.set_result(1)
    last.set_exception(KeyError())
    assert await early == 1
    with pytest.raises(KeyError):
        await failing


async def test_a_stalled_call_holds_the_others_no_longer_than_the_patience():
    (first, _), (early, stalled) = await started(Batcher(patience=0), 2)
    first.set_result(1)
    assert await early == 1
    assert stalled.cancel()
