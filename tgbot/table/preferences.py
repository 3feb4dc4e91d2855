"""A chat's settings, and what each person has asked of the bot."""

from tgbot.rules.hours import next_hour
from tgbot.table.options import fold, read_wishes
from tgbot.table.scene import Scene
from tgbot.views import honours, notices, refusals, settings
from tgbot.views.verbs import Tap, Verb

DAILY_HOUR = 9
CALLED = 30  # people on each list


def change_settings(scene: Scene, tap: Tap) -> None:
    """Anybody may look; rights are checked at each change."""
    record = scene.record
    wishes = read_wishes(tap.argument, record.options)
    if isinstance(wishes, str):
        return scene.tell(settings.unknown_option(wishes))
    if wishes.rivals:
        return scene.tell(refusals.ROBOTS_IN_LOBBY)
    if wishes.daily and not scene.group:
        return scene.tell(refusals.GROUPS_ONLY)
    if tap.argument:
        if not allowed(scene):
            return None
        record.options = wishes.options
        set_daily(scene, wishes.daily)
        scene.flash(settings.SAVED)
    return scene.redraw(settings.panel(record.options, record.daily is not None, scene.group))


def allowed(scene: Scene) -> bool:
    if not scene.is_admin:
        scene.tell(refusals.MASKED if scene.who.mask else refusals.NOT_ADMIN)
    return scene.is_admin


def set_daily(scene: Scene, wanted: bool | None) -> None:
    """Set the next morning's journée, in the chat's present time zone."""
    record = scene.record
    if wanted:
        record.idle_days = 0
    on = record.daily is not None if wanted is None else wanted
    record.daily = next_hour(scene.now, DAILY_HOUR, record.options.zone) if on else None


def subscribe(scene: Scene, tap: Tap) -> None:
    notify = tap.verb is Verb.NOTIFY
    people = scene.record.waiting if notify else scene.record.reminded
    if not scene.group:
        scene.tell(refusals.GROUPS_ONLY)
    elif fold(tap.argument) in ("non", "stop", "off"):
        people.pop(scene.who.id, None)
        scene.tell(notices.WILL_NOT)
    elif len(people) >= CALLED and scene.who.id not in people:
        scene.tell(notices.LIST_FULL)
    else:
        people[scene.who.id] = scene.who.name
        scene.remember(scene.who.id)
        scene.tell(notices.WILL_NOTIFY if notify else notices.WILL_REMIND)


def consent(scene: Scene, tap: Tap) -> None:
    if not scene.group:
        scene.record.profile.public = tap.argument == "oui"
        scene.tell(honours.SHOWN if scene.record.profile.public else honours.HIDDEN)
