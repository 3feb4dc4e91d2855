"""Commands that show something: the table, the rules, the notebook, reviews and rankings."""

from datetime import date

from tgbot.bots.hint import hint
from tgbot.chat.context import Context
from tgbot.chat.results import streak
from tgbot.handlers.dates import read_date
from tgbot.handlers.moves import may, offer
from tgbot.handlers.options import fold
from tgbot.locales.catalogue import in_every_language, tr
from tgbot.rules import marks
from tgbot.rules.actions import Ask
from tgbot.rules.days import day_of
from tgbot.rules.game import Game, Player
from tgbot.rules.hours import HOUR
from tgbot.rules.modes import DEFI, mode_of
from tgbot.rules.titles import Tally
from tgbot.views import manual, rankings, standing
from tgbot.views.commands import Command
from tgbot.views.memory import said
from tgbot.views.message import Message, lines, paragraphs
from tgbot.views.notebook import aid_warning, notebook
from tgbot.views.review import game_review, round_review
from tgbot.views.status import status
from tgbot.views.wording import capital


def table(ctx: Context, command: Command) -> None:
    ctx.answer(status(ctx.game, ctx.audience, ctx.who.id))


def rules(ctx: Context, command: Command) -> None:
    show = ctx.redraw if command.argument else ctx.answer
    show(manual.rules(command.argument))


def help_(ctx: Context, command: Command) -> None:
    ctx.answer(manual.help_(ctx.group))


def what_was_said(ctx: Context, command: Command) -> None:
    if not ctx.game.in_round:
        ctx.tell(tr("refusals-no-round"))
    else:
        ctx.tell(said(ctx.game), alert=True)


def show_notebook(ctx: Context, command: Command) -> None:
    game = ctx.record.game
    if game is None or not game.in_round:
        ctx.tell(tr("refusals-no-round"))
    elif ctx.group and not game.options.notebook:
        ctx.answer(Message(paragraphs(said(game), tr("refusals-no-notebook"))))
    else:
        ctx.record.game = marks.aided(game)
        ctx.answer(notebook(game))


def give_hint(ctx: Context, command: Command) -> None:
    if ctx.group:
        ctx.tell(tr("refusals-no-hint"))
    elif may(ctx, Ask):
        ctx.restart_in_thread()
        game = ctx.game
        move = hint(game)
        ctx.record.game = marks.aided(game)
        warning = aid_warning(game)
        offer(ctx, lines(warning, tr("dialogue-hint")), (move,) if move else ())


def review(ctx: Context, command: Command) -> None:
    games = [game for game in (ctx.record.game, ctx.record.previous) if game and game.rounds]
    game = next((game for game in games if command.game in ("", game.id)), None)
    if game is None:
        ctx.tell(tr("refusals-old-review") if command.game else tr("refusals-no-review"))
    elif ctx.pressed and not game.find(ctx.who.id):
        ctx.tell(tr("refusals-not-your-review"))
    else:
        _review(ctx, game, command.argument if ctx.pressed else "")


def ranking(ctx: Context, command: Command) -> None:
    if ctx.group and fold(command.argument) not in in_every_language(
        f"modes-{DEFI.name}", "command"
    ):
        ctx.answer(rankings.group_ranking(ctx.record.ranking.values()))
        return
    today = day_of(ctx.now)
    day = min(read_date(command.argument, today) or _day_played(ctx, today), today)
    public = None if ctx.group else ctx.record.profile.public
    ctx.answer(
        rankings.day_ranking(ctx.day_board_or_restart(day), public, None if day == today else day)
    )


def _day_played(ctx: Context, today: date) -> date:
    """Today, except for somebody who has just finished yesterday's défi, past midnight."""
    game = ctx.record.game
    just_played = (
        game and not game.running and mode_of(game).shared_deal and ctx.now < game.began + HOUR
    )
    return day_of(game.opened) if game and just_played else today


def breaths(ctx: Context, command: Command) -> None:
    game = ctx.game
    player = game.find(ctx.who.id) or Player(ctx.who.id, ctx.who.name)
    left = standing.breaths(game, player, ctx.now) if game.running else ""
    ctx.tell(tr("talk-breaths", breaths=capital(left)) if left else tr("refusals-stale"))


def own_record(ctx: Context, command: Command) -> None:
    who, profile = ctx.who, ctx.record.profile
    if ctx.group:
        ctx.answer(rankings.own_record(who.name, ctx.record.ranking.get(who.id, Tally())))
    else:
        days = streak(profile, day_of(ctx.now))
        ctx.answer(rankings.own_record(who.name, profile.tally, profile.best, days))


def _review(ctx: Context, game: Game, wanted: str) -> None:
    over = {str(i): i for i, round_ in enumerate(game.rounds) if round_.hand and round_.moves}
    if not over or (wanted and wanted not in over):
        ctx.tell(tr("refusals-no-review"))
        return
    ctx.restart_in_thread()
    if wanted or game.running or len(over) == 1:
        ctx.answer(round_review(game, over.get(wanted, max(over.values()))))
    else:
        ctx.answer(game_review(game))
