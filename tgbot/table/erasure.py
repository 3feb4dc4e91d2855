"""`/oublier`: one command erases a player from every record."""

from datetime import timedelta

from tgbot.rules.actions import Leave
from tgbot.table import privacy
from tgbot.table.chronicle import attempt
from tgbot.table.defi import KEPT_DAYS, day_of
from tgbot.table.errands import Forget, Rank
from tgbot.table.record import VERSION, Profile, Record
from tgbot.table.scene import Scene
from tgbot.views import honours
from tgbot.views.message import Message
from tgbot.views.verbs import Tap


def ask_to_forget(scene: Scene, tap: Tap) -> None:
    scene.answer(Message(honours.ERASED))
    forget(scene, scene.who.id)
    if scene.group:
        scene.record.outbox.errands.append(Forget(scene.who.id, scene.who.id))


def forget(scene: Scene, user: int) -> None:
    record = scene.record
    if not scene.group:
        _forget_everywhere(record, user, scene.now)
        return
    if record.outbox.blocked:
        record.outbox.posts = []  # they may name him, and may never go out
    # His name goes first: leaving is announced, and may end the game and count it.
    privacy.forget_in_group(record, user)
    if record.running:
        attempt(scene, Leave(user))


def _forget_everywhere(record: Record, user: int, now: float) -> None:
    """Empty his own record, and send word to every other place that knows him."""
    outbox, today = record.outbox, day_of(now)
    outbox.errands += [Forget(group, user) for group in record.profile.groups]
    outbox.errands += [Rank(str(today - timedelta(ago)), user, None) for ago in range(KEPT_DAYS)]
    # Only today's try at the défi is kept, or erasure would buy another on known hands.
    profile = Profile(tried=record.profile.tried if record.profile.tried == str(today) else "")
    record.become(Record(VERSION, outbox=outbox, seen=record.seen, profile=profile))
