"""Queueing the game's messages: what happened, who acts now, and the status board."""

from msgspec.structs import replace

from tgbot.chat.context import Context
from tgbot.chat.outbox import Post, Role
from tgbot.chat.results import Results
from tgbot.locales.catalogue import tr
from tgbot.rules.days import day_of
from tgbot.rules.events import Event, Milestone, Moved, PlayerChanged, RoundOpened
from tgbot.rules.game import Ending, Phase
from tgbot.rules.modes import mode_of
from tgbot.views import ending, events, notices, rankings
from tgbot.views.message import Message, lines, paragraphs
from tgbot.views.names import name
from tgbot.views.prompt import prompt
from tgbot.views.status import status, true_until
from tgbot.views.wording import day


def tell_event(ctx: Context, event: Event, unquoted: int | None, results: Results) -> None:
    game = ctx.game
    if game.phase is Phase.LOBBY:
        return  # the lobby's prompt lists who is there
    if isinstance(event, PlayerChanged) and game.find(event.player) is None:
        return  # the last to leave a lobby
    message, more = events.tell(game, event, unquoted), ""
    any_order = not mode_of(game).takes_turns
    if event is Milestone.FINISHED:
        par = "" if results.par is None else ending.beside_the_master(game, results.par)
        titles = (rankings.awarded(name(game, who), new) for who, new in results.titles.items())
        more = paragraphs(par, lines(*titles))
    elif any_order and (isinstance(event, RoundOpened) or event is Milestone.LAST_CALL):
        more = notices.call(ctx.record.reminded)
    # Where anybody may speak at any time, an answer points at its question.
    answers = any_order and isinstance(event, Moved) and event.move.by == unquoted
    told = replace(message, text=paragraphs(message.text, more))
    ctx.announce(told, ctx.message if answers else None)


def tell_aftermath(ctx: Context, results: Results) -> None:
    game = ctx.game
    if mode_of(game).shared_deal and game.ending is Ending.PLAYED:
        address = ctx.audience.address(f"start={mode_of(game).command}")
        streak = ctx.record.profile.streak
        ctx.announce(ending.share(game, day(day_of(game.opened)), streak, address))
    if results.daily_stopped:
        ctx.announce(Message(tr("settings-daily-off")))


def send_prompt(ctx: Context, in_place: bool = False) -> None:
    """With `in_place`, it replaces the message that was pressed, unless newer ones are waiting."""
    outbox = ctx.record.outbox
    fresh = any(post.role is not Role.ASIDE and post.edit is None for post in outbox.posts)
    edit = ctx.message if in_place and not fresh else None
    outbox.add(Post(Role.PROMPT, prompt(ctx.game, ctx.audience), edit=edit))
    update_board(ctx)


def update_board(ctx: Context) -> None:
    record, game = ctx.record, ctx.game
    record.board_stale = None
    if mode_of(game).has_board and ctx.audience.telegram_group:
        record.outbox.add(Post(Role.BOARD, status(game, ctx.audience)))
        record.board_stale = true_until(game, ctx.now)
