"""Opening a game, in any mode."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from tgbot.chat import shelf
from tgbot.chat.context import Context
from tgbot.chat.play import apply_step, attempt
from tgbot.chat.record import Record
from tgbot.handlers.options import Choices, read_choices
from tgbot.handlers.settings import allowed, set_daily
from tgbot.locales.catalogue import tr
from tgbot.rules.actions import Start, Stop
from tgbot.rules.days import day_of, midnight
from tgbot.rules.game import Claiming, Game, Level, Options, Phase, Player
from tgbot.rules.hours import MINUTE
from tgbot.rules.modes import DEFI, MODES, REPLAY, SOLO, mode_of, opened_by, rematch_of
from tgbot.rules.modes.base import Mode
from tgbot.rules.play import open_game, play
from tgbot.rules.step import Step
from tgbot.views import manual, notices, refusals
from tgbot.views.commands import Command
from tgbot.views.message import Message, paragraphs
from tgbot.views.settings import unknown_option
from tgbot.views.status import status
from tgbot.views.wording import long_day

STILL_THERE = 10 * MINUTE


def open_mode(ctx: Context, command: Command) -> None:
    record, mode = ctx.record, opened_by(command.verb)
    assert mode is not None
    choices = _choices(ctx, mode, command)
    if choices is None or (choices.daily is not None and not allowed(ctx)):
        return None
    if mode.can_recur:
        if choices.daily:
            record.options = replace(record.options, zone=choices.options.zone)
        set_daily(ctx, choices.daily)
    players = [Player(ctx.who.id, ctx.who.name)] if mode.takes_turns else []
    for level in choices.rivals:
        players.append(new_bot(level, players))
    if choices.rivals and mode.with_bots:
        mode = MODES[mode.with_bots]
    return begin(ctx, mode, choices.options if mode.takes_options else Options(), players)


def open_day(ctx: Context, command: Command, day: date) -> None:
    """Today's défi, or a past day's."""
    profile, today = ctx.record.profile, day == day_of(ctx.now)
    mode = DEFI if today else REPLAY
    if today and profile.tried == str(day):
        _refuse_second_try(ctx)
    elif _may_open(ctx, mode, command, None):
        seed = ctx.day_seed_or_restart(day)
        if not today:
            ctx.announce(Message(tr("defi-replay", day=long_day(day))))
        else:
            profile.tried = str(day)
            if profile.reminder:
                profile.reminder.ignored = 0
        begin(ctx, mode, Options(), [Player(ctx.who.id, ctx.who.name)], seed)


def welcome(ctx: Context, command: Command) -> Command | None:
    """A deep link can be passed on by anybody, so it only ever opens the sender's own game."""
    mode = opened_by(command.argument)
    if mode and not (ctx.group or mode.in_group):
        return Command(mode.command)
    ctx.answer(manual.welcome(ctx.group, ctx.audience), once=True)
    return None


def switch(ctx: Context, command: Command) -> Command | None:
    """Give up a private game for the one that was asked for."""
    wanted = Command.read(command.argument)
    if not (wanted and opened_by(wanted.verb)) or ctx.group:
        return None
    attempt(ctx, Stop())
    return Command(wanted.verb, argument=wanted.argument)


def to_play_again(record: Record, game_id: str) -> Game | None:
    """The live game after which the present one came back, if that is the one meant."""
    running, previous = record.running, record.previous
    after = running and previous and mode_of(running).can_wait and mode_of(previous).has_lobby
    return previous if after and previous and game_id in ("", previous.id) else None


def rematch(ctx: Context, command: Command) -> None:
    """The same game again, at once, for whoever was still there and awake.

    Later on they may all have gone, and would be charged for it: then it only opens a lobby.
    """
    game = to_play_again(ctx.record, command.game) or ctx.game
    mode = rematch_of(game)
    if game.running:
        ctx.tell(tr("refusals-busy"))
    elif ctx.group and not game.find(ctx.who.id):
        ctx.tell(tr("refusals-not-your-game"))
    elif not mode.takes_turns:
        begin(ctx, mode, game.options)
    else:
        recent = not ctx.group or ctx.now < game.began + STILL_THERE
        stayed = [p for p in game.players if (recent and p.alert) or p.id == ctx.who.id][
            : mode.seats
        ]
        players = [Player(player.id, player.name, player.level) for player in stayed]
        begin(ctx, mode, game.options, players, at_once=True)


