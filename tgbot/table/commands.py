"""Who handles each verb, and what must hold first. Commands and buttons share them."""

from collections.abc import Callable
from enum import Enum, auto

from tgbot.rules.modes import mode_of
from tgbot.table import builder, consulting, erasure, moves, opening, preferences, seating
from tgbot.table.hearing import hear
from tgbot.table.scene import Scene
from tgbot.views import notices, refusals
from tgbot.views.verbs import Tap, Verb


class Scope(Enum):
    """What a verb is about, and so how long its button works."""

    CHAT = auto()
    GAME = auto()
    TURN = auto()


Handler = Callable[[Scene, Tap], None]

_SCOPES: dict[Scope, dict[Verb, Handler]] = {
    Scope.CHAT: {
        **opening.OPENERS,
        Verb.WELCOME: opening.welcome,
        Verb.MOVE: lambda scene, tap: hear(scene, tap.argument, addressed=True),
        Verb.RULES: consulting.rules,
        Verb.HELP: consulting.help_,
        Verb.NOTEBOOK: consulting.notebook,
        Verb.REVIEW: consulting.review,
        Verb.RANKING: consulting.ranking,
        Verb.RECORD: consulting.own_record,
        Verb.SETTINGS: preferences.change_settings,
        Verb.NOTIFY: preferences.subscribe,
        Verb.REMIND: preferences.subscribe,
        Verb.CONSENT: preferences.consent,
        Verb.FORGET: erasure.ask_to_forget,
    },
    Scope.GAME: {
        Verb.REMATCH: opening.rematch,
        Verb.JOIN: seating.join,
        Verb.STOP: seating.stop,
        Verb.REMOVE: seating.remove,
        Verb.VOTE: seating.vote,
        Verb.WAKE: seating.already_awake,
        Verb.TABLE: consulting.table,
        Verb.SAID: consulting.what_was_said,
        Verb.HAND: moves.see_hand,
        **dict.fromkeys((Verb.PICK, Verb.SET, Verb.MORE, Verb.SEND, Verb.CANCEL), builder.use_menu),
    },
    Scope.TURN: {
        Verb.SWITCH: opening.switch,
        Verb.LEAVE: seating.leave,
        Verb.START: seating.start,
        Verb.ROBOT: seating.add_robot,
        Verb.PAUSE: seating.pause,
        Verb.RESUME: seating.resume,
        Verb.HURRY: seating.hurry,
        Verb.HINT: consulting.give_hint,
        Verb.ASK: builder.open_question,
        Verb.CLAIM: builder.open_claim,
        Verb.PASS: moves.tap_pass,
        Verb.TAKE: moves.tap_draw,
        Verb.REPLY: moves.tap_reply,
        Verb.FOLLOW: moves.follow_lesson,
    },
}
_VERBS = {
    verb: (scope, handler) for scope, verbs in _SCOPES.items() for verb, handler in verbs.items()
}
ALIASES = {"help": Verb.HELP, "stop": Verb.STOP}
COMMANDS = {verb.value: verb for verb in Verb if verb.isalpha()} | ALIASES
_ENTRANCES = (Verb.JOIN, Verb.PARTIE, Verb.JOURNEE, Verb.REMATCH, Verb.RESUME)
_FOR_THE_MASKED = (
    *(Verb.WELCOME, Verb.RULES, Verb.HELP, Verb.TABLE, Verb.RANKING),
    *(Verb.SETTINGS, Verb.STOP, Verb.REMOVE, Verb.PAUSE, Verb.RESUME),
)


def obey(scene: Scene, tap: Tap) -> None:
    scope, handler = _VERBS[tap.verb]
    if scene.who.mask and tap.verb not in _FOR_THE_MASKED:
        scene.tell(refusals.MASKED)
    elif scene.pressed and _stale(scene, tap, scope):
        scene.flash(notices.AWAKE if _wakes(scene, tap) else refusals.STALE)
    elif scope is not Scope.CHAT and scene.record.game is None:
        scene.tell(refusals.no_game(scene.group))
    elif _wakes(scene, tap) and (scope is Scope.TURN or tap.verb is Verb.WAKE):
        scene.flash(notices.AWAKE)
    elif scene.room.telegram_group and tap.verb in _ENTRANCES:
        _enter(scene, tap, handler)
    else:
        handler(scene, tap)


def _enter(scene: Scene, tap: Tap, handler: Handler) -> None:
    """Coming and going is announced to all, so it is rationed too."""
    record, before = scene.record, scene.record.game
    if record.recent.restless(scene.now, scene.who.id):
        scene.tell(refusals.SLOW_DOWN)
        return
    handler(scene, tap)
    if record.game is not before:
        record.recent.enter(scene.now, scene.who.id)


def _stale(scene: Scene, tap: Tap, scope: Scope) -> bool:
    game = scene.record.game
    if tap.verb is Verb.REVIEW or (scope is Scope.CHAT and not tap.game):
        return False
    if game is None or game.id != tap.game:
        return True
    # In a journée, other people's moves must not close the door on a slow reader.
    any_turn = tap.verb in (Verb.ASK, Verb.CLAIM) and not mode_of(game).takes_turns
    return scope is Scope.TURN and tap.stamp != game.turn and not any_turn


def _wakes(scene: Scene, tap: Tap) -> bool:
    """A sleeper's tap on any button of the game wakes him. It plays no move."""
    game = scene.record.game
    ours = game is not None and game.id == tap.game
    return ours and tap.verb is not Verb.RESUME and seating.rouse(scene)
