"""One input, applied to one record. No I/O happens here, so a conflict can simply run it again."""

from copy import copy
from dataclasses import replace
from zlib import crc32

from tgbot.chat import privacy, results, shelf
from tgbot.chat.context import Context
from tgbot.chat.inputs import Alarm, Departed, Input, Invited, Line, Press, RightsChanged
from tgbot.chat.jobs import Credit, Forget, NoteGroup, Report, SendPrivately, Share
from tgbot.chat.narrate import update_friends_board
from tgbot.chat.play import attempt
from tgbot.chat.record import Record
from tgbot.handlers import alarms, defi, forget, language, places, upgrade
from tgbot.handlers.commands import overhear, run_command, typed_verbs
from tgbot.handlers.options import fold
from tgbot.locales.catalogue import tr
from tgbot.rules import marks
from tgbot.rules.actions import Leave, Pause
from tgbot.rules.game import Phase
from tgbot.views import manual
from tgbot.views.commands import Command, Verb
from tgbot.views.names import as_text

# A poll brings at most 100 updates, so no more than that can come again after a crash.
SEEN = 128


def dispatch(ctx: Context, happened: Input) -> None:
    record = ctx.record
    key = (
        happened.key
        if isinstance(happened, Line | Press | Departed | RightsChanged | Invited)
        else None
    )
    if record.moved_to or key in record.seen:
        return
    for line in upgrade.overdue(ctx):
        _from_person(replace(ctx), line)
    before, new_to_us = _fingerprint(record), upgrade.may_be_upgraded(ctx)
    _route(ctx, happened)
    if record.shelved and ctx.game.phase is Phase.OVER:
        alarms.return_to_shelved(ctx)
    if new_to_us:
        upgrade.wait_for_news(ctx, happened)
    # A line that meant nothing now could be a move if it came again a turn later.
    # A change of rights must show, in case it has overtaken the refusal of a message.
    matters = isinstance(happened, RightsChanged) or (isinstance(happened, Line) and record.running)
    if key is not None and (matters or _fingerprint(record) != before):
        record.seen = [*record.seen[1 - SEEN :], key]


def _fingerprint(record: Record) -> object:
    """Differs after any input that had an effect. One that had none need not be written down."""
    lists = len(record.waiting), len(record.reminded), len(record.early)
    choices = record.profile.public, copy(record.profile.reminder), [*record.friends.people]
    return record.game, record.outbox.serial, lists, choices, record.language


def lose_write_access(ctx: Context, for_good: bool = True) -> None:
    """The game's messages cannot go out, so no clock may run against anybody."""
    if ctx.record.running:
        attempt(ctx, Pause())
    ctx.record.outbox.blocked = for_good


def _route(ctx: Context, happened: Input) -> None:
    record = ctx.record
    match happened:
        case Line() | Press():
            _from_person(ctx, happened)
        case Alarm():
            if not happened.behind:
                alarms.ring(ctx)
        case Departed(user):
            record.waiting.pop(user, None)
            record.reminded.pop(user, None)
            shelf.leave(record, user)
            if record.friends.people.pop(user, None):
                update_friends_board(ctx)
            if record.game:
                attempt(ctx, Leave(user))
        case RightsChanged() if record.game and (
            happened.whole or happened.thread == record.outbox.thread
        ):
            record.outbox.blocked = False
            if not happened.open:
                lose_write_access(ctx)
        case Invited():
            language.guess(ctx, happened.language)
            record.outbox.blocked = False
            if not record.running and (happened.sure or record.moved_from is None):
                ctx.answer(manual.welcome(ctx.group, ctx.audience), once=True)
        case Credit():
            results.credit(record.profile, happened.outcome, ctx.now)
        case NoteGroup():
            privacy.note_group(record.profile, happened.group)
        case Forget():
            forget.forget(ctx, happened.user)
        case Share():
            defi.share(ctx, happened)
        case Report():
            defi.report(ctx, happened)
        case SendPrivately():
            ctx.answer(happened.message)


def _from_person(ctx: Context, said: Line | Press) -> None:
    record = ctx.record
    ctx.who, ctx.message, ctx.thread = said.by, said.message, places.thread_of(record, said)
    if not ctx.group:
        language.guess(ctx, said.by.language)
    progress = places.progress(record)
    if record.running and said.by.id not in record.forgetting:
        record.game = marks.renamed(record.running, said.by.id, said.by.name)
    if isinstance(said, Line):
        ctx.line = said
        _from_line(ctx, said)
        digests = record.digests | {said.message or 0: _digest(said)}
        record.digests = {key: digests[key] for key in record.unread if key in digests}
    elif command := Command.read(said.data):
        ctx.pressed = True
        _request(ctx, command, ctx.now)
    else:
        ctx.show_toast(tr("refusals-stale"))
    if said.message is not None and places.progress(record) != progress and not said.by.anonymous:
        record.outbox.thread = ctx.thread  # a move is answered where it was made


def _digest(line: Line) -> int:
    return crc32(line.text.encode())


def _from_line(ctx: Context, line: Line) -> None:
    record, typed = ctx.record, line.typed or ctx.now
    word, *rest = line.text.split(maxsplit=1) or [""]
    slash = word.startswith("/")
    verb = typed_verbs().get(fold(word[1:])) if slash else None
    if line.edited and (line.message not in record.unread or verb not in (None, Verb.MOVE)):
        return
    if line.edited and record.digests.get(line.message or 0) == _digest(line):
        return  # a reaction, a pin or a link preview
    if line.opaque:
        if line.addressed:
            ctx.tell(tr("refusals-opaque"))
    elif verb:
        if not record.language_settled and (ctx.group or not line.by.language):
            language.guess(ctx, language.language_of(fold(word[1:]), verb))
        _request(ctx, Command(verb, argument="".join(rest).strip()), typed)
    elif line.addressed and slash:
        ctx.tell(tr("refusals-unknown-command", word=as_text(word)))
    elif line.addressed:
        _request(ctx, Command(Verb.MOVE, argument=line.text), typed)
    elif not (slash or line.by.anonymous) and places.within_earshot(record, ctx.thread):
        overhear(ctx, line.text)


def _request(ctx: Context, command: Command, typed: float) -> None:
    outbox = ctx.record.outbox
    seated = ctx.record.game and ctx.record.game.find(ctx.who.id)
    if outbox.blocked and ctx.message and (seated or command.verb in (Verb.RESUME, Verb.STOP)):
        outbox.thread = ctx.thread  # the game follows its players out of a closed topic
    outbox.blocked = False
    alarms.ring_bell_before(ctx, typed)
    run_command(ctx, command)
