"""The settings panel. A button carries the same word that could be typed."""

from tgbot.rules.game import Options
from tgbot.views.message import Button, Message, lines, rows
from tgbot.views.names import as_text
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import duration

ZONES = {
    "Paris": "Europe/Paris",
    "Bruxelles": "Europe/Brussels",
    "Genève": "Europe/Zurich",
    "Montréal": "America/Toronto",
    "Dakar": "Africa/Dakar",
    "Réunion": "Indian/Reunion",
}
SAVED = "C'est noté, pour les prochaines parties."
NO_HUMAN = (
    "Ici, c'est toujours moi qui narre. Pour narrer vous-mêmes : /partie humain, dans un groupe."
)
NO_OPTIONS = "Cette partie-là est la même pour tout le monde : elle ne prend aucune option."
DAILY_ELSEWHERE = (
    "Seule la journée peut revenir chaque matin : /journee quotidienne, dans un groupe."
)
DAILY_OFF = (
    "😴 Trois journées sans un seul coup : je n'en ouvre plus le matin. Pour recommencer : "
    "/reglages."
)
_CLOCKS = (30, 90, 300, 3600)
_LEVELS = "radoteur, honnête ou maître"


def unknown_option(word: str) -> str:
    return lines(
        f"Je ne connais pas le réglage « {as_text(word)} ». Au choix :",
        "• narrateur : humain, héraut",
        "• sablier : de 30s à 24h (90s, 5min, 2h…), sans-sablier",
        "• clément ou sévère ; libre ou strict ; carnet ou sans-carnet",
        f"• fuseau : {', '.join(ZONES)}, ou un nom comme Pacific/Noumea",
        "• avec /reglages : quotidienne ou ponctuelle",
        f"• avec /solo, un mot par rival : {_LEVELS}",
    )


def unknown_level(word: str) -> str:
    return f"Je ne connais pas de robot « {as_text(word)} ». Au choix : {_LEVELS}."


def panel(options: Options, daily: bool, in_group: bool) -> Message:
    def switch(label: str, on: bool, yes: str, no: str) -> Button:
        return button(f"{'✅' if on else '▫️'} {label}", Verb.SETTINGS, argument=no if on else yes)

    def choice(label: str, chosen: bool, word: str) -> Button:
        return button(f"✅ {label}" if chosen else label, Verb.SETTINGS, argument=word)

    rules = [
        switch("Clément", options.lenient, "clement", "severe"),
        switch("Libre", options.free, "libre", "strict"),
    ]
    zones = [choice(city, zone == options.zone, zone) for city, zone in ZONES.items()]
    clocks = [choice(duration(s), s == options.clock, f"{s}s") for s in _CLOCKS]
    clock = duration(options.clock) if options.clock else "aucun"
    text = lines(
        "⚙️ <b>Réglages</b> des prochaines parties",
        "<b>Clément</b> : on ne radote que si la réponse découlait d'un seul coup.",
        "<b>Libre</b> : une question peut demander plusieurs choses à la fois.",
        *[
            "<b>Carnet</b> : je calcule pour vous ce qui reste possible.",
            "<b>Journée quotidienne</b> : j'en ouvre une chaque matin à 9 h.",
            f"<b>Sablier</b> : {clock}. Autre durée : <code>/reglages 10min</code>",
        ]
        * in_group,
        f"<b>Fuseau</b> : {options.zone}. Autre : <code>/reglages Pacific/Noumea</code>",
    )
    table = rows(
        [
            switch("Narrateur humain", options.human, "humain", "heraut"),
            switch("Carnet", options.notebook, "carnet", "sans-carnet"),
        ],
        [switch("Journée quotidienne", daily, "quotidienne", "ponctuelle")],
        [*clocks, choice("∞", options.clock is None, "sans-sablier")],
    )
    return Message(text, rows(rules) + table * in_group + rows(zones[:3], zones[3:]))
