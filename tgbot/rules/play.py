"""The rules as one function: a game, an action and the time in; the next step or a refusal out."""

from collections.abc import Sequence
from typing import assert_never

from msgspec.structs import replace

from tgbot.rules import actions as do
from tgbot.rules import flow, holds, legal, retraction, seats
from tgbot.rules import round as rounds
from tgbot.rules.events import Milestone
from tgbot.rules.game import Claiming, Game, Options, Phase, Player, Secret
from tgbot.rules.hours import MINUTE
from tgbot.rules.modes import mode_of
from tgbot.rules.modes.base import Mode
from tgbot.rules.refusals import No, Refusal, TooEarly, Wait
from tgbot.rules.step import Step

PATIENCE = 5 * MINUTE  # with the clock off
CONTENTMENT = (1, 2, 3)


def open_game(
    game_id: str,
    mode: Mode,
    options: Options,
    opener: int | None,
    players: Sequence[Player],
    seed: str,
    now: float,
) -> Step:
    """A lobby, or a game under way where the mode has none."""
    game = Game(game_id, mode.name, options, opener, now, now, players=list(players))
    step = Step(game, Secret(seed), now)
    game.options = replace(options, claiming=options.claiming or Claiming.FOLLOW_UP)
    if not mode.has_lobby:
        # A chat's choice of narrator, clock and claims holds only for a game with a lobby.
        game.options = replace(options, human=False, clock=None, claiming=mode.claiming)
        _start(step)
        flow.settle(step)
    return step


def play(game: Game, secret: Secret, action: do.Action, now: float) -> Step | Refusal:
    """The game passed in is never changed."""
    step = Step(game.draft(), secret, now)
    if game.hold and now >= game.hold.until:
        holds.release(step)
    refusal = _apply(step, action)
    if refusal is not None:
        return refusal
    flow.settle(step)
    return step


def _apply(step: Step, action: do.Action) -> Refusal | None:
    game = step.game
    match action:
        case do.Ask() | do.Claim() | do.Pass() | do.Draw() | do.Answer():
            return legal.objection(game, action.by, type(action), step.now) or _move(step, action)
        case do.Tick():
            flow.tick(step)
        case do.Vote() if game.phase is not Phase.VOTING or action.content not in CONTENTMENT:
            return No.NO_VOTE
        case do.Stop() if game.phase is not Phase.OVER:
            flow.stop(step)
        case do.Vote() | do.Leave() if game.phase is not Phase.OVER:
            return _as_seated(step, action)
        case do.Join() if game.running:
            return seats.join(step, action)
        case do.Pause() | do.Resume() if game.running:
            return _pause_or_resume(step, action)
        case _ if game.running and isinstance(action, do.BySeated):
            return _as_seated(step, action)
        case _:
            return No.OVER
    return None


def _move(step: Step, action: do.Turn) -> Refusal | None:
    game = step.game
    player = game.find(action.by)
    if player is None:
        return No.NOT_SEATED
    player.time_outs = 0
    match action:
        case do.Ask():
            return rounds.ask(step, player, action.query)
        case do.Claim():
            player.moved = game.turn, step.now
            holds.release(step, announced=False)
            rounds.claim(step, player, action.position, action.card)
        case do.Pass():
            rounds.pass_(step, player)
        case do.Draw():
            return rounds.draw(step, action.position)
        case do.Answer():
            return rounds.answer(step, action.answer)
        case _:
            assert_never(action)
    return None


def _as_seated(step: Step, action: do.BySeated) -> Refusal | None:
    game = step.game
    player = game.find(action.by)
    if player is None or player.gone:
        return No.NOT_SEATED
    match action:
        case do.Leave():
            seats.leave(step, player)
        case do.Start():
            if game.phase is not Phase.LOBBY:
                return No.ALREADY_STARTED
            if not legal.can_start(game):
                return No.TOO_FEW
            _start(step)
        case do.Wake():
            seats.wake(step, player)
        case do.Hurry():
            return _hurry(step, player)
        case do.Vote():
            player.content = action.content
        case do.Hold():
            if refusal := legal.hold_objection(game, player.id):
                return refusal
            holds.hold(step, player.id)
        case do.Release():
            if not (game.hold and game.hold.by == player.id):
                return No.NOT_HOLDING
            holds.release(step)
        case do.Retract():
            return retraction.ask_to_retract(step, player)
        case do.Believe():
            return retraction.believe(step, player)
    return None


def _start(step: Step) -> None:
    step.game.length = mode_of(step.game).length(step.game)
    step.wait(Phase.RESTING)


def _hurry(step: Step, player: Player) -> Refusal | None:
    game = step.game
    if game.paused or game.hold:
        return No.PAUSED if game.paused else No.HELD
    if not legal.can_hurry(game) or game.awaited in (None, player.id):
        return No.NO_HURRY
    until = (game.prompted or step.now) + PATIENCE
    if step.now < until:
        return TooEarly(Wait.HURRY, until)
    flow.time_out(step)
    return None


def _pause_or_resume(step: Step, action: do.Pause | do.Resume) -> Refusal | None:
    game = step.game
    if isinstance(action, do.Resume):
        return seats.resume(step, game.find(action.by)) if game.paused else No.NOT_PAUSED
    if game.paused:
        return No.PAUSED
    if game.phase is Phase.LOBBY:
        return No.NOT_STARTED
    if not legal.can_pause(game):
        return No.NO_PAUSE
    flow.pause(step, Milestone.PAUSED)
    return None
