"""Staying within Telegram's limits. The `world` fixture fails a test that draws a 429."""

from itertools import cycle
from random import Random

from tgbot.chat.limits import Pace

QUESTIONS = ("un dragon ?", "un trésor ?", "une carte à 2 protagonistes ?", "à gauche, le matin ?")


async def test_six_players_moving_every_five_seconds_are_never_more_than_a_message_behind(world):
    table, *_ = await world.seated(6)
    lines, played = cycle([*QUESTIONS, None]), 0
    while (phase := await table.phase()) in ("asking", "drawing"):
        line = "centre" if phase == "drawing" else next(lines) or await table.right_claim()
        table.chat.say(await table.awaited(), f"/q {line}")
        await world.wait(5)
        played += 1
        outbox = (await table.record()).outbox
        assert not outbox.posts or outbox.outgoing().posts == outbox.posts
    assert played == len(await table.moves()) == 36
    dates = [message.date for message in table.chat.bot_messages]
    assert max(sum(start <= date < start + 60 for date in dates) for start in dates) <= 20


def test_however_eager_a_group_is_it_gets_twenty_a_minute_at_most_and_no_long_silence():
    rng, pace, now, sent = Random(0), Pace(), 1000.0, []
    for _ in range(2000):
        wanted = now + rng.choice([0, 0, 0, 0, 1, 3, 40 * rng.random()])
        now = max(wanted, pace.free_at())
        assert now - wanted < 5.001
        pace.note(now, group=True)
        sent.append(now)
    assert min(later - earlier for earlier, later in zip(sent, sent[20:], strict=False)) > 60
