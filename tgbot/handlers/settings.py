"""A chat's settings, and what each person has asked of the bot."""

from tgbot.chat.context import Context
from tgbot.handlers import reminders
from tgbot.handlers.options import fold, read_choices
from tgbot.locales.catalogue import tr
from tgbot.rules.hours import next_hour
from tgbot.views import settings
from tgbot.views.commands import YES, Command, Verb
from tgbot.views.settings import unknown_option

DAILY_HOUR = 9
CALLED = 30  # people on each list


def change_settings(ctx: Context, command: Command) -> None:
    """Anybody may look; rights are checked at each change."""
    record = ctx.record
    choices = read_choices(command.argument, record.options)
    if isinstance(choices, str):
        return ctx.tell(unknown_option(choices))
    if choices.options.purse:
        return ctx.tell(tr("settings-solo-only"))
    if choices.rivals:
        return ctx.tell(tr("refusals-bots-in-lobby"))
    if choices.daily and not ctx.group:
        return ctx.tell(tr("refusals-groups-only"))
    if command.argument:
        if not allowed(ctx):
            return None
        record.options = choices.options
        set_daily(ctx, choices.daily)
        reminders.schedule(ctx)
        ctx.show_toast(tr("settings-saved"))
    return ctx.redraw(settings.panel(record.options, record.daily is not None, ctx.group))


def allowed(ctx: Context) -> bool:
    if not (admin := ctx.is_admin_or_restart()):
        ctx.tell(tr("refusals-masked") if ctx.who.anonymous else tr("refusals-not-admin"))
    return admin


def set_daily(ctx: Context, wanted: bool | None) -> None:
    """Set the next morning's journée, in the chat's present time zone."""
    record = ctx.record
    if wanted:
        record.idle_days = 0
    on = record.daily is not None if wanted is None else wanted
    record.daily = next_hour(ctx.now, DAILY_HOUR, record.options.zone) if on else None


def subscribe(ctx: Context, command: Command) -> None:
    notify = command.verb is Verb.NOTIFY
    people = ctx.record.waiting if notify else ctx.record.reminded
    if not (ctx.group or notify):
        reminders.set_reminder(ctx, command)
    elif not ctx.group:
        ctx.tell(tr("refusals-groups-only"))
    elif fold(command.argument) in settings.option_words("cancel"):
        people.pop(ctx.who.id, None)
        ctx.tell(tr("notices-will-not"))
    elif len(people) >= CALLED and ctx.who.id not in people:
        ctx.tell(tr("notices-list-full"))
    else:
        people[ctx.who.id] = ctx.who.name
        ctx.note_group(ctx.who.id)
        ctx.tell(tr("notices-will-notify") if notify else tr("notices-will-remind"))


def consent(ctx: Context, command: Command) -> None:
    if not ctx.group:
        ctx.record.profile.public = command.argument == YES
        ctx.tell(tr("rankings-shown") if ctx.record.profile.public else tr("rankings-hidden"))
