"""How a game moves on by itself: rounds follow, absentees are stood in for, and it ends."""

from tgbot.rules import round as rounds
from tgbot.rules.events import Change, Milestone, PlayerChanged
from tgbot.rules.game import Ending, Game, Phase, Void
from tgbot.rules.modes import mode_of
from tgbot.rules.step import Step
from tgbot.rules.timers import LAST_CALL, Due, Timer


def timer(game: Game) -> Timer | None:
    if game.hold and game.hold.until < mode_of(game).ends_at(game):  # it stops all but the bell
        return Timer(game.hold.until, Due.RELEASE, sleeps=False)
    return None if game.phase is Phase.OVER else mode_of(game).timer(game)


def settle(step: Step) -> None:
    """Go on until the game awaits somebody who can act, or the clock."""
    turn = None
    while turn != step.game.turn:
        turn = step.game.turn
        _advance(step)


def _advance(step: Step) -> None:
    game, mode = step.game, mode_of(step.game)
    if game.phase is Phase.VOTING and all(player.content for player in game.people):
        stop(step)
    elif game.running and mode.takes_turns and not game.people:
        finish(step, Ending.DESERTED)
    elif game.phase is Phase.RESTING and len(game.rounds) >= game.length:
        finish(step, Ending.PLAYED)
    elif game.phase is Phase.RESTING and mode.opens_at(game) <= step.now < mode.ends_at(game):
        rounds.open_round(step)
    elif game.in_round and not (game.paused or game.hold):
        _stand_in(step)


def _stand_in(step: Step) -> None:
    game, round_ = step.game, step.game.round
    awake = [knight.id for knight in game.knights if knight.alert]
    round_.present += tuple(knight for knight in awake if knight not in round_.present)
    if game.phase is Phase.DRAWING and game.awaited not in awake:
        rounds.draw(step)
    elif game.phase is Phase.ANSWERING:
        narrator = game.player(game.awaited)
        if not narrator.alert or narrator.first_round >= len(game.rounds):
            _answer_for(step, narrator.id)
    elif game.phase is Phase.ASKING and mode_of(game).takes_turns:
        if not game.knights:
            rounds.close_round(step, Void.DESERTED)
        elif dozing(game):
            pause(step, Milestone.DOZED_OFF)
        elif game.awaited not in awake:
            rounds.next_turn(step, game.awaited)


def _answer_for(step: Step, narrator: int) -> None:
    step.events.append(PlayerChanged(narrator, Change.STOOD_IN_FOR))
    rounds.answer(step)


def dozing(game: Game) -> bool:
    """No human knight is awake; or, where the knights are all bots, no person at all."""
    people = [knight for knight in game.knights if knight.level is None] or game.people
    return not any(player.alert for player in people)


def pause(step: Step, cause: Milestone) -> None:
    step.game.paused = True
    step.events.append(cause)
    step.wait(step.game.phase, step.game.awaited)


def time_out(step: Step) -> None:
    game = step.game
    late = game.player(game.awaited)
    if mode_of(game).takes_turns and late.level is None:  # a sleeping bot would never wake
        late.time_outs += 1
    if game.phase is Phase.ASKING:
        rounds.pass_(step, late, timed_out=True)
    elif game.phase is Phase.ANSWERING:
        _answer_for(step, late.id)
    else:
        rounds.draw(step)
    if late.asleep:
        step.events.append(PlayerChanged(late.id, Change.FELL_ASLEEP))


def tick(step: Step) -> None:
    """A lapsed hold needs nothing here: `play` releases it before any action."""
    due = timer(step.game)
    match due.due if due and due.at <= step.now else None:
        case Due.TIME_OUT:
            time_out(step)
        case Due.PAUSE:
            pause(step, Milestone.DOZED_OFF)
        case Due.STOP:
            stop(step, Ending.EXPIRED)
        case Due.LAST_CALL | Due.BELL | Due.ROUND:
            _ring_bell(step)


def _ring_bell(step: Step) -> None:
    """The bell, or the last call before it, which is skipped once the bell itself is due."""
    game, end = step.game, mode_of(step.game).ends_at(step.game)
    if step.now >= end:
        step.events.append(Milestone.BELL)
        finish(step, Ending.PLAYED)
    elif step.now >= end - LAST_CALL and not game.last_call:
        game.last_call = True
        step.events.append(Milestone.LAST_CALL)


def stop(step: Step, ending: Ending = Ending.STOPPED) -> None:
    if step.game.phase is Phase.VOTING:
        step.events.append(Milestone.CROWNED)
        step.wait(Phase.OVER)
    else:
        finish(step, ending)


def finish(step: Step, ending: Ending) -> None:
    game = step.game
    if game.phase is Phase.DRAWING:
        rounds.draw(step)  # stopping spares nobody a donzelle
    elif game.in_round:
        rounds.close_round(step, Void.CUT_SHORT)
    game.ending, game.paused = ending, False
    step.events.append(Milestone.FINISHED)
    votes = ending is Ending.PLAYED and len(game.people) > 1
    step.wait(Phase.VOTING if votes else Phase.OVER)
