"""Queueing the game's messages: what happened, who acts now, and the boards."""

from collections import Counter
from datetime import date

from msgspec.structs import replace

from tgbot.chat.context import Context
from tgbot.chat.outbox import LONGEST_CAPTION, Post, Role
from tgbot.chat.results import Results
from tgbot.locales.catalogue import tr
from tgbot.rules.days import sunday_of
from tgbot.rules.events import Event, Milestone, Moved, PlayerChanged, RoundOpened
from tgbot.rules.game import Ending, Phase
from tgbot.rules.hours import MINUTE
from tgbot.rules.modes import DEFI, mode_of
from tgbot.views import defi, ending, events, notices, rankings
from tgbot.views.chronicle import chronicle
from tgbot.views.message import Message, length, lines, paragraphs
from tgbot.views.names import name
from tgbot.views.prompt import prompt
from tgbot.views.shorten import first_that_fit
from tgbot.views.status import status, true_until

LONG_CLOCK = 5 * MINUTE  # players put their phones down, so a prompt makes a sound


def tell_event(ctx: Context, event: Event, unquoted: int | None, results: Results) -> None:
    game = ctx.game
    if game.phase is Phase.LOBBY:
        return  # the lobby's prompt lists who is there
    if isinstance(event, PlayerChanged) and game.find(event.player) is None:
        return  # the last to leave a lobby
    message, more = events.tell(game, event, unquoted), ""
    any_order = not mode_of(game).takes_turns
    if event is Milestone.FINISHED:
        if game.ending is Ending.PLAYED and not mode_of(game).guided:
            ctx.announce(Message(chronicle(game)))
        par = "" if results.par is None else ending.beside_the_master(game, results.par)
        titles = [
            rankings.awarded(name(game, who), new) for who, new in results.titles.items() if new
        ]
        more = paragraphs(
            par, lines(*first_that_fit(titles, LONGEST_CAPTION - length(message.text) - 9))
        )
    elif any_order and (isinstance(event, RoundOpened) or event is Milestone.LAST_CALL):
        more = notices.call(ctx.record.reminded)
    # Where anybody may speak at any time, an answer points at its question.
    answers = any_order and isinstance(event, Moved) and event.move.by == unquoted
    told = replace(message, text=paragraphs(message.text, more), rings=_calls_back(ctx, event))
    ctx.announce(told, ctx.message if answers else None)


def tell_aftermath(ctx: Context, results: Results) -> None:
    game = ctx.game
    profile = ctx.record.profile
    if mode_of(game).shared_deal and game.ending is Ending.PLAYED and profile.run:
        ctx.announce(Message(tr("defi-too-lucky") * results.too_lucky))
        ctx.announce(Message(tr("defi-passed") * results.passed))
        ctx.announce(defi.share(profile.run, profile.streak, ctx.audience))
    if results.daily_stopped:
        ctx.announce(Message(tr("settings-daily-off")))


def send_prompt(ctx: Context, in_place: bool = False) -> None:
    """With `in_place`, it replaces the message that was pressed, unless newer ones are waiting."""
    outbox = ctx.record.outbox
    fresh = any(post.role is not Role.ASIDE and post.edit is None for post in outbox.posts)
    edit = ctx.message if in_place and not fresh else None
    message = replace(prompt(ctx.game, ctx.audience), rings=_has_long_clock(ctx))
    outbox.add(Post(Role.PROMPT, message, edit=edit))
    update_board(ctx)


def update_board(ctx: Context) -> None:
    record, game = ctx.record, ctx.game
    record.board_stale = None
    if mode_of(game).has_board and ctx.audience.telegram_group:
        record.outbox.add(Post(Role.BOARD, status(game, ctx.audience)))
        record.board_stale = true_until(game, ctx.now)


def friends_board(ctx: Context, day: date) -> Message:
    friends = ctx.record.friends
    names = {user: friend.name for user, friend in friends.people.items()}
    week = friends.of_week(day) if day == sunday_of(day) else Counter()
    address = ctx.audience.address(f"start={DEFI.command}") or ""
    return defi.board(day, names, friends.of_day(day), week, address)


def update_friends_board(ctx: Context) -> None:
    """A board that has not gone out yet is replaced."""
    friends, outbox = ctx.record.friends, ctx.record.outbox
    waiting = [post for post in outbox.posts if post.friends_board and post.edit is None]
    if friends.day and (waiting or friends.message):
        outbox.remove(waiting)
        post = (
            waiting[-1]
            if waiting
            else Post(Role.ASIDE, Message(""), edit=friends.message, friends_board=True)
        )
        outbox.add(replace(post, message=friends_board(ctx, date.fromisoformat(friends.day))))


def _calls_back(ctx: Context, event: Event) -> bool:
    """Only a message that calls somebody back to the chat makes a sound."""
    if isinstance(event, RoundOpened):
        called = ctx.record.reminded and not mode_of(ctx.game).takes_turns
        return ctx.group and bool(event.index == 0 or called)
    return event in (Milestone.LAST_CALL, Milestone.DOZED_OFF, Milestone.RESUMED)


def _has_long_clock(ctx: Context) -> bool:
    game = ctx.game
    clock = mode_of(game).clock(game) or LONG_CLOCK
    fresh = game.awaited not in (None, ctx.who.id) and game.prompted is None and not game.paused
    return ctx.group and fresh and clock >= LONG_CLOCK
