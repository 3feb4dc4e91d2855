"""A typed line: whether to listen to it, and what to do with its reading."""

from grammar.ast import (
    Ambiguous,
    Answer,
    Chatter,
    Claim,
    Draw,
    Move,
    Obstacle,
    Open,
    Reading,
    Unclear,
)
from grammar.reader import read, read_values
from tgbot.chat.context import Context
from tgbot.chat.record import Menu
from tgbot.handlers import menus, seats
from tgbot.handlers.completion import completed
from tgbot.handlers.moves import make, may, offer, show_claim, submit
from tgbot.locales.catalogue import tr
from tgbot.rules import actions as do
from tgbot.rules.game import Game, Phase
from tgbot.rules.legal import expected, objection
from tgbot.rules.modes import mode_of
from tgbot.views import dialogue, refusals
from tgbot.views.commands import Command, Verb

UNREAD = 10  # messages remembered, for an edit to fix


def handle_text(ctx: Context, text: str, addressed: bool) -> None:
    game, ctx.moving = ctx.record.game, True
    if game is None or not game.running:
        ctx.gameless = True
        if addressed and game and game.phase is Phase.VOTING:
            seats.vote(ctx, Command(Verb.VOTE, argument=text))
        elif addressed:
            ctx.tell(refusals.no_game(ctx.group))
        return
    if not addressed and not _overheard(ctx, game):
        return
    reading = read(text, game.round.last_question if game.rounds else None)
    if not addressed and isinstance(reading, Unclear) and reading.obstacle is Obstacle.TOO_LONG:
        return  # a speech to the table, not to us
    woken = (addressed or isinstance(reading, Move)) and seats.wake(ctx)
    if woken and isinstance(reading, Chatter):
        return
    if _may_move(ctx):
        _note(ctx, _understand(ctx, text, reading, addressed))
    elif addressed and isinstance(reading, Chatter):
        ctx.tell(tr("dialogue-only-listening"))
    elif addressed:
        may(ctx, expected(ctx.game))


def _may_move(ctx: Context) -> bool:
    return objection(ctx.game, ctx.who.id, expected(ctx.game), ctx.now) is None


def _overheard(ctx: Context, game: Game) -> bool:
    """A plain line counts only from whoever is awaited, or from a sleeper, whom it may wake."""
    player = game.find(ctx.who.id)
    return bool(mode_of(game).takes_turns and player and (player.asleep or _may_move(ctx)))


def _note(ctx: Context, played: bool) -> None:
    """Only a line that played nothing may be fixed by an edit."""
    unread = [message for message in ctx.record.unread if message != ctx.message]
    if not played and ctx.message is not None:
        unread.append(ctx.message)
    ctx.record.unread = unread[-UNREAD:]


def _understand(ctx: Context, text: str, reading: Reading, addressed: bool) -> bool:
    """Act on a line from somebody who may move, and say whether it played a move."""
    phase = ctx.game.phase
    # « oui » or « à gauche », in reply to a friend, answers the friend.
    for_us = addressed or not (ctx.line and ctx.line.to_another)
    menu = ctx.record.menus.get(ctx.who.id) if for_us else None
    if phase is Phase.ANSWERING:
        if isinstance(reading, Answer):
            return submit(ctx, do.Answer(ctx.who.id, reading.value))
    elif (
        phase is Phase.DRAWING
        and (values := read_values(text))
        and values == Claim(values.position)
    ):
        return for_us and make(ctx, Draw(values.position))
    elif menu and isinstance(reading, Answer):
        return _confirm(ctx, menu, reading.value)
    elif menu and menu.claim and (claim := completed(menu.claim, text)):
        show_claim(ctx, claim)
        return False
    elif isinstance(reading, Move) and _out_of_date(ctx, text, reading):
        offer(ctx, tr("dialogue-old-message"), (reading,))
        return False
    elif not isinstance(reading, Answer | Chatter):
        return _respond(ctx, reading, addressed)
    if addressed:
        ctx.tell(tr("dialogue-expected", phase))
    return False


def _out_of_date(ctx: Context, text: str, move: Move) -> bool:
    """Where anybody may speak at any time, a reply may be about another hand or question."""
    line, game = ctx.line, ctx.game
    if mode_of(game).takes_turns or not (line and line.typed and line.quoted):
        return False
    # Telegram's dates are whole seconds, and are only ever compared with each other.
    written = ctx.now - (line.typed - line.quoted) + 2
    if len(game.rounds) > 1 and written < ctx.record.round_opened:
        return True
    return written < game.began and read(text) != move


def _confirm(ctx: Context, menu: Menu, yes: bool) -> bool:
    """A typed « oui » settles a menu only where there is one thing to say yes to, just shown."""
    move, *others = menu.offers or (menu.claim,)
    if not yes:
        menus.cancel(ctx)
    elif move is None or others:
        ctx.tell(tr("dialogue-which"))
    elif menu.turn != ctx.game.turn:
        offer(ctx, tr("dialogue-old-message"), (move,))
    else:
        return make(ctx, move)
    return False


def _respond(ctx: Context, reading: Move | Ambiguous | Open | Unclear, addressed: bool) -> bool:
    drawing = ctx.game.phase is Phase.DRAWING
    if isinstance(reading, Ambiguous | Open | Unclear):
        offers = reading.readings if isinstance(reading, Ambiguous) else reading.offers
        fitting = tuple(move for move in offers if isinstance(move, Draw) == drawing)
        if fitting or not drawing:
            offer(ctx, dialogue.puzzled(ctx.game, reading), fitting)
        elif addressed:
            ctx.tell(tr("dialogue-expected", "drawing"))
    elif isinstance(reading, Claim) and not reading.sure:
        if may(ctx, do.Claim):
            show_claim(ctx, reading)
    else:
        return make(ctx, reading)
    return False
