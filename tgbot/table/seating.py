"""Commands about the table rather than the cards: seats, starting, pausing, stopping, the vote."""

from tgbot.rules import actions as do
from tgbot.rules.flow import dozing
from tgbot.rules.game import Level, Phase
from tgbot.table.chronicle import act, attempt
from tgbot.table.opening import robot
from tgbot.table.options import LEVEL_WORDS, fold
from tgbot.table.scene import Scene
from tgbot.views import dialogue, notices, refusals, settings
from tgbot.views.ending import MOODS
from tgbot.views.names import label
from tgbot.views.verbs import Tap

_ROBOTS = (Level.DECENT, Level.DOTARD, Level.MASTER)


def join(scene: Scene, tap: Tap) -> None:
    record, who = scene.record, scene.who
    if who.id in record.forgetting and not _seated(scene):
        record.forgetting.remove(who.id)
        if player := scene.game.find(who.id):  # a lobby keeps no seat for whoever leaves
            player.name = who.name
        scene.remember(who.id)
    act(scene, do.Join(who.id, who.name))


def leave(scene: Scene, tap: Tap) -> None:
    act(scene, do.Leave(scene.who.id))


def start(scene: Scene, tap: Tap) -> None:
    act(scene, do.Start(scene.who.id))


def hurry(scene: Scene, tap: Tap) -> None:
    act(scene, do.Hurry(scene.who.id))


def add_robot(scene: Scene, tap: Tap) -> None:
    game = scene.game
    robots = len(game.players) - len(game.people)
    typed = tap.argument and not scene.pressed
    level = LEVEL_WORDS.get(fold(tap.argument)) if typed else _ROBOTS[robots % len(_ROBOTS)]
    if game.phase is not Phase.LOBBY or not _seated(scene):
        scene.tell(refusals.ROBOTS_IN_LOBBY)
    elif scene.pressed and tap.argument != str(len(game.players)):
        scene.tell(refusals.STALE)  # the button names the count it was made for, so it acts once
    elif level is None:
        scene.tell(settings.unknown_level(tap.argument))
    else:
        knight = robot(level, game.players)
        act(scene, do.Join(knight.id, knight.name, level))


def stop(scene: Scene, tap: Tap) -> None:
    if _in_charge(scene):
        act(scene, do.Stop())


def remove(scene: Scene, tap: Tap) -> None:
    game = scene.game
    if not game.running:
        scene.tell(refusals.no_game(scene.group))
    elif _in_charge(scene):
        wanted = fold(tap.argument).removeprefix("@")
        named = [p for p in game.seated if wanted in (str(p.id), fold(label(game, p)))]
        if len(named) == 1:
            act(scene, do.Leave(named[0].id))
        elif scene.pressed:
            scene.tell(refusals.STALE)
        else:
            scene.answer(notices.whom_to_remove(game))


def pause(scene: Scene, tap: Tap) -> None:
    if _seated(scene) or _in_charge(scene):
        act(scene, do.Pause())


def resume(scene: Scene, tap: Tap) -> None:
    if _seated(scene) or _in_charge(scene):
        act(scene, do.Resume(scene.who.id))


def vote(scene: Scene, tap: Tap) -> None:
    levels = {
        word: level
        for level, mood in MOODS.items()
        for word in (str(level), fold(mood).split()[-1])
    }
    level = levels.get(fold(tap.argument).strip(" !."))
    if level is None:
        scene.tell(dialogue.NOT_A_VOTE)
    elif act(scene, do.Vote(scene.who.id, level)) and scene.game.phase is Phase.VOTING:
        scene.tell(dialogue.VOTED)


def rouse(scene: Scene) -> bool:
    """Wake whoever acted, if he slept, and the game with him if it had dozed off."""
    game, player = scene.game, scene.game.find(scene.who.id)
    if not (game.running and player and player.asleep and not player.gone):
        return False
    attempt(scene, do.Resume(player.id) if game.paused and dozing(game) else do.Wake(player.id))
    return True


def already_awake(scene: Scene, tap: Tap) -> None:
    scene.tell(notices.NOT_ASLEEP)


def _seated(scene: Scene) -> bool:
    return any(player.id == scene.who.id for player in scene.game.seated)


def _in_charge(scene: Scene) -> bool:
    if (not scene.who.mask and scene.game.opener == scene.who.id) or scene.is_admin:
        return True
    scene.tell(refusals.MASKED if scene.who.mask else refusals.NOT_IN_CHARGE)
    return False