def begin(
    ctx: Context,
    mode: Mode,
    options: Options,
    players: Sequence[Player] = (),
    seed: str | None = None,
    at_once: bool = False,
) -> None:
    record = ctx.record
    record.language_settled = True
    if record.game and record.game.phase is Phase.VOTING:
        attempt(ctx, Stop())
    if record.running and mode_of(record.running).can_wait:
        shelf.set_aside(ctx)
    if ctx.who.id:
        record.outbox.thread = ctx.thread
    if mode.has_board:
        record.outbox.board = None
    last = record.game if record.game and record.game.rounds else record.previous
    record.previous = last if ctx.group else None
    record.waiting.pop(ctx.who.id, None)
    ctx.announce(Message(notices.call(record.waiting), rings=True))
    record.waiting = {}
    for user in {ctx.who.id, *record.reminded}:
        ctx.note_group(user)
    if not ctx.audience.bot:  # at one keyboard, nobody could cut in
        options = replace(options, claiming=Claiming.IN_TURN)
    game_id, seed = ctx.rng.randbytes(4).hex(), seed or ctx.rng.randbytes(16).hex()
    step = open_game(game_id, mode, options, ctx.who.id or None, players, seed, ctx.now)
    started = play(step.game, step.secret, Start(ctx.who.id), ctx.now) if at_once else None
    apply_step(ctx, started if isinstance(started, Step) else step)


def new_bot(level: Level, players: Sequence[Player]) -> Player:
    bots = [player for player in players if player.level]
    lowest = min((bot.id for bot in bots), default=0)
    name = min(tr("bots-names", level).split(", "), key=[bot.name for bot in bots].count)
    return Player(lowest - 1, name, level)


def _choices(ctx: Context, mode: Mode, command: Command) -> Choices | None:
    """What the new game is to be, or None once its author has been told why there is none."""
    options = ctx.record.options
    choices = read_choices(
        command.argument, options if mode.has_lobby else replace(options, human=False)
    )
    objection = (
        unknown_option(choices) if isinstance(choices, str) else _misfit(mode, command, choices)
    )
    return (
        choices
        if _may_open(ctx, mode, command, objection) and isinstance(choices, Choices)
        else None
    )


def _may_open(ctx: Context, mode: Mode, command: Command, objection: str | None) -> bool:
    running = ctx.record.running
    if ctx.group != mode.in_group:
        ctx.answer(refusals.wrong_chat(mode, ctx.audience))
    elif objection:
        ctx.tell(objection)
    elif running and not _gives_way(running, mode):
        _refuse_second_game(ctx, running, command)
    elif ctx.record.shelved and not mode.has_lobby:
        attempt(ctx, Stop())  # only a vote was in the way of the game that is waiting
    else:
        return True
    return False


def _gives_way(running: Game, mode: Mode) -> bool:
    """A journée waits for a live game. A lesson can be left, or replace a solo not yet begun."""
    untouched = mode_of(running) is SOLO and not running.rounds[0].moves
    waits = mode_of(running).can_wait and mode.has_lobby
    return waits or mode_of(running).guided or (untouched and mode.guided)


def _misfit(mode: Mode, command: Command, choices: Choices) -> str | None:
    if command.argument and not mode.takes_options:
        return tr("settings-no-options")
    if choices.options.human and not mode.has_lobby:
        return tr("settings-no-human")
    if choices.options.purse and (choices.rivals or not mode.has_purse):
        return tr("settings-solo-only")
    if choices.rivals and not mode.with_bots:
        return tr("refusals-bots-in-lobby")
    if choices.daily is not None and not mode.can_recur:
        return tr("settings-daily-elsewhere")
    return tr("refusals-too-many-bots") if len(choices.rivals) >= mode.seats else None


def _refuse_second_game(ctx: Context, running: Game, command: Command) -> None:
    if not ctx.group:
        ctx.answer(refusals.busy_alone(running, command))
    elif ctx.pressed:
        ctx.tell(tr("refusals-busy"))
    else:
        where = status(running, ctx.audience, ctx.who.id)
        ctx.answer(Message(paragraphs(tr("refusals-busy"), where.text), where.keyboard))


def _refuse_second_try(ctx: Context) -> None:
    record = ctx.record
    if record.running and mode_of(record.running).shared_deal:
        ctx.answer(status(record.running, ctx.audience))
    else:
        tomorrow = midnight(day_of(ctx.now), 1)
        ctx.answer(refusals.defi_played(tomorrow, ctx.now, record.options.zone))
