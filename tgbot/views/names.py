"""Whatever users wrote, made safe to show: it stays text, and two names are never alike."""

import html
import re
import unicodedata
from functools import lru_cache

from tgbot.locales.catalogue import tr
from tgbot.rules.game import Game, Player

_LONGEST = 24
# Letters and symbols that draw nothing, which is how a name is left blank.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"
# Where Telegram would find a command, a mention, a hashtag or an address.
_LINKABLE = re.compile(r"(?<=[/@#$.])(?=\w)")
# Marks that draw nothing: variation selectors, and the grapheme joiner.
_UNSEEN = re.compile("[\u034f\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Cyrillic and Greek letters that are drawn like a Latin letter.
_TWINS = str.maketrans(
    "авсеһніјкмӏорԛѕтухԝԁɡıαβεζηικμνορτυχ",
    "abcehhijkmlopqstyxwdgiabezhikmvoptyx",
)


def tidy(name: str) -> str:
    return _visible(name) or tr("wording-nameless")


@lru_cache(maxsize=4096)
def _visible(name: str) -> str:
    kept = (
        char
        for char in " ".join(name.split())
        if char == "\u200d" or (unicodedata.category(char)[0] != "C" and char not in _BLANKS)
    )
    name = "".join(kept).strip()
    if not any(unicodedata.category(char)[0] in "LNPS" for char in name):
        return ""
    return name if len(name) <= _LONGEST else name[: _LONGEST - 1] + "…"


@lru_cache(maxsize=4096)
def _inert(text: str) -> str:
    safe = html.escape(_LINKABLE.sub("\u2060", text), quote=False)
    right_to_left = any(unicodedata.bidirectional(char) in ("R", "AL") for char in text)
    return f"\u2068{safe}\u2069" if right_to_left else safe


def as_text(words: str) -> str:
    """A name or a typed word, as HTML."""
    return _inert(tidy(words))


@lru_cache(maxsize=4096)
def _look(name: str) -> str:
    """The same for names that a reader would take for one another."""
    letters = unicodedata.normalize("NFKD", name)
    # A capital I passes for an l only among small letters.
    letters = re.sub("(?<=[a-z])I", "l", letters).casefold().translate(_TWINS)
    seen = (c for c in letters if not (unicodedata.category(c) == "Cf" or _UNSEEN.match(c)))
    return " ".join("".join(seen).split())


def told_apart(names: list[str]) -> list[str]:
    """Tidy names, with a number on those that look like an earlier one."""
    taken: dict[str, str] = {}
    for base in map(tidy, names):
        name, copy = base, 1
        while _look(name) in taken:
            copy += 1
            name = f"{base} ({copy})"
        taken[_look(name)] = name
    return list(taken.values())


def as_list(names: list[str]) -> list[str]:
    return [_inert(name) for name in told_apart(names)]


def label(game: Game, player: Player) -> str:
    """A player's name for a button or a picture, where there is no markup."""
    earlier = game.players[: game.players.index(player) + 1]
    return told_apart([other.name for other in earlier])[-1]


def name(game: Game, player_id: int | None) -> str:
    player = game.player(player_id)
    return ("🤖 " if player.level else "") + _inert(label(game, player))


def link(user_id: int, shown: str) -> str:
    """A mention that notifies, with or without a username. Bots have negative ids."""
    return f'<a href="tg://user?id={user_id}">{shown}</a>' if user_id > 0 else shown


def mention(game: Game, player_id: int | None) -> str:
    return link(game.player(player_id).id, name(game, player_id))
