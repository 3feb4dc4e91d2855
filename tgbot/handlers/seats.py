"""Commands about the table rather than the cards: seats, starting, pausing, stopping, the vote."""

from tgbot.chat.context import Context
from tgbot.chat.play import act, attempt
from tgbot.handlers.new_game import new_bot
from tgbot.handlers.options import fold, read_level
from tgbot.locales.catalogue import tr
from tgbot.rules import actions as do
from tgbot.rules import marks
from tgbot.rules.flow import dozing
from tgbot.rules.game import Level, Phase
from tgbot.rules.play import CONTENTMENT
from tgbot.views import notices, refusals
from tgbot.views.commands import Command
from tgbot.views.ending import mood
from tgbot.views.names import as_text, label

_BOT_LEVELS = (Level.DECENT, Level.DOTARD, Level.MASTER)


def join(ctx: Context, command: Command) -> None:
    record, who = ctx.record, ctx.who
    if who.id in record.forgetting and not _seated(ctx):
        record.forgetting.remove(who.id)
        record.game = marks.renamed(ctx.game, who.id, who.name)
        ctx.note_group(who.id)
    act(ctx, do.Join(who.id, who.name))


def leave(ctx: Context, command: Command) -> None:
    act(ctx, do.Leave(ctx.who.id))


def start(ctx: Context, command: Command) -> None:
    act(ctx, do.Start(ctx.who.id))


def hurry(ctx: Context, command: Command) -> None:
    act(ctx, do.Hurry(ctx.who.id))


def add_bot(ctx: Context, command: Command) -> None:
    game = ctx.game
    bots = len(game.players) - len(game.people)
    typed = command.argument and not ctx.pressed
    level = read_level(command.argument) if typed else _BOT_LEVELS[bots % len(_BOT_LEVELS)]
    if game.phase is not Phase.LOBBY or not _seated(ctx):
        ctx.tell(tr("refusals-bots-in-lobby"))
    elif ctx.pressed and command.argument != str(len(game.players)):
        ctx.tell(
            tr("refusals-stale")
        )  # the button names the count it was made for, so it acts once
    elif level is None:
        ctx.tell(tr("settings-unknown-level", word=as_text(command.argument)))
    else:
        bot = new_bot(level, game.players)
        act(ctx, do.Join(bot.id, bot.name, level))


def stop(ctx: Context, command: Command) -> None:
    if _in_charge(ctx):
        act(ctx, do.Stop())


def remove(ctx: Context, command: Command) -> None:
    game = ctx.game
    if not game.running:
        ctx.tell(refusals.no_game(ctx.group))
    elif _in_charge(ctx):
        wanted = fold(command.argument).removeprefix("@")
        named = [p for p in game.seated if wanted in (str(p.id), fold(label(game, p)))]
        if len(named) == 1:
            act(ctx, do.Leave(named[0].id))
        elif ctx.pressed:
            ctx.tell(tr("refusals-stale"))
        else:
            ctx.answer(notices.whom_to_remove(game))


def pause(ctx: Context, command: Command) -> None:
    if _seated(ctx) or _in_charge(ctx):
        act(ctx, do.Pause())


def resume(ctx: Context, command: Command) -> None:
    if _seated(ctx) or _in_charge(ctx):
        act(ctx, do.Resume(ctx.who.id))


def read_vote(text: str) -> int | None:
    word = fold(text).strip(" !.")
    fitting = (
        level for level in CONTENTMENT if word in (str(level), fold(mood(level)).split()[-1])
    )
    return next(fitting, None)


def vote(ctx: Context, command: Command) -> None:
    level = read_vote(command.argument)
    if level is None:
        ctx.tell(tr("dialogue-expected", "voting"))
    elif act(ctx, do.Vote(ctx.who.id, level)) and ctx.game.phase is Phase.VOTING:
        ctx.tell(tr("dialogue-voted"))


def wake(ctx: Context) -> bool:
    """Wake whoever acted, if he slept, and the game with him if it had dozed off."""
    game, player = ctx.game, ctx.game.find(ctx.who.id)
    if not (game.running and player and player.asleep and not player.gone):
        return False
    attempt(ctx, do.Resume(player.id) if game.paused and dozing(game) else do.Wake(player.id))
    return True


def already_awake(ctx: Context, command: Command) -> None:
    ctx.tell(tr("notices-not-asleep"))


def _seated(ctx: Context) -> bool:
    return any(player.id == ctx.who.id for player in ctx.game.seated)


def _in_charge(ctx: Context) -> bool:
    if (not ctx.who.anonymous and ctx.game.opener == ctx.who.id) or ctx.is_admin_or_restart():
        return True
    ctx.tell(tr("refusals-masked") if ctx.who.anonymous else tr("refusals-not-in-charge"))
    return False
