"""The settings panel. A button carries the same word that could be typed."""

from tgbot.locales.catalogue import in_every_language, tr
from tgbot.rules.game import Claiming, Options
from tgbot.views.commands import Verb, button
from tgbot.views.message import Button, Message, grid, lines, rows
from tgbot.views.names import as_text
from tgbot.views.wording import duration

_CLOCKS = (30, 90, 300, 3600)


def option_words(option: str) -> list[str]:
    """In every language, the present one first."""
    return " ".join(in_every_language("options-word", option)).split()


def option_word(option: str) -> str:
    return tr("options-word", option).split()[0]


def cities() -> dict[str, str]:
    """Each city's time zone."""
    return dict(line.split(": ") for line in tr("options-cities").splitlines())


def unknown_option(word: str) -> str:
    return tr("settings-unknown-option", word=as_text(word), cities=", ".join(cities()))


def panel(options: Options, daily: bool, in_group: bool) -> Message:
    rules = [_switch("lenient", options.lenient, "harsh"), _switch("free", options.free, "strict")]
    zones = [_choice(city, zone == options.zone, zone) for city, zone in cities().items()]
    clocks = [_choice(duration(s), s == options.clock, f"{s}s") for s in _CLOCKS]
    clock = duration(options.clock) if options.clock else tr("settings-no-clock")
    claiming = options.claiming or Claiming.FOLLOW_UP
    text = lines(
        tr("settings-panel"),
        tr("settings-panel-group", clock=clock) * in_group,
        tr("settings-panel-zone", zone=options.zone),
    )
    table = rows(
        [
            _switch("human", options.human, "herald"),
            _switch("notebook", options.notebook, "no_notebook"),
        ],
        [
            _choice(tr("settings-switch", rule), rule is claiming, option_word(rule))
            for rule in Claiming
        ],
        [_switch("daily", daily, "once")],
        [*clocks, _choice("∞", options.clock is None, option_word("no_clock"))],
    )
    return Message(text, rows(rules) + table * in_group + grid(zones, 3))


def _switch(option: str, on: bool, opposite: str) -> Button:
    label = f"{'✅' if on else '▫️'} {tr('settings-switch', option)}"
    return button(label, Verb.SETTINGS, argument=option_word(opposite if on else option))


def _choice(label: str, chosen: bool, word: str) -> Button:
    return button(f"✅ {label}" if chosen else label, Verb.SETTINGS, argument=word)
