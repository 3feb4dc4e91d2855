"""Choosing a language."""

from tgbot.locales.catalogue import languages, other_languages, speaking, tr
from tgbot.views.commands import Verb, button
from tgbot.views.message import Button, Message, rows
from tgbot.views.names import as_text


def choice(code: str) -> Button:
    with speaking(code):
        return button(tr("language-name"), Verb.LANGUAGE, argument=code)


def others() -> list[Button]:
    return [choice(code) for code in other_languages()]


def which() -> Message:
    return Message(tr("language-which"), rows(map(choice, languages())))


def unknown(word: str) -> Message:
    known = ", ".join(f"{choice(code).label} (<code>{code}</code>)" for code in languages())
    return Message(tr("language-unknown", word=as_text(word), languages=known), which().keyboard)


def offer(code: str) -> Message:
    with speaking(code):
        return Message(tr("language-offer"), rows([choice(code)]))
