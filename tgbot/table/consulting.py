"""Commands that show something: the table, the rules, the notebook, reviews and rankings."""

from tgbot.knights.hint import hint
from tgbot.rules.actions import Ask
from tgbot.rules.game import Game, Way
from tgbot.rules.honours import Tally
from tgbot.table.defi import day_of
from tgbot.table.moves import may, offer
from tgbot.table.options import fold
from tgbot.table.results import streak
from tgbot.table.scene import Missing, Need, Scene
from tgbot.views import dialogue, guide, honours, refusals, study
from tgbot.views.facts import said
from tgbot.views.message import Message, lines, paragraphs
from tgbot.views.status import status
from tgbot.views.verbs import Tap, Verb


def table(scene: Scene, tap: Tap) -> None:
    scene.answer(status(scene.game, scene.room))


def rules(scene: Scene, tap: Tap) -> None:
    show = scene.redraw if tap.argument else scene.answer
    show(guide.rules(tap.argument))


def help_(scene: Scene, tap: Tap) -> None:
    scene.answer(guide.help_(scene.group))


def what_was_said(scene: Scene, tap: Tap) -> None:
    if not scene.game.in_round:
        scene.tell(refusals.NO_ROUND)
    else:
        scene.tell(said(scene.game), alert=True)


def notebook(scene: Scene, tap: Tap) -> None:
    game = scene.record.game
    if game is None or not game.in_round:
        scene.tell(refusals.NO_ROUND)
    elif scene.group and not game.options.notebook:
        scene.answer(Message(paragraphs(said(game), refusals.NO_NOTEBOOK)))
    else:
        game.aided = True
        scene.answer(study.notebook(game))


def give_hint(scene: Scene, tap: Tap) -> None:
    if scene.group:
        scene.tell(refusals.NO_HINT)
    elif may(scene, Ask):
        scene.ponder()
        game = scene.game
        move = hint(game)
        game.aided = True
        warning = study.UNRANKED if game.way is Way.DEFI else ""
        offer(scene, lines(warning, dialogue.HINT), (move,) if move else ())


def review(scene: Scene, tap: Tap) -> None:
    games = [game for game in (scene.record.game, scene.record.previous) if game and game.rounds]
    game = next((game for game in games if tap.game in ("", game.id)), None)
    if game is None:
        scene.tell(refusals.OLD_REVIEW if tap.game else refusals.NO_REVIEW)
    elif scene.pressed and not game.find(scene.who.id):
        scene.tell(refusals.NOT_YOUR_REVIEW)
    else:
        _review(scene, game, tap.argument if scene.pressed else "")


def ranking(scene: Scene, tap: Tap) -> None:
    if scene.group and fold(tap.argument) != Verb.DEFI:
        scene.answer(honours.group_ranking(scene.record.ranking.values()))
        return
    if scene.fetched.day_board is None:
        raise Missing(Need.DAY_BOARD)
    public = None if scene.group else scene.record.profile.public
    scene.answer(honours.day_ranking(scene.fetched.day_board, public))


def own_record(scene: Scene, tap: Tap) -> None:
    who, profile = scene.who, scene.record.profile
    if scene.group:
        scene.answer(honours.own_record(who.name, scene.record.ranking.get(who.id, Tally())))
    else:
        days = streak(profile, day_of(scene.now))
        scene.answer(honours.own_record(who.name, profile.tally, profile.best, days))


def _review(scene: Scene, game: Game, wanted: str) -> None:
    over = {str(i): i for i, round_ in enumerate(game.rounds) if round_.hand and round_.moves}
    if not over or (wanted and wanted not in over):
        scene.tell(refusals.NO_REVIEW)
        return
    scene.ponder()
    if wanted or game.running or len(over) == 1:
        scene.answer(study.round_review(game, over.get(wanted, max(over.values()))))
    else:
        scene.answer(study.game_review(game))
