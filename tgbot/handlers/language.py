"""A chat's language: what settles it, changing it, and lines typed in another."""

import re

from grammar.ast import Ambiguous, Answer, Move, Query, Reading
from grammar.reader import read, read_values
from tgbot.chat import narrate
from tgbot.chat.context import Context
from tgbot.handlers.options import fold
from tgbot.handlers.settings import allowed
from tgbot.locales.catalogue import (
    language,
    languages,
    nearest_language,
    other_languages,
    speaking,
    switch_to,
    tr,
)
from tgbot.views import language as views
from tgbot.views import manual
from tgbot.views.commands import Command, spellings


def guess(ctx: Context, code: str | None) -> None:
    """Until a game or a choice settles it, a chat's language follows the latest sign."""
    if code and not ctx.record.language_settled:
        ctx.record.language = nearest_language(code)
        switch_to(ctx.record.language)


def language_of(word: str, verb: str) -> str | None:
    """The one language in which this is the usual word for the command."""
    found = []
    for code in languages():
        with speaking(code):
            found += [code] * (spellings(verb)[0] == word)
    return found[0] if len(found) == 1 else None


def change_language(ctx: Context, command: Command) -> None:
    record, code = ctx.record, _named(command.argument)
    if not command.argument:
        ctx.answer(views.which())
    elif code is None:
        ctx.answer(views.unknown(command.argument))
    elif ctx.pressed and ctx.group and not record.language_settled:
        guess(ctx, code)  # anybody could settle it by opening a game, so this needs no right
        ctx.redraw(manual.welcome(ctx.group, ctx.audience))
    elif allowed(ctx):
        _settle(ctx, code)


def read_line(ctx: Context, text: str, after: Query | None, addressed: bool) -> Reading:
    """In the chat's language; or, if only another reads it cleanly, in that one."""
    ctx.spoken = language()
    reading = read(text, after, ctx.spoken)
    if addressed and not isinstance(reading, Move | Answer | Ambiguous):
        for code in hinted_languages(text):
            foreign = read(text, after, code)
            only_values = read_values(text, code) and not read_values(text, language())
            if isinstance(foreign, Move | Answer) or only_values:
                ctx.spoken = code
                return foreign
    return reading


def hinted_languages(text: str) -> list[str]:
    """The other languages of which the line has a common word. No other is worth loading."""
    words, hinted = set(re.findall(r"[a-z]+", fold(text))), []
    for code in other_languages():
        with speaking(code):
            hinted += [code] * (not words.isdisjoint(tr("language-cues").split()))
    return hinted


def offer_switch(ctx: Context) -> None:
    """Once in a chat's life, after a line that another language had to read."""
    if ctx.spoken != language() and not ctx.record.switch_offered:
        ctx.record.switch_offered = ctx.answer(views.offer(ctx.spoken))


def _named(word: str) -> str | None:
    for code in languages():
        with speaking(code):
            if re.split(r"[-_]", fold(word))[0] in tr("language-words").split():
                return code
    return None


def _settle(ctx: Context, code: str) -> None:
    record = ctx.record
    changed, record.language, record.language_settled = record.language != code, code, True
    switch_to(code)
    ctx.tell(tr("language-changed"))
    if changed and record.running:
        narrate.send_prompt(ctx)
    elif changed and record.game is None:
        ctx.answer(manual.welcome(ctx.group, ctx.audience))
    if changed:
        narrate.update_friends_board(ctx)
