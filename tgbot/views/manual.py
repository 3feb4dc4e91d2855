"""The welcome, the rules and the help."""

from tgbot.locales.catalogue import cases, tr
from tgbot.rules.modes import DEFI, JOURNEE, LESSON, PARTIE, SOLO
from tgbot.views import language
from tgbot.views.audience import Audience
from tgbot.views.commands import Verb, button
from tgbot.views.message import Button, Message, grid, lines, rows
from tgbot.views.settings import option_word


def welcome(in_group: bool, audience: Audience) -> Message:
    if in_group:
        modes = [
            button(tr("buttons-open-table"), PARTIE.command),
            button(tr("buttons-journee"), JOURNEE.command),
        ]
        return Message(
            tr("manual-welcome-group"),
            rows(modes, [button(tr("buttons-rules"), Verb.RULES), *language.others()]),
        )
    invite = audience.address("startgroup=table")
    rivals = f"{option_word('dotard')} {option_word('decent')}"
    return Message(
        tr("manual-welcome-private"),
        rows(
            [button(tr("buttons-lesson"), LESSON.command)],
            [button(tr("buttons-solo"), SOLO.command), button(tr("buttons-defi"), DEFI.command)],
            [button(tr("buttons-rivals"), SOLO.command, argument=rivals)],
            [Button(tr("buttons-invite"), url=invite) if invite else None],
            language.others(),
        ),
    )


def rules(page: str) -> Message:
    pages = cases("manual-tab")
    page = page if page in pages else "resume"
    others = [
        button(tr("manual-tab", key), Verb.RULES, argument=key) for key in pages if key != page
    ]
    return Message(tr("manual-page", page), grid(others, 2))


def help_(in_group: bool) -> Message:
    own = tr("manual-help-group") if in_group else tr("manual-help-private")
    return Message(lines(own, tr("manual-help")))
