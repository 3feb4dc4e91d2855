"""What every chat shares of the défi: the day's seed and its ranking."""

import hmac
from datetime import date
from random import Random

from msgspec import Struct

from storage.store import Store
from tgbot.chat.jobs import Rank
from tgbot.chat.record import VERSION, Record
from tgbot.rules.days import KEPT_DAYS, midnight
from tgbot.service import codec
from tgbot.views.rankings import TOP, DayBoard

KEY = "defi"


class DailySecret(Struct):
    """Drawn once for a store. Without it the day's hands cannot be worked out."""

    version: int
    secret: str


async def day_seed(store: Store, day: date, rng: Random) -> str:
    while (stored := await store.load(KEY)) is None:
        await store.commit(KEY, 0, codec.encode(DailySecret(VERSION, rng.randbytes(32).hex())))
    secret = codec.decode(stored.data, DailySecret).secret
    return hmac.digest(secret.encode(), str(day).encode(), "sha256").hex()


async def rank(store: Store, job: Rank) -> None:
    expires = midnight(date.fromisoformat(job.day), KEPT_DAYS)
    await store.rank(_board(job.day), job.user, job.score, expires)


async def day_board(store: Store, which: date, reader: Record) -> DayBoard:
    day = str(which)
    top = [
        (await _public_name(store, user), score)
        for user, score in await store.standings(_board(day), TOP)
    ]
    own = reader.profile.ranked if reader.profile.finished == day else None
    better, players = await store.place(_board(day), own or 0)
    return DayBoard(top, players, None if own is None else (better + 1, own))


def _board(day: str) -> str:
    return f"defi-v1:{day}"  # a board holds only numbers, so its name carries its format version


async def _public_name(store: Store, user: int) -> str | None:
    stored = await store.load(codec.key_of(user))
    try:
        profile = codec.decode(stored.data, Record).profile if stored else None
    except codec.BadRecord:
        return None
    return profile.tally.name if profile and profile.public else None
