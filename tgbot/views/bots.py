"""The bots' names and manners."""

from tgbot.locales.catalogue import tr, vary
from tgbot.rules.game import Level

_MANNERS = {Level.DOTARD: "bots-dotard", Level.DECENT: "bots-decent", Level.MASTER: "bots-master"}


def bot_name(level: Level, taken: list[str]) -> str:
    return min(tr("bots-names", level).split(", "), key=taken.count)


def manner(level: Level | None, turn: int) -> str:
    return vary(_MANNERS[level], turn) if level else ""
