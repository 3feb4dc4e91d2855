"""A typed line: whether to listen to it, and whether it is a move, table talk or banter."""

from grammar.ast import Ambiguous, Answer, Chatter, Claim, Move, Obstacle, Reading, Unclear
from grammar.intents import Intent, guess_intent, read_intent
from tgbot.chat.context import Context
from tgbot.handlers import alarms, seats, talk
from tgbot.handlers.language import hinted_languages, offer_switch, read_line
from tgbot.handlers.moves import may
from tgbot.handlers.typed_moves import understand
from tgbot.locales.catalogue import language, tr
from tgbot.rules import actions as do
from tgbot.rules.game import Game, Phase
from tgbot.rules.legal import expected, objection
from tgbot.rules.modes import mode_of
from tgbot.views import refusals
from tgbot.views.commands import Command, Verb

UNREAD = 10  # messages remembered, for an edit to fix


def handle_text(ctx: Context, text: str, addressed: bool) -> Command | None:
    """Returns the command that table talk comes down to."""
    game, ctx.moving = ctx.record.running, True
    ctx.gameless = game is None
    if not addressed and not (game and (mode_of(game).takes_turns or _follows_up(ctx, game))):
        return None
    reading = read_line(
        ctx, text, game.round.last_question if game and game.rounds else None, addressed
    )
    intent = (
        None
        if isinstance(reading, Move) or _is_awaited_answer(ctx, reading)
        else _intent(text, reading, addressed)
    )
    woken = game and (addressed or isinstance(reading, Move)) and seats.wake(ctx)
    for_us = addressed or not (ctx.line and ctx.line.to_another) or intent is Intent.BELIEVE
    if intent and for_us and (command := talk.command_for(ctx, intent, addressed)):
        ctx.moving = False
        return command
    if game is None:
        return _without_a_game(ctx, text, reading, intent)
    if not addressed and isinstance(reading, Unclear) and reading.obstacle is Obstacle.TOO_LONG:
        return None  # a speech to the table, not to us
    if not (woken and isinstance(reading, Chatter)):
        _in_a_game(ctx, text, reading, addressed, _expects_an_answer(ctx, intent))
    return None


def _intent(text: str, reading: Reading, addressed: bool) -> Intent | None:
    codes = [language(), *(hinted_languages(text) if addressed else ())]
    found = next(filter(None, (read_intent(text, code) for code in codes)), None)
    if addressed and isinstance(reading, Chatter) and found in (None, Intent.GREETING):
        return guess_intent(text, language()) or found
    return found


def _follows_up(ctx: Context, game: Game) -> bool:
    """Where plain lines are otherwise ignored: a hold or a retraction awaits a word."""
    return bool(game.retracting or (game.hold and game.hold.by == ctx.who.id))


def _is_awaited_answer(ctx: Context, reading: Reading) -> bool:
    game, who = ctx.record.running, ctx.who.id
    narrates = game is not None and game.phase is Phase.ANSWERING and game.awaited == who
    return isinstance(reading, Answer) and (narrates or who in ctx.record.menus)


def _expects_an_answer(ctx: Context, intent: Intent | None) -> bool:
    """For a line that is no move. In a group a reply to the herald is often meant for the table,
    unless all are waiting for one word from its author."""
    game = ctx.record.running
    one_word = game and game.awaited == ctx.who.id and game.phase is not Phase.ASKING
    commanded = ctx.line is not None and ctx.line.text.startswith("/")
    return commanded or (
        intent is not Intent.BANTER and bool(one_word or not ctx.audience.telegram_group)
    )


def _without_a_game(
    ctx: Context, text: str, reading: Reading, intent: Intent | None
) -> Command | None:
    voting = ctx.record.game and ctx.record.game.phase is Phase.VOTING
    banter = isinstance(reading, Chatter | Answer)
    if voting and seats.read_vote(text):
        return Command(Verb.VOTE, argument=text)
    if ctx.record.shelved and not banter:
        alarms.return_to_shelved(ctx)
        return Command(Verb.MOVE, argument=text)
    if not banter or _expects_an_answer(ctx, intent):
        ctx.tell(tr("dialogue-expected", "voting") if voting else refusals.no_game(ctx.group))
    return None


def _in_a_game(ctx: Context, text: str, reading: Reading, addressed: bool, insistent: bool) -> None:
    game, who = ctx.game, ctx.who.id
    turn = expected(game)
    if objection(game, who, turn, ctx.now):
        turn = do.Claim if _about_a_claim(ctx, reading, addressed) else turn
    banter = isinstance(reading, Chatter) or (isinstance(reading, Answer) and turn is not do.Answer)
    holds = game.hold is not None and game.hold.by == who
    if not (addressed or mode_of(game).takes_turns or holds):
        return
    if objection(game, who, turn, ctx.now) is None:
        played = understand(ctx, text, reading, turn, addressed)
        if played is None and turn is not expected(game) and addressed and not banter:
            may(ctx, expected(game))
        elif played is None and addressed and insistent:
            ctx.tell(tr("dialogue-expected", game.phase))
        _note(ctx, bool(played))
        if played:
            offer_switch(ctx)
    elif (addressed and (insistent or not banter)) or _surely_meant(ctx, reading):
        may(ctx, turn)


def _about_a_claim(ctx: Context, reading: Reading, addressed: bool) -> bool:
    """For somebody who may not ask: half a claim, only overheard, is more likely a comment."""
    menu = ctx.record.menus.get(ctx.who.id)
    readings = reading.readings if isinstance(reading, Ambiguous) else (reading,)
    claims = [one for one in readings if isinstance(one, Claim) and (addressed or one.whole)]
    return bool(claims or (menu and (menu.claim or any(isinstance(m, Claim) for m in menu.offers))))


def _surely_meant(ctx: Context, reading: Reading) -> bool:
    """A plain line that plays nothing, and whose author must be told so."""
    game = ctx.game
    held_up = game.hold and game.awaited == ctx.who.id and isinstance(reading, Move)
    return bool(held_up or (isinstance(reading, Claim) and reading.sure and game.find(ctx.who.id)))


def _note(ctx: Context, played: bool) -> None:
    """Only a line that played nothing may be fixed by an edit."""
    unread = [message for message in ctx.record.unread if message != ctx.message]
    if not played and ctx.message is not None:
        unread.append(ctx.message)
    ctx.record.unread = unread[-UNREAD:]
