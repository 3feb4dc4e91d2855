"""Short versions of the crash and cluster benchmarks."""

import asyncio

from tests.benchmarks.cluster import games_at_once
from tests.benchmarks.crashes import VICTIMS, crashes
from tests.benchmarks.party import Shape

SHORT = Shape(1, 1), Shape(2, 0)  # a group slows down after ten messages in a minute


async def test_kills_of_the_worker_or_of_redis_cost_no_move_and_no_prompt(needs_redis):
    """Side by side, since each mostly waits for its chats' pace."""
    runs = (crashes(victim, kills=4, tables=4, shapes=SHORT) for victim in VICTIMS)
    for tally in await asyncio.gather(*runs):
        assert tally["kills"] == 4 and tally["games"] >= 4


async def test_two_webhook_workers_finish_every_game_on_a_cluster(redis_cluster, cluster_url):
    figures = await games_at_once(redis_cluster, 8, shapes=SHORT)
    assert figures["of which repeats"] and figures["out of order"]
    assert all(figures["sends by worker"]) and all(figures["keys by node"])
