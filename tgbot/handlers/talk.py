"""Table talk: a line that is no move, but asks something of the herald."""

from grammar.intents import TERMS, Intent
from tgbot.chat.context import Context
from tgbot.locales.catalogue import tr
from tgbot.rules import legal
from tgbot.rules.game import Phase
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import No
from tgbot.views import refusals, talk
from tgbot.views.commands import Command, Verb
from tgbot.views.message import Message

_VERBS = {Intent.HELP: Verb.HELP, Intent.RULES: Verb.RULES, Intent.SAID: Verb.SAID}
_ON_THE_GAME = Intent.TURN, Intent.SCORE, Intent.REPEAT


def command_for(ctx: Context, intent: Intent, addressed: bool) -> Command | None:
    """What the line comes down to. One that was only overheard acts only if it can succeed."""
    game, who = ctx.record.running, ctx.who.id
    if intent in _VERBS:
        return Command(_VERBS[intent])
    if intent in TERMS or intent in _ON_THE_GAME:
        return Command(Verb.TALK, argument=intent)
    if intent is Intent.GREETING and not ctx.group:
        return Command(Verb.WELCOME)
    if game is None:
        return None
    match intent:
        case Intent.JOIN if game.phase is Phase.LOBBY and not game.find(who):
            return Command(Verb.JOIN)
        case Intent.RETRACT if addressed or who in ctx.record.menus:
            return Command(Verb.RETRACT)
        case Intent.RETRACT if legal.retraction_objection(game, who) is not No.NOTHING_TO_RETRACT:
            return Command(Verb.RETRACT)
        case Intent.BELIEVE if game.retracting not in (None, who) and (addressed or game.find(who)):
            return Command(Verb.BELIEVE)
        case Intent.HOLD if who in legal.holders(game) or (addressed and mode_of(game).in_group):
            return Command(Verb.HOLD)
    return None


def answer(ctx: Context, command: Command) -> None:
    game = ctx.record.game
    intent = next((one for one in (*TERMS, *_ON_THE_GAME) if one == command.argument), None)
    if intent in TERMS:
        ctx.answer(Message(tr("talk-term", intent)))
    elif intent and game:
        ctx.answer(talk.answer(game, intent, ctx.audience, ctx.who.id))
    elif intent:
        ctx.tell(refusals.no_game(ctx.group))
