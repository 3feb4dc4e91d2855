"""What to do with the reading of a line, from somebody who may move."""

from grammar.ast import (
    Ambiguous,
    Answer,
    Chatter,
    Claim,
    Draw,
    Move,
    Obstacle,
    Open,
    Question,
    Reading,
    Unclear,
)
from grammar.intents import Intent, read_intent
from grammar.reader import is_plain, read, read_values
from tgbot.chat.context import Context
from tgbot.chat.record import Menu
from tgbot.handlers import menus
from tgbot.handlers.completion import completed
from tgbot.handlers.moves import make, may, offer, pick, show_claim, submit
from tgbot.locales.catalogue import tr
from tgbot.rules import actions as do
from tgbot.rules.game import Secret
from tgbot.rules.legal import face_down
from tgbot.rules.modes import mode_of
from tgbot.rules.play import play
from tgbot.rules.refusals import TooMuch
from tgbot.views import dialogue


def understand(
    ctx: Context, text: str, reading: Reading, turn: type[do.Turn], addressed: bool
) -> bool | None:
    """Whether it played a move, or None if it meant nothing here.

    `turn` is the sort of move expected, or a claim for somebody who may do nothing else.
    """
    # « oui » or « à gauche », in reply to a friend, answers the friend.
    for_us = addressed or not (ctx.line and ctx.line.to_another)
    menu = ctx.record.menus.get(ctx.who.id) if for_us else None
    if turn is do.Answer:
        return (
            submit(ctx, do.Answer(ctx.who.id, reading.value))
            if isinstance(reading, Answer)
            else None
        )
    if (
        turn is do.Draw
        and (values := read_values(text, ctx.spoken))
        and values == Claim(values.position)
    ):
        return for_us and make(ctx, Draw(values.position))
    if turn is do.Draw and for_us and (draw := _implied_draw(ctx, text, reading)):
        return submit(ctx, draw)
    if menu and isinstance(reading, Answer) and not is_plain(text, ctx.spoken):
        if addressed:  # « oui, tu as de la chance » confirms nothing
            ctx.tell(tr("dialogue-plainly"))
        return False
    if menu and isinstance(reading, Answer):
        return _confirm(ctx, menu, reading.value)
    if menu and menu.claim and (claim := completed(menu.claim, text, ctx.spoken)):
        show_claim(ctx, claim)
        return False
    if isinstance(reading, Answer | Chatter) or (
        turn is do.Claim and not isinstance(reading, Claim | Ambiguous)
    ):
        return None
    if isinstance(reading, Move) and _out_of_date(ctx, text, reading):
        offer(ctx, tr("dialogue-old-message"), (reading,))
        return False
    if turn is do.Ask and (question := _too_much_anyway(ctx, reading)):
        return make(ctx, question)
    if isinstance(reading, Ambiguous | Open | Unclear):
        _ask_again(ctx, reading, turn, addressed)
    elif not isinstance(reading, Claim) or reading.sure:
        return make(ctx, reading)
    elif may(ctx, do.Claim):
        show_claim(ctx, reading)
    return False


def _too_much_anyway(ctx: Context, reading: Reading) -> Question | None:
    """A question that would only be turned down and split up is not worth confirming."""
    match reading, ctx.record.secret:
        case Unclear(Obstacle.UNSURE, _, (Question(query) as question,)), Secret() as secret:
            tried = play(ctx.game, secret, do.Ask(ctx.who.id, query), ctx.now)
            return question if isinstance(tried, TooMuch) else None
    return None


def _implied_draw(ctx: Context, text: str, reading: Reading) -> do.Draw | None:
    """« Au pif » leaves it to chance, and « pas celle de droite » may leave only one card."""
    if reading == Draw() and read_intent(text, ctx.spoken) is Intent.AT_RANDOM:
        return do.Draw(ctx.who.id, None)
    readings = reading.readings if isinstance(reading, Ambiguous) else ()
    places = [move.position for move in readings if isinstance(move, Draw)]
    left = [place for place in places if place in face_down(ctx.game)]
    return do.Draw(ctx.who.id, left[0]) if len(left) == 1 and len(places) == len(readings) else None


def _out_of_date(ctx: Context, text: str, move: Move) -> bool:
    """Where anybody may speak at any time, a reply may be about another hand or question."""
    line, game = ctx.line, ctx.game
    if mode_of(game).takes_turns or not (line and line.typed and line.quoted):
        return False
    # Telegram's dates are whole seconds, and are only ever compared with each other.
    written = ctx.now - (line.typed - line.quoted) + 2
    if (
        len(game.rounds) > 1 or ctx.record.round_opened > game.opened
    ) and written < ctx.record.round_opened:
        return True
    return written < game.began and read(text, None, ctx.spoken) != move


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
        return pick(ctx, move)
    return False


def _ask_again(
    ctx: Context, reading: Ambiguous | Open | Unclear, turn: type[do.Turn], addressed: bool
) -> None:
    offers = reading.readings if isinstance(reading, Ambiguous) else reading.offers
    fitting = tuple(
        move
        for move in offers
        if isinstance(move, Draw) == (turn is do.Draw)
        and (turn is not do.Claim or isinstance(move, Claim))
    )
    if fitting or turn is not do.Draw:
        offer(ctx, dialogue.puzzled(ctx.game, reading), fitting)
    elif addressed:
        ctx.tell(tr("dialogue-expected", "drawing"))
