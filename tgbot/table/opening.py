"""Opening a game, in each way to play."""

from collections.abc import Sequence

from msgspec.structs import replace

from tgbot.rules.actions import Start, Stop
from tgbot.rules.game import Game, Level, Options, Phase, Player, Way
from tgbot.rules.hours import MINUTE
from tgbot.rules.play import open_game, play
from tgbot.rules.seats import MOST
from tgbot.rules.step import Step
from tgbot.table import defi, preferences
from tgbot.table.chronicle import absorb, attempt
from tgbot.table.options import Wishes, read_wishes
from tgbot.table.scene import Missing, Need, Scene
from tgbot.views import guide, notices, refusals, settings
from tgbot.views.message import Message, paragraphs
from tgbot.views.personas import knight_name
from tgbot.views.status import status
from tgbot.views.verbs import Tap, Verb

STILL_THERE = 10 * MINUTE


def partie(scene: Scene, tap: Tap) -> None:
    if wishes := _wishes(scene, tap):
        begin(scene, Way.PARTIE, wishes.options, _with_robots([_author(scene)], wishes.rivals))


def journee(scene: Scene, tap: Tap) -> None:
    wishes = _wishes(scene, tap)
    if wishes and (wishes.daily is None or preferences.allowed(scene)):
        if wishes.daily:
            scene.record.options = replace(scene.record.options, zone=wishes.options.zone)
        preferences.set_daily(scene, wishes.daily)
        begin(scene, Way.JOURNEE, wishes.options)


def solo(scene: Scene, tap: Tap) -> None:
    if wishes := _wishes(scene, tap):
        way = Way.RIVALS if wishes.rivals else Way.SOLO
        begin(scene, way, wishes.options, _with_robots([_author(scene)], wishes.rivals))


def lesson(scene: Scene, tap: Tap) -> None:
    if _wishes(scene, tap):
        begin(scene, Way.LESSON, Options(), [_author(scene)])


def daily_challenge(scene: Scene, tap: Tap) -> None:
    record, today = scene.record, defi.day_of(scene.now)
    if record.profile.tried == str(today):
        if record.running and record.running.way is Way.DEFI:
            scene.answer(status(record.running, scene.room))
        else:
            scene.answer(
                refusals.defi_played(defi.midnight(today, 1), scene.now, record.options.zone)
            )
    elif _wishes(scene, tap):
        if scene.fetched.day_seed is None:
            raise Missing(Need.DAY_SEED)
        record.profile.tried = str(today)
        begin(scene, Way.DEFI, Options(), [_author(scene)], scene.fetched.day_seed)


OPENERS = {
    Verb.PARTIE: partie,
    Verb.JOURNEE: journee,
    Verb.SOLO: solo,
    Verb.DEFI: daily_challenge,
    Verb.LESSON: lesson,
}


def welcome(scene: Scene, tap: Tap) -> None:
    """A deep link can be passed on by anybody, so it only ever opens the sender's own game."""
    if not scene.group and tap.argument in (Verb.SOLO, Verb.DEFI, Verb.LESSON):
        OPENERS[Verb(tap.argument)](scene, Tap(Verb(tap.argument)))
    else:
        scene.answer(guide.welcome(scene.group, scene.room), once=True)


def switch(scene: Scene, tap: Tap) -> None:
    """Give up a private game for the one that was asked for."""
    wanted = Tap.read(tap.argument)
    if wanted and wanted.verb in OPENERS and not scene.group:
        attempt(scene, Stop())
        OPENERS[wanted.verb](scene, wanted)


def rematch(scene: Scene, tap: Tap) -> None:
    """The same game again, at once, for whoever was still there and awake.

    Later on they may all have gone, and would be charged for it: then it only opens a lobby.
    """
    game = scene.game
    if game.running:
        scene.tell(refusals.BUSY)
    elif scene.group and not game.find(scene.who.id):
        scene.tell(refusals.NOT_YOUR_GAME)
    elif game.way is Way.JOURNEE:
        begin(scene, game.way, game.options)
    else:
        warm = not scene.group or scene.now < game.began + STILL_THERE
        stayed = [p for p in game.players if (warm and p.alert) or p.id == scene.who.id][:MOST]
        way = Way.SOLO if game.way in (Way.DEFI, Way.LESSON) else game.way
        players = [Player(player.id, player.name, player.level) for player in stayed]
        begin(scene, way, game.options, players, at_once=True)


