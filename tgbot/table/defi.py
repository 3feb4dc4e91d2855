"""What every chat shares of the défi: the day, its seed and its ranking."""

import hmac
from datetime import date, timedelta
from random import Random

from msgspec import Struct

from storage.store import Store
from tgbot.rules.hours import at_hour, local
from tgbot.table import codec
from tgbot.table.errands import Rank
from tgbot.table.record import VERSION, Record
from tgbot.views.honours import TOP, DayBoard

# One zone for everybody, or a chat could read tomorrow's hands by changing its own.
ZONE = "Europe/Paris"
KEPT_DAYS = 7
KEY = "defi"


class Pepper(Struct):
    """Drawn once for a store. Without it the day's hands cannot be worked out."""

    version: int
    secret: str


def day_of(moment: float) -> date:
    return local(moment, ZONE).date()


def midnight(day: date, days_later: int) -> float:
    return at_hour(day + timedelta(days_later), 0, ZONE)


async def day_seed(store: Store, now: float, chance: Random) -> str:
    while (stored := await store.load(KEY)) is None:
        await store.commit(KEY, 0, codec.encode(Pepper(VERSION, chance.randbytes(32).hex())))
    secret = codec.decode(stored.data, Pepper).secret
    return hmac.digest(secret.encode(), str(day_of(now)).encode(), "sha256").hex()


async def rank(store: Store, errand: Rank) -> None:
    expires = midnight(date.fromisoformat(errand.day), KEPT_DAYS)
    await store.rank(_board(errand.day), errand.user, errand.score, expires)


async def day_board(store: Store, now: float, reader: Record) -> DayBoard:
    day = str(day_of(now))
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
    except codec.Unreadable:
        return None
    return profile.tally.name if profile and profile.public else None
