"""Playing a move once it is known, whether it was typed or tapped."""

from grammar.ast import POSITIONS, Claim, Draw, Move, Pass, Question
from tgbot.rules import actions as do
from tgbot.rules.cards import Card
from tgbot.rules.game import Phase, Way
from tgbot.rules.modes import mode_of
from tgbot.rules.refusals import TooMuch
from tgbot.rules.seats import objection
from tgbot.table.chronicle import attempt, close_menus, refuse
from tgbot.table.errands import Whisper
from tgbot.table.record import Menu
from tgbot.table.scene import Scene
from tgbot.views import builders, dialogue, hand
from tgbot.views.lesson import next_step
from tgbot.views.names import as_text
from tgbot.views.prompt import prompt
from tgbot.views.verbs import Tap, Verb

OPEN_MENUS = 15


def make(scene: Scene, move: Move) -> bool:
    """Play it, or ask for what it lacks. A whole claim is taken as confirmed."""
    by = scene.who.id
    match move:
        case Question(query):
            return submit(scene, do.Ask(by, query))
        case Claim(position, kind, moment, number) if position and kind and moment and number:
            return submit(scene, do.Name(by, position, Card(kind, moment, number)))
        case Claim():
            show_claim(scene, move)
        case Pass():
            return submit(scene, do.Skip(by))
        case Draw(position) if position:
            return submit(scene, do.Take(by, position))
        case Draw():
            if may(scene, do.Take):
                scene.answer(prompt(scene.game, scene.room))
    return False


def submit(scene: Scene, action: do.Turn) -> bool:
    game, who = scene.game, scene.who
    newcomer = game.running and not mode_of(game).takes_turns and not game.find(who.id)
    seat = [do.Join(who.id, who.name)] if newcomer else []
    unquoted = None if scene.pressed else who.id
    if game.rounds and game.round.pending:
        unquoted = game.round.pending.by
    refusal = attempt(scene, *seat, action, unquoted=unquoted)
    if isinstance(refusal, TooMuch):
        offer(scene, dialogue.TOO_MUCH, tuple(map(Question, refusal.parts)))
    elif refusal is not None:
        refuse(scene, refusal)
    return refusal is None


def may(scene: Scene, turn: type[do.Turn]) -> bool:
    """Whether whoever acted may make such a move now. If not, he is told why."""
    refusal = objection(scene.game, scene.who.id, turn, scene.now)
    if refusal is not None:
        refuse(scene, refusal)
    return refusal is None


def open_menu(scene: Scene) -> tuple[Menu, Tap]:
    """A new menu for whoever acted, in place of his last, and the stamp for its buttons."""
    record = scene.record
    close_menus(scene, scene.who.id, *list(record.menus)[:-OPEN_MENUS])
    record.outbox.serial += 1
    menu = record.menus[scene.who.id] = Menu(record.outbox.serial, scene.game.turn)
    return menu, Tap(Verb.SET, scene.game.id, menu.serial)


def offer(scene: Scene, text: str, moves: tuple[Move, ...]) -> None:
    menu, stamp = open_menu(scene)
    menu.offers = moves
    scene.answer(dialogue.offer(stamp, as_text(scene.who.name), text, moves), menu.serial)


def show_claim(scene: Scene, claim: Claim) -> None:
    menu, stamp = open_menu(scene)
    menu.claim = claim
    view = builders.confirmation if claim.whole else builders.claim_builder
    scene.answer(view(stamp, as_text(scene.who.name), claim), menu.serial)


def tap_pass(scene: Scene, tap: Tap) -> None:
    make(scene, Pass())


def tap_draw(scene: Scene, tap: Tap) -> None:
    make(scene, Draw(next((position for position in POSITIONS if position == tap.argument), None)))


def tap_reply(scene: Scene, tap: Tap) -> None:
    submit(scene, do.Reply(scene.who.id, tap.argument == "oui"))


def follow_lesson(scene: Scene, tap: Tap) -> None:
    if scene.game.way is Way.LESSON and scene.game.phase is Phase.ASKING:
        make(scene, next_step(scene.game)[1])


def see_hand(scene: Scene, tap: Tap) -> None:
    game, secret = scene.game, scene.record.secret
    if not (game.in_round and secret and secret.hand and game.round.narrator == scene.who.id):
        scene.tell(hand.NOT_YOURS)
    elif scene.pressed:
        scene.flash(hand.show_hand(secret.hand).text, alert=True)
    else:
        scene.record.outbox.errands.append(Whisper(scene.who.id, hand.show_hand(secret.hand)))
        scene.tell(hand.SENT)
