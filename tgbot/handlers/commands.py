"""Who handles each verb, and what must hold first. Commands and buttons share them."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache

from tgbot.chat.context import Context
from tgbot.handlers import (
    defi,
    forget,
    info,
    menus,
    moves,
    new_game,
    seats,
    second_thoughts,
    settings,
    talk,
)
from tgbot.handlers.language import change_language
from tgbot.handlers.text import handle_text
from tgbot.locales.catalogue import languages, speaking, tr
from tgbot.rules.modes import MODES, mode_of, opened_by
from tgbot.views import refusals
from tgbot.views.commands import Command, Verb, spellings


class Scope(Enum):
    """What a verb is about, and so how long its button works."""

    CHAT = auto()
    GAME = auto()
    TURN = auto()


# A handler may return the command that the request comes down to, which then runs.
Handler = Callable[[Context, Command], Command | None]

_SCOPES: dict[Scope, dict[Verb, Handler]] = {
    Scope.CHAT: {
        Verb.WELCOME: new_game.welcome,
        Verb.MOVE: lambda ctx, command: handle_text(ctx, command.argument, addressed=True),
        Verb.RULES: info.rules,
        Verb.HELP: info.help_,
        Verb.NOTEBOOK: info.show_notebook,
        Verb.REVIEW: info.review,
        Verb.RANKING: info.ranking,
        Verb.RECORD: info.own_record,
        Verb.SETTINGS: settings.change_settings,
        Verb.NOTIFY: settings.subscribe,
        Verb.REMIND: settings.subscribe,
        Verb.CONSENT: settings.consent,
        Verb.LANGUAGE: change_language,
        Verb.TALK: talk.answer,
        Verb.APPEAR: defi.appear,
        Verb.FORGET: forget.ask_to_forget,
    },
    Scope.GAME: {
        Verb.REMATCH: new_game.rematch,
        Verb.JOIN: seats.join,
        Verb.STOP: seats.stop,
        Verb.REMOVE: seats.remove,
        Verb.VOTE: seats.vote,
        Verb.WAKE: seats.already_awake,
        Verb.TABLE: info.table,
        Verb.BREATHS: info.breaths,
        Verb.SAID: info.what_was_said,
        Verb.HAND: moves.see_hand,
        **dict.fromkeys((Verb.PICK, Verb.SET, Verb.MORE, Verb.SEND, Verb.CANCEL), menus.use_menu),
    },
    Scope.TURN: {
        Verb.SWITCH: new_game.switch,
        Verb.LEAVE: seats.leave,
        Verb.START: seats.start,
        Verb.BOT: seats.add_bot,
        Verb.PAUSE: seats.pause,
        Verb.RESUME: seats.resume,
        Verb.HURRY: seats.hurry,
        Verb.HINT: info.give_hint,
        Verb.ASK: menus.open_question,
        Verb.CLAIM: menus.open_claim,
        Verb.PASS: moves.tap_pass,
        Verb.DRAW: moves.tap_draw,
        Verb.ANSWER: moves.tap_answer,
        Verb.HOLD: second_thoughts.hold,
        Verb.RETRACT: second_thoughts.retract,
        Verb.BELIEVE: second_thoughts.believe,
        Verb.FOLLOW: moves.follow_lesson,
    },
}
_VERBS: dict[str, tuple[Scope, Handler]] = {
    verb: (scope, handler) for scope, verbs in _SCOPES.items() for verb, handler in verbs.items()
}
_ENTRANCES = (Verb.JOIN, Verb.REMATCH, Verb.RESUME)
_FOR_THE_ANONYMOUS = (
    *(Verb.WELCOME, Verb.RULES, Verb.HELP, Verb.TABLE, Verb.RANKING),
    *(Verb.LANGUAGE, Verb.SETTINGS, Verb.STOP, Verb.REMOVE, Verb.PAUSE, Verb.RESUME),
)


def typed_verbs() -> dict[str, str]:
    """The verb for each word that may follow a slash, in any language."""
    return _typed_verbs(*MODES)


@cache
def _typed_verbs(*modes: str) -> dict[str, str]:
    verbs = [*(MODES[mode].command for mode in modes), *(v for v in Verb if v.isalpha())]
    words: dict[str, str] = {}
    for code in languages():
        with speaking(code):
            words |= {word: verb for verb in verbs for word in spellings(verb)}
    return words


def run_command(ctx: Context, command: Command) -> None:
    opens = opened_by(command.verb)
    opener = defi.open_defi if opens and opens.shared_deal else new_game.open_mode
    scope, handler = (Scope.CHAT, opener) if opens else _VERBS[command.verb]
    if ctx.who.anonymous and command.verb not in _FOR_THE_ANONYMOUS:
        ctx.tell(tr("refusals-masked"))
    elif ctx.pressed and _stale(ctx, command, scope):
        ctx.show_toast(tr("notices-awake") if _wakes(ctx, command) else tr("refusals-stale"))
    elif scope is not Scope.CHAT and ctx.record.game is None:
        ctx.gameless = True
        ctx.tell(refusals.no_game(ctx.group))
    elif _wakes(ctx, command) and (scope is Scope.TURN or command.verb is Verb.WAKE):
        ctx.show_toast(tr("notices-awake"))
    elif ctx.audience.telegram_group and (command.verb in _ENTRANCES or (opens and opens.in_group)):
        _enter(ctx, command, handler)
    elif further := handler(ctx, command):
        run_command(ctx, further)


def overhear(ctx: Context, text: str) -> None:
    """A plain line in a group, which may or may not be for us."""
    if command := handle_text(ctx, text, addressed=False):
        run_command(ctx, command)


def _enter(ctx: Context, command: Command, handler: Handler) -> None:
    """Coming and going is announced to all, so it is rationed too."""
    record, before = ctx.record, ctx.record.game
    if record.recent.restless(ctx.now, ctx.who.id):
        ctx.tell(tr("refusals-slow-down"))
        return
    handler(ctx, command)
    if record.game is not before:
        record.recent.enter(ctx.now, ctx.who.id)


def _stale(ctx: Context, command: Command, scope: Scope) -> bool:
    game = ctx.record.game
    if command.verb is Verb.REVIEW or (scope is Scope.CHAT and not command.game):
        return False
    if command.verb is Verb.REMATCH and new_game.to_play_again(ctx.record, command.game):
        return False
    if game is None or game.id != command.game:
        return True
    # In a journée, other people's moves must not make these buttons stale.
    any_turn = command.verb in (Verb.ASK, Verb.CLAIM) and not mode_of(game).takes_turns
    return scope is Scope.TURN and command.stamp != game.turn and not any_turn


def _wakes(ctx: Context, command: Command) -> bool:
    """A sleeper's tap on any button of the game wakes him. It plays no move."""
    game = ctx.record.game
    ours = game is not None and game.id == command.game
    return ours and command.verb is not Verb.RESUME and seats.wake(ctx)
