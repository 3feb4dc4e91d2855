"""Applying actions to the game, with the bots' replies and all else that follows from them."""

from random import Random

from tgbot.bots.choose import choose
from tgbot.chat import narrate, privacy, results
from tgbot.chat.context import Context
from tgbot.chat.jobs import SendPrivately
from tgbot.rules.actions import Action
from tgbot.rules.events import (
    Change,
    Event,
    Milestone,
    Moved,
    PlayerChanged,
    RoundClosed,
    RoundOpened,
)
from tgbot.rules.game import Game, Phase
from tgbot.rules.modes import mode_of
from tgbot.rules.play import play
from tgbot.rules.refusals import Either, Refusal, TooMuch
from tgbot.rules.step import Step
from tgbot.views import refusals
from tgbot.views.hand import show_hand


def attempt(ctx: Context, *actions: Action, unquoted: int | None = None) -> Refusal | None:
    """Play all these actions, or none. `unquoted` is whose move everybody has already read."""
    assert ctx.record.secret is not None
    step = Step(ctx.game, ctx.record.secret, ctx.now)
    for action in actions:
        result = play(step.game, step.secret, action, ctx.now)
        if not isinstance(result, Step):
            return result
        result.events[:0] = step.events
        step = result
    apply_step(ctx, step, unquoted)
    return None


def act(ctx: Context, action: Action) -> bool:
    """Play this action, or tell its author why not."""
    refusal = attempt(ctx, action)
    if refusal is not None:
        refuse(ctx, refusal)
    return refusal is None


def refuse(ctx: Context, refusal: Refusal) -> None:
    assert not isinstance(refusal, TooMuch | Either)  # those are answered with buttons
    ctx.tell(refusals.refused(ctx.game, refusal, ctx.now))


def apply_step(ctx: Context, step: Step, unquoted: int | None = None) -> None:
    record, before = ctx.record, ctx.record.game
    _store(ctx, step, unquoted)
    while _awaits_bot(step.game):
        ctx.restart_in_thread()
        move = choose(step.game, Random(ctx.rng.getrandbits(64)))
        result = play(step.game, step.secret, move, ctx.now)
        assert isinstance(result, Step)
        _store(ctx, step := result, None)
    new_turn = before is None or (before.id, before.turn) != (step.game.id, step.game.turn)
    if new_turn:
        record.unread = []
        if mode_of(step.game).takes_turns:
            close_menus(ctx, *record.menus)
    if new_turn or step.events:
        # Seats taken by tapping change the lobby's message, so that nobody is notified.
        narrate.send_prompt(
            ctx, in_place=ctx.pressed and step.game.phase is Phase.LOBBY and not new_turn
        )


def close_menus(ctx: Context, *owners: int) -> None:
    record = ctx.record
    closed = [record.menus.pop(owner) for owner in owners if owner in record.menus]
    for menu in closed:
        record.outbox.remove([post for post in record.outbox.posts if post.menu == menu.serial])
        for message in menu.messages:
            record.outbox.delete(message)


def _awaits_bot(game: Game) -> bool:
    awaited = game.find(game.awaited)
    return bool(awaited and awaited.level and not game.paused)


def _store(ctx: Context, step: Step, unquoted: int | None) -> None:
    ctx.record.game, ctx.record.secret = step.game, step.secret
    finished = Milestone.FINISHED in step.events
    for event in step.events:
        _follow_up(ctx, step, event)
    outcome = results.count(ctx) if finished else results.Results()
    for event in step.events:
        narrate.tell_event(ctx, event, unquoted, outcome)
    if finished:
        narrate.tell_aftermath(ctx, outcome)
        privacy.finish_forgetting(ctx.record)


def _follow_up(ctx: Context, step: Step, event: Event) -> None:
    match event:
        case PlayerChanged(player, Change.JOINED):
            ctx.note_group(player)
        case Moved(move):
            close_menus(ctx, move.by)
        case RoundClosed():
            ctx.record.previous = None
            close_menus(ctx, *ctx.record.menus)
        case RoundOpened(index) if index == len(step.game.rounds) - 1:
            ctx.record.round_opened = ctx.now
            if step.game.round.narrator and step.secret.hand:
                job = SendPrivately(step.game.round.narrator, show_hand(step.secret.hand))
                ctx.record.outbox.jobs.append(job)
