"""Playing a move once it is known, whether it was typed or tapped."""

from collections.abc import Iterable

from grammar.ast import POSITIONS, Claim, Draw, Move, Pass, Question
from tgbot.chat.context import Context
from tgbot.chat.jobs import SendPrivately
from tgbot.chat.play import attempt, close_menus, refuse
from tgbot.chat.record import Menu
from tgbot.locales.catalogue import tr
from tgbot.rules import actions as do
from tgbot.rules.cards import Card
from tgbot.rules.game import Game, Phase
from tgbot.rules.legal import objection
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import Either, TooMuch
from tgbot.rules.said import was_said
from tgbot.views import dialogue, hand, menus
from tgbot.views.commands import YES, Command, Verb
from tgbot.views.lesson import next_step
from tgbot.views.names import as_text
from tgbot.views.prompt import prompt

OPEN_MENUS = 15


def make(ctx: Context, move: Move) -> bool:
    """Play it, or ask for what it lacks. A whole claim is taken as confirmed."""
    by = ctx.who.id
    match move:
        case Question(query):
            return submit(ctx, do.Ask(by, query))
        case Claim(position, kind, moment, number) if position and kind and moment and number:
            return submit(ctx, do.Claim(by, position, Card(kind, moment, number)))
        case Claim():
            show_claim(ctx, move)
        case Pass():
            return submit(ctx, do.Pass(by))
        case Draw(position) if position:
            return submit(ctx, do.Draw(by, position))
        case Draw():
            if may(ctx, do.Draw):
                ctx.answer(prompt(ctx.game, ctx.audience))
    return False


def submit(ctx: Context, action: do.Turn) -> bool:
    game, who = ctx.game, ctx.who
    newcomer = game.running and not mode_of(game).takes_turns and not game.find(who.id)
    seat = [do.Join(who.id, who.name)] if newcomer else []
    unquoted = None if ctx.pressed else who.id
    if game.rounds and game.round.pending:
        unquoted = game.round.pending.by
    refusal = attempt(ctx, *seat, action, unquoted=unquoted)
    if isinstance(refusal, TooMuch | Either):
        why = tr("dialogue-either") if isinstance(refusal, Either) else tr("dialogue-too-much")
        offer(ctx, why, tuple(map(Question, refusal.parts)))
    elif refusal is not None:
        refuse(ctx, refusal)
    return refusal is None


def may(ctx: Context, turn: type[do.Turn]) -> bool:
    """Whether whoever acted may make such a move now. If not, he is told why."""
    refusal = objection(ctx.game, ctx.who.id, turn, ctx.now)
    if refusal is not None:
        refuse(ctx, refusal)
    return refusal is None


def open_menu(ctx: Context) -> tuple[Menu, Command]:
    """A new menu for whoever acted, in place of his last, and the stamp for its buttons."""
    record = ctx.record
    close_menus(ctx, ctx.who.id, *list(record.menus)[:-OPEN_MENUS])
    record.outbox.serial += 1
    menu = record.menus[ctx.who.id] = Menu(record.outbox.serial, ctx.game.turn)
    return menu, Command(Verb.SET, ctx.game.id, menu.serial)


def offer(ctx: Context, text: str, moves: tuple[Move, ...]) -> None:
    menu, stamp = open_menu(ctx)
    moves = menu.offers = unsaid(ctx.game, moves)
    ctx.answer(dialogue.offer(stamp, as_text(ctx.who.name), text, moves), menu.serial)


def unsaid(game: Game, moves: Iterable[Move]) -> tuple[Move, ...]:
    """Only what was said is left out of an offer. What merely follows would be a clue."""
    return tuple(
        move for move in moves if not (isinstance(move, Question) and was_said(game, move.query))
    )


def pick(ctx: Context, move: Move) -> bool:
    """Take up an offer. Somebody else may have asked it since, and then it is free."""
    if unsaid(ctx.game, [move]):
        return make(ctx, move)
    close_menus(ctx, ctx.who.id)
    ctx.tell(tr("dialogue-said-since"))
    return False


def show_claim(ctx: Context, claim: Claim) -> None:
    menu, stamp = open_menu(ctx)
    menu.claim = claim
    view = menus.confirmation if claim.whole else menus.claim_builder
    ctx.answer(view(stamp, as_text(ctx.who.name), claim), menu.serial)


def tap_pass(ctx: Context, command: Command) -> None:
    make(ctx, Pass())


def tap_draw(ctx: Context, command: Command) -> None:
    make(
        ctx, Draw(next((position for position in POSITIONS if position == command.argument), None))
    )


def tap_answer(ctx: Context, command: Command) -> None:
    submit(ctx, do.Answer(ctx.who.id, command.argument == YES))


def follow_lesson(ctx: Context, command: Command) -> None:
    if mode_of(ctx.game).guided and ctx.game.phase is Phase.ASKING:
        make(ctx, next_step(ctx.game)[1])


def see_hand(ctx: Context, command: Command) -> None:
    game, secret = ctx.game, ctx.record.secret
    if not (game.in_round and secret and secret.hand and game.round.narrator == ctx.who.id):
        ctx.tell(tr("hand-not-yours"))
    elif ctx.pressed:
        ctx.show_toast(hand.show_hand(secret.hand).text, alert=True)
    else:
        ctx.record.outbox.jobs.append(SendPrivately(ctx.who.id, hand.show_hand(secret.hand)))
        ctx.tell(tr("hand-sent"))
