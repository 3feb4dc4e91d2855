"""The bot knights' names and manners."""

from tgbot.rules.game import Level
from tgbot.views.wording import vary

LEVELS = {Level.DOTARD: "radoteur", Level.DECENT: "honnête", Level.MASTER: "maître"}
_NAMES = {
    Level.DOTARD: ("Sire Gâtefoin", "Dame Bredouille", "Sire Oubliette"),
    Level.DECENT: ("Dame Droiture", "Sire Bonaloi", "Dame Prudence"),
    Level.MASTER: ("Maître Finelame", "Dame Ysengrine", "Maître Goupil"),
}
_MANNERS = {
    Level.DOTARD: (
        "Où en étais-je… ",
        "De mon temps… ",
        "Hein ? C'est à moi ? ",
        "Ah, mon dos… ",
        "",
    ),
    Level.DECENT: ("Voyons. ", "", "Avec votre permission. ", "Procédons dans l'ordre. ", ""),
    Level.MASTER: ("", "Élémentaire. ", "", "Observez bien. ", "Hé hé. "),
}


def knight_name(level: Level, taken: list[str]) -> str:
    return min(_NAMES[level], key=taken.count)


def manner(level: Level | None, turn: int) -> str:
    return vary(turn, *_MANNERS[level]) if level else ""
