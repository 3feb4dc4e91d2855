"""Applying actions to the game, and queueing all that follows from them."""

from random import Random

from msgspec.structs import replace

from tgbot.knights.choose import choose
from tgbot.rules.actions import Action
from tgbot.rules.events import Befell, Change, Event, Milestone, Moved, RoundClosed, RoundOpened
from tgbot.rules.game import Game, Phase, Way
from tgbot.rules.modes import mode_of
from tgbot.rules.play import play
from tgbot.rules.refusals import Refusal, TooMuch
from tgbot.rules.step import Step
from tgbot.table import results
from tgbot.table.errands import Whisper
from tgbot.table.outbox import Post, Role
from tgbot.table.scene import Scene
from tgbot.views import notices, refusals, story
from tgbot.views.hand import show_hand
from tgbot.views.message import Message, paragraphs
from tgbot.views.prompt import prompt
from tgbot.views.status import status, true_until


def attempt(scene: Scene, *actions: Action, unquoted: int | None = None) -> Refusal | None:
    """Play all these actions, or none. `unquoted` is whose move everybody has already read."""
    assert scene.record.secret is not None
    step = Step(scene.game, scene.record.secret, scene.now)
    for action in actions:
        result = play(step.game, step.secret, action, scene.now)
        if not isinstance(result, Step):
            return result
        result.events[:0] = step.events
        step = result
    absorb(scene, step, unquoted)
    return None


def act(scene: Scene, action: Action) -> bool:
    """Play this action, or tell its author why not."""
    refusal = attempt(scene, action)
    if refusal is not None:
        refuse(scene, refusal)
    return refusal is None


def refuse(scene: Scene, refusal: Refusal) -> None:
    assert not isinstance(refusal, TooMuch)  # that one is answered with buttons
    scene.tell(refusals.refused(scene.game, refusal, scene.now))


def absorb(scene: Scene, step: Step, unquoted: int | None = None) -> None:
    record, before = scene.record, scene.record.game
    _take(scene, step, unquoted)
    while _awaits_robot(step.game):
        scene.ponder()
        move = choose(step.game, Random(scene.chance.getrandbits(64)))
        result = play(step.game, step.secret, move, scene.now)
        assert isinstance(result, Step)
        _take(scene, step := result, None)
    new_turn = before is None or (before.id, before.turn) != (step.game.id, step.game.turn)
    if new_turn:
        record.unread = []
        if mode_of(step.game).takes_turns:
            close_menus(scene, *record.menus)
    if new_turn or step.events:
        # Seats taken by tapping change the lobby's message, and ring nobody's phone.
        call(scene, in_place=scene.pressed and step.game.phase is Phase.LOBBY and not new_turn)


def call(scene: Scene, in_place: bool = False) -> None:
    """Say who acts now."""
    game, outbox = scene.game, scene.record.outbox
    fresh = any(post.role is not Role.ASIDE and post.edit is None for post in outbox.posts)
    edit = scene.message if in_place and not fresh else None
    outbox.add(Post(Role.PROMPT, prompt(game, scene.room), edit=edit))
    update_board(scene)


def update_board(scene: Scene) -> None:
    record, game = scene.record, scene.game
    record.board_stale = None
    if game.way is Way.JOURNEE and scene.room.telegram_group:
        record.outbox.add(Post(Role.BOARD, status(game, scene.room)))
        record.board_stale = true_until(game, scene.now)


def close_menus(scene: Scene, *owners: int) -> None:
    record = scene.record
    closed = {record.menus.pop(owner).serial for owner in owners if owner in record.menus}
    posts = record.outbox.posts
    record.outbox.remove([post for post in posts if post.menu in closed])


def _awaits_robot(game: Game) -> bool:
    awaited = game.find(game.awaited)
    return bool(awaited and awaited.level and not game.paused)


def _take(scene: Scene, step: Step, unquoted: int | None) -> None:
    scene.record.game, scene.record.secret = step.game, step.secret
    for event in step.events:
        _follow_up(scene, step, event)
        if step.game.phase is not Phase.LOBBY:  # the lobby's prompt lists who is there
            _tell(scene, step.game, event, unquoted)
    if Milestone.FINISHED in step.events:
        results.close(scene)


def _follow_up(scene: Scene, step: Step, event: Event) -> None:
    match event:
        case Befell(player, Change.JOINED):
            scene.remember(player)
        case Moved(move):
            close_menus(scene, move.by)
        case RoundClosed():
            scene.record.previous = None
            close_menus(scene, *scene.record.menus)
        case RoundOpened(index) if index == len(step.game.rounds) - 1:
            scene.record.round_opened = scene.now
            if step.game.round.narrator and step.secret.hand:
                whisper = Whisper(step.game.round.narrator, show_hand(step.secret.hand))
                scene.record.outbox.errands.append(whisper)


def _tell(scene: Scene, game: Game, event: Event, unquoted: int | None) -> None:
    if isinstance(event, Befell) and game.find(event.player) is None:
        return  # the last to leave a lobby
    message, more = story.tell(game, event, unquoted), ""
    journee = game.way is Way.JOURNEE
    if event is Milestone.FINISHED:
        more = results.count(scene)
    elif journee and (isinstance(event, RoundOpened) or event is Milestone.LAST_CALL):
        more = notices.call(scene.record.reminded)
    # Where anybody may speak at any time, an answer points at its question.
    answers = journee and isinstance(event, Moved) and event.move.by == unquoted
    told: Message = replace(message, text=paragraphs(message.text, more))
    scene.announce(told, scene.message if answers else None)
