"""Sitting down, leaving, waking up, and who may act."""

from tgbot.rules.actions import Join, Reply, Skip, Take, Turn
from tgbot.rules.events import Befell, Change, Milestone
from tgbot.rules.flow import dozing
from tgbot.rules.game import Game, Phase, Player
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import No, Refusal, TooEarly, Wait
from tgbot.rules.step import Step

FEWEST, MOST = 2, 10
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
    step.events.append(Befell(action.by, Change.CAME_BACK if player else Change.JOINED))
    return None


def leave(step: Step, player: Player) -> None:
    game = step.game
    player.gone = True
    step.events.append(Befell(player.id, Change.LEFT))
    if game.phase is Phase.LOBBY:
        game.players.remove(player)
    if game.opener == player.id:
        game.opener = next((heir.id for heir in game.people), None)


def wake(step: Step, player: Player) -> None:
    if player.asleep:
        step.events.append(Befell(player.id, Change.WOKE))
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


def objection(game: Game, by: int, turn: type[Turn], now: float) -> Refusal | None:
    """Why this person may not make this sort of move now. Where anybody may sit by moving, a
    stranger is judged as the newcomer he would be."""
    mode = mode_of(game)
    player = game.find(by) or (None if mode.takes_turns else Player(by, ""))
    if not game.running:
        return No.OVER
    if game.phase is Phase.LOBBY:
        return No.NOT_STARTED
    if player is None or player.gone:
        return No.NOT_SEATED
    if game.paused:
        return No.PAUSED
    if turn is Skip and not mode.takes_turns:
        return No.NO_PASSING
    if game.phase is Phase.RESTING:
        return TooEarly(Wait.ROUND, mode.opens_at(game))
    if turn is Reply and game.phase is not Phase.ANSWERING:
        return No.NO_QUESTION
    if turn is not Reply and by == game.round.host:
        return No.NARRATING
    if player.first_round >= len(game.rounds):
        return No.NEXT_ROUND
    if game.phase is Phase.ASKING:
        return No.NO_DRAW if turn is Take else mode.objection(game, player, now)
    if game.awaited != by:
        return No.OUT_OF_TURN
    return No.MUST_DRAW if game.phase is Phase.DRAWING and turn is not Take else None
