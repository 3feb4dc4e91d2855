"""One input, applied to one record. No I/O happens here, so a conflict can simply run it again."""

from tgbot.rules.actions import Leave, Pause
from tgbot.table import clocks, erasure, privacy, results
from tgbot.table.chronicle import attempt
from tgbot.table.commands import COMMANDS, obey
from tgbot.table.errands import Credit, Forget, Known, Whisper
from tgbot.table.hearing import hear
from tgbot.table.inputs import Departed, Door, Input, Invited, Line, Press, Ring
from tgbot.table.options import fold
from tgbot.table.record import Record
from tgbot.table.scene import Scene
from tgbot.views import guide, refusals
from tgbot.views.verbs import Tap, Verb

# A poll brings at most 100 updates, so no more than that can come again after a crash.
SEEN = 128


def decide(scene: Scene, happened: Input) -> None:
    record = scene.record
    key = happened.key if isinstance(happened, Line | Press | Departed | Door | Invited) else None
    if record.moved_to or key in record.seen:
        return
    before = _trace(record)
    _dispatch(scene, happened)
    # A line that meant nothing now could be a move if it came again a turn later.
    matters = isinstance(happened, Line) and record.running
    if key is not None and (matters or _trace(record) != before):
        record.seen = [*record.seen[1 - SEEN :], key]


def _trace(record: Record) -> object:
    """Differs after any input that had an effect. One that had none need not be written down."""
    lists = len(record.waiting), len(record.reminded)
    return record.game, record.outbox.serial, lists, record.profile.public


def shut_out(scene: Scene) -> None:
    """The game's messages cannot go out, so no clock may run against anybody."""
    if scene.record.running:
        attempt(scene, Pause())
    scene.record.outbox.blocked = True


def _dispatch(scene: Scene, happened: Input) -> None:
    record = scene.record
    match happened:
        case Line() | Press():
            _from_person(scene, happened)
        case Ring():
            if not happened.behind:
                clocks.ring(scene)
        case Departed(user):
            record.waiting.pop(user, None)
            record.reminded.pop(user, None)
            if record.game:
                attempt(scene, Leave(user))
        case Door() if record.game and (happened.whole or happened.thread == record.outbox.thread):
            record.outbox.blocked = False
            if not happened.open:
                shut_out(scene)
        case Invited():
            record.outbox.blocked = False
            if not record.running:
                scene.answer(guide.welcome(scene.group, scene.room), once=True)
        case Credit():
            results.credit(record.profile, happened.outcome, scene.now)
        case Known():
            privacy.note_group(record.profile, happened.group)
        case Forget():
            erasure.forget(scene, happened.user)
        case Whisper():
            scene.answer(happened.message)


def _from_person(scene: Scene, said: Line | Press) -> None:
    record = scene.record
    scene.who, scene.message, scene.thread = said.by, said.message, said.thread
    player = record.running and record.running.find(said.by.id)
    if player and player.id not in record.forgetting:
        player.name = said.by.name
    if isinstance(said, Line):
        scene.line = said
        _from_line(scene, said)
    elif tap := Tap.read(said.data):
        scene.pressed = True
        _request(scene, tap, scene.now)
    else:
        scene.flash(refusals.STALE)


def _from_line(scene: Scene, line: Line) -> None:
    record, typed = scene.record, line.typed or scene.now
    word, *rest = line.text.split(maxsplit=1) or [""]
    command = word.startswith("/")
    verb = COMMANDS.get(fold(word[1:])) if command else None
    if line.edited and (line.message not in record.unread or verb not in (None, Verb.MOVE)):
        return
    if verb:
        _request(scene, Tap(verb, argument="".join(rest).strip()), typed)
    elif line.addressed and command:
        scene.tell(refusals.unknown_command(word))
    elif line.addressed:
        _request(scene, Tap(Verb.MOVE, argument=line.text), typed)
    elif not (command or line.by.mask) and line.thread == record.outbox.thread:
        hear(scene, line.text, addressed=False)


def _request(scene: Scene, tap: Tap, typed: float) -> None:
    outbox = scene.record.outbox
    if outbox.blocked and tap.verb in (Verb.RESUME, Verb.STOP):
        outbox.thread = scene.thread  # a game can be taken out of a closed topic
    outbox.blocked = False
    clocks.ring_bell_before(scene, typed)
    obey(scene, tap)
