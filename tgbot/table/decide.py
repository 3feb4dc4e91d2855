"""One input, applied to one record. No I/O happens here, so a conflict can simply run it again."""

from tgbot.rules.actions import Leave, Pause
from tgbot.table import clocks, preferences, privacy, results
from tgbot.table.chronicle import attempt
from tgbot.table.commands import COMMANDS, obey
from tgbot.table.errands import Credit, Forget, Known, Whisper
from tgbot.table.hearing import hear
from tgbot.table.inputs import Departed, Door, Input, Invited, Line, Press, Ring
from tgbot.table.options import fold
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
    game, serial = record.game, record.outbox.serial
    _dispatch(scene, happened)
    # A line that meant nothing now could be a move if it came again a turn later.
    matters = isinstance(happened, Line) and record.running
    if key is not None and (matters or record.game is not game or record.outbox.serial != serial):
        record.seen = [*record.seen[1 - SEEN :], key]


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
                scene.answer(guide.welcome(scene.group, scene.room))
        case Credit():
            results.credit(record.profile, happened.outcome, scene.now)
        case Known():
            privacy.note_group(record.profile, happened.group)
        case Forget():
            preferences.forget(scene, happened.user)
        case Whisper():
            scene.answer(happened.message)


def _from_person(scene: Scene, said: Line | Press) -> None:
    record = scene.record
    scene.who, scene.message, scene.thread = said.by, said.message, said.thread
    player = record.running and record.running.find(said.by.id)
    if player and player.id not in record.forgetting:
        player.name = said.by.name
    if isinstance(said, Press):
        scene.pressed = True
        tap = Tap.read(said.data)
        return _request(scene, tap, scene.now) if tap else scene.flash(refusals.STALE)
    word, *rest = said.text.split(maxsplit=1) or [""]
    verb = COMMANDS.get(fold(word[1:])) if word.startswith("/") else None
    if said.edited and (said.message not in record.unread or verb not in (None, Verb.MOVE)):
        return None
    if verb:
        return _request(scene, Tap(verb, argument="".join(rest).strip()), said.typed or scene.now)
    if word.startswith("/"):
        return scene.tell(refusals.unknown_command(word)) if said.addressed else None
    if record.running and said.thread != record.outbox.thread:
        return None
    if said.addressed:
        return _request(scene, Tap(Verb.MOVE, argument=said.text), said.typed or scene.now)
    return None if said.by.mask else hear(scene, said.text, addressed=False)


def _request(scene: Scene, tap: Tap, typed: float) -> None:
    outbox = scene.record.outbox
    if outbox.blocked and tap.verb in (Verb.RESUME, Verb.STOP):
        outbox.thread = scene.thread  # a game can be taken out of a closed topic
    outbox.blocked = False
    clocks.ring_bell_before(scene, typed)
    obey(scene, tap)
