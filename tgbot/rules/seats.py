"""Sitting down, leaving and waking up."""

from tgbot.rules.actions import Join
from tgbot.rules.events import Change, Milestone, PlayerChanged
from tgbot.rules.flow import dozing
from tgbot.rules.game import Game, Phase, Player
from tgbot.rules.holds import release
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import No, Refusal
from tgbot.rules.step import Step

MOST_ROUNDS = 12
LEAVERS = 20  # they keep their line, so the list has room for this many besides the seats


def join(step: Step, action: Join) -> Refusal | None:
    game = step.game
    player = game.find(action.by)
    if player and not player.gone:
        return No.ALREADY_SEATED
    mode = mode_of(game)
    if len(game.seated) >= mode.seats or not mode.takes_latecomers:
        return No.TABLE_FULL
    if not player and len(game.players) >= mode.seats + LEAVERS and not _free_a_line(game):
        return No.ROSTER_FULL
    if player:
        player.gone, player.time_outs, player.first_round = False, 0, len(game.rounds)
    else:
        game.players.append(Player(action.by, action.name, action.level))
        if game.phase is Phase.LOBBY:
            game.began = step.now
        elif game.options.human:
            game.length, game.purse = min(game.length + 1, MOST_ROUNDS), None
    step.events.append(PlayerChanged(action.by, Change.CAME_BACK if player else Change.JOINED))
    return None


def _free_a_line(game: Game) -> bool:
    """Strike off somebody who left without a trace on the game, if there is one."""
    traces = {by for r in game.rounds for by in (r.host, *(move.by for move in r.moves))}
    traces |= {game.round.pending.by} if game.round.pending else set()
    passer_by = next((p for p in game.players if p.gone and p.id not in traces), None)
    if passer_by:
        game.players.remove(passer_by)
    return passer_by is not None


def leave(step: Step, player: Player) -> None:
    game = step.game
    player.gone = True
    if game.hold and game.hold.by == player.id:
        release(step, announced=False)
    step.events.append(PlayerChanged(player.id, Change.LEFT))
    if game.phase is Phase.LOBBY:
        game.players.remove(player)
    if game.opener == player.id:
        game.opener = next((heir.id for heir in game.people), None)


def wake(step: Step, player: Player) -> None:
    if player.asleep:
        step.events.append(PlayerChanged(player.id, Change.WOKE))
    player.time_outs = 0


def resume(step: Step, by: Player | None) -> Refusal | None:
    game = step.game
    if by:
        by.time_outs = 0
    if dozing(game):
        return No.ALL_ASLEEP  # waking them would let one player run up the others' penalties
    game.paused = False
    step.events.append(Milestone.RESUMED)
    step.wait(game.phase, game.awaited)
    return None
