"""What Telegram shows of the bot: its command menus."""

from tgbot.locales.catalogue import tr
from tgbot.rules.modes import DEFI, JOURNEE, LESSON, PARTIE, SOLO, opened_by
from tgbot.views.commands import Verb, spellings

_EVERYWHERE = (
    *(Verb.TABLE, Verb.NOTEBOOK, Verb.REVIEW, Verb.RANKING, Verb.RECORD),
    *(Verb.STOP, Verb.SETTINGS, Verb.LANGUAGE, Verb.RULES, Verb.HELP),
)
_GROUP = PARTIE.command, Verb.JOIN, Verb.START, Verb.MOVE, Verb.LEAVE, JOURNEE.command, Verb.NOTIFY
_PRIVATE = SOLO.command, DEFI.command, LESSON.command, Verb.HINT


def command_menu(in_group: bool) -> dict[str, str]:
    verbs = (*(_GROUP if in_group else _PRIVATE), *_EVERYWHERE)
    return {spellings(verb)[0]: _summary(verb) for verb in verbs}


def _summary(verb: str) -> str:
    mode = opened_by(verb)
    return tr(f"modes-{mode.name}", "menu") if mode else tr("commands-menu", Verb(verb))
