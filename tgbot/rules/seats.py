"""Sitting down, leaving and waking up."""

from tgbot.rules.actions import Join
from tgbot.rules.events import Change, Milestone, PlayerChanged
from tgbot.rules.flow import dozing
from tgbot.rules.game import Phase, Player
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import No, Refusal
from tgbot.rules.step import Step

MOST = 10
MOST_ROUNDS = 12
ROSTER = 30  # leavers keep their line, so the list needs a bound of its own


def join(step: Step, action: Join) -> Refusal | None:
    game = step.game
    player = game.find(action.by)
    if player and not player.gone:
        return No.ALREADY_SEATED
    full = len(game.seated) >= MOST or (not player and len(game.players) >= ROSTER)
    if full or not mode_of(game).takes_latecomers:
        return No.TABLE_FULL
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


def leave(step: Step, player: Player) -> None:
    game = step.game
    player.gone = True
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
