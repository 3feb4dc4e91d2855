"""What a finished game changes: rankings, records, titles, streaks and the morning habit."""

from datetime import date, timedelta

from tgbot.knights.par import par
from tgbot.rules.game import Ending, Game, Player, Way
from tgbot.rules.honours import FAITHFUL_DAYS, Outcome, Tally, Title, outcome
from tgbot.table import privacy
from tgbot.table.defi import day_of
from tgbot.table.errands import Credit, Rank
from tgbot.table.record import Profile
from tgbot.table.scene import Scene
from tgbot.views import ending, honours, settings
from tgbot.views.message import Message, lines, paragraphs
from tgbot.views.names import name

RANKED = 50  # lines kept in a group's ranking
COUNTED = 20
IDLE_DAYS = 3


def count(scene: Scene) -> str:
    """Count the game that has just ended, and return what there is to say of it.

    This is saved with the game's last move, so it happens once.
    """
    game = scene.game
    if game.ending is not Ending.PLAYED or game.way is Way.LESSON:
        return ""
    if not scene.group:
        return _count_alone(scene, game, game.players[0])
    played = {move.by for round_ in game.rounds for move in round_.moves}
    counted = played.difference(scene.record.forgetting)
    people = [player for player in game.players if player.level is None and player.id in counted]
    return lines(*(_count_in_group(scene, game, player) for player in people))


def close(scene: Scene) -> None:
    record, game = scene.record, scene.game
    if game.way is Way.DEFI and game.ending is Ending.PLAYED:
        day = f"{day_of(game.opened):%d/%m}"
        scene.announce(
            ending.share(game, day, record.profile.streak, scene.room.address("start=defi"))
        )
    if game.way is Way.JOURNEE:
        record.idle_days = 0 if any(r.moves for r in game.rounds) else record.idle_days + 1
        if record.daily and record.idle_days >= IDLE_DAYS:
            record.daily = None
            scene.announce(Message(settings.DAILY_OFF))
    recent = [
        row for row in record.ranking.items() if row[1].played > scene.now - privacy.RETENTION
    ]
    record.ranking = dict(sorted(recent, key=lambda row: row[1].played)[-RANKED:])
    privacy.finish_forgetting(record)


def credit(profile: Profile, result: Outcome, now: float) -> tuple[Title, ...]:
    if result.game in profile.counted:
        return ()
    profile.counted = [*profile.counted, result.game][-COUNTED:]
    return profile.tally.add(result, now)


def streak(profile: Profile, today: date) -> int:
    """A streak lives on until a whole day is missed."""
    return profile.streak if profile.finished >= str(today - timedelta(1)) else 0


def _count_in_group(scene: Scene, game: Game, player: Player) -> str:
    result = outcome(game, player)
    scene.record.outbox.errands.append(Credit(player.id, result))
    titles = scene.record.ranking.setdefault(player.id, Tally()).add(result, scene.now)
    return honours.awarded(name(game, player.id), titles)


def _count_alone(scene: Scene, game: Game, player: Player) -> str:
    profile, beside = scene.record.profile, ""
    titles = credit(profile, outcome(game, player), scene.now)
    if game.way is not Way.RIVALS:
        scene.ponder()
        beside = ending.beside_the_master(game, par([r.hand for r in game.rounds if r.hand]))
        if not game.aided and (profile.best is None or player.score > profile.best):
            profile.best = player.score
    if game.way is Way.DEFI:
        day = day_of(game.opened)
        profile.streak, profile.finished = streak(profile, day) + 1, str(day)
        titles += profile.tally.award((Title.FAITHFUL,) * (profile.streak >= FAITHFUL_DAYS))
        profile.ranked = None if game.aided else player.score
        scene.record.outbox.errands.append(Rank(str(day), player.id, profile.ranked))
    return paragraphs(beside, honours.awarded(name(game, player.id), titles))