def begin(
    scene: Scene,
    way: Way,
    options: Options,
    players: Sequence[Player] = (),
    seed: str | None = None,
    at_once: bool = False,
) -> None:
    record, chance = scene.record, scene.chance
    if record.game and record.game.phase is Phase.VOTING:
        attempt(scene, Stop())
    if scene.who.id:
        record.outbox.thread = scene.thread
    record.outbox.board = None
    last = record.game if record.game and record.game.rounds else record.previous
    record.previous = last if scene.group else None
    record.waiting.pop(scene.who.id, None)
    scene.announce(Message(notices.call(record.waiting)))
    record.waiting = {}
    for user in {scene.who.id, *record.reminded}:
        scene.remember(user)
    game_id, seed = chance.randbytes(4).hex(), seed or chance.randbytes(16).hex()
    step = open_game(game_id, way, options, scene.who.id or None, players, seed, scene.now)
    started = play(step.game, step.secret, Start(scene.who.id), scene.now) if at_once else None
    absorb(scene, started if isinstance(started, Step) else step)


def robot(level: Level, players: Sequence[Player]) -> Player:
    robots = [player for player in players if player.level]
    lowest = min((player.id for player in robots), default=0)
    return Player(lowest - 1, knight_name(level, [player.name for player in robots]), level)


def _with_robots(players: list[Player], levels: list[Level]) -> list[Player]:
    for level in levels:
        players.append(robot(level, players))
    return players


def _author(scene: Scene) -> Player:
    return Player(scene.who.id, scene.who.name)


def _wishes(scene: Scene, tap: Tap) -> Wishes | None:
    """What the new game is to be, or None once its author has been told why there is none."""
    running = scene.record.running
    base = (
        scene.record.options
        if tap.verb is Verb.PARTIE
        else replace(scene.record.options, human=False)
    )
    wishes = read_wishes(tap.argument, base)
    if scene.group != (tap.verb in (Verb.PARTIE, Verb.JOURNEE)):
        scene.answer(refusals.wrong_room(tap.verb, scene.group, scene.room))
    elif isinstance(wishes, str):
        scene.tell(settings.unknown_option(wishes))
    elif objection := _misfit(tap, wishes):
        scene.tell(objection)
    elif running and not _gives_way(running, tap):
        _refuse_second(scene, running, tap)
    else:
        return wishes
    return None


def _gives_way(running: Game, tap: Tap) -> bool:
    """The guided round can always be left, and can take the place of a solo not yet begun."""
    untouched = running.way is Way.SOLO and not running.rounds[0].moves
    return running.way is Way.LESSON or (untouched and tap.verb is Verb.LESSON)


def _misfit(tap: Tap, wishes: Wishes) -> str | None:
    if tap.argument and tap.verb in (Verb.DEFI, Verb.LESSON):
        return settings.NO_OPTIONS
    if wishes.options.human and tap.verb is not Verb.PARTIE:
        return settings.NO_HUMAN
    if wishes.rivals and tap.verb is Verb.JOURNEE:
        return refusals.ROBOTS_IN_LOBBY
    if wishes.daily is not None and tap.verb is not Verb.JOURNEE:
        return settings.DAILY_ELSEWHERE
    return refusals.TOO_MANY_ROBOTS if len(wishes.rivals) >= MOST else None


def _refuse_second(scene: Scene, running: Game, tap: Tap) -> None:
    if not scene.group:
        scene.answer(refusals.busy_alone(running, tap))
    elif scene.pressed:
        scene.tell(refusals.BUSY)
    else:
        where = status(running, scene.room)
        scene.answer(Message(paragraphs(refusals.BUSY, where.text), where.keyboard))
