"""A line of French: whether to listen to it, and what to do with its reading."""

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
from tgbot.rules import actions as do
from tgbot.rules.game import Game, Phase
from tgbot.rules.modes import mode_of
from tgbot.rules.seats import objection
from tgbot.table import builder, seating
from tgbot.table.completion import completed
from tgbot.table.moves import make, may, offer, show_claim, submit
from tgbot.table.record import Menu
from tgbot.table.scene import Scene
from tgbot.views import dialogue, refusals
from tgbot.views.verbs import Tap, Verb

UNREAD = 10
_TURNS: dict[Phase, type[do.Turn]] = {Phase.ANSWERING: do.Reply, Phase.DRAWING: do.Take}
_HINTS = {Phase.ANSWERING: dialogue.NOT_AN_ANSWER, Phase.DRAWING: dialogue.NOT_A_DRAW}


def hear(scene: Scene, text: str, addressed: bool) -> None:
    game, scene.moving = scene.record.game, True
    if game is None or not game.running:
        if addressed and game and game.phase is Phase.VOTING:
            seating.vote(scene, Tap(Verb.VOTE, argument=text))
        elif addressed:
            scene.tell(refusals.no_game(scene.group))
        return
    if not addressed and not _overheard(scene, game):
        return
    reading = read(text, game.round.last_question if game.rounds else None)
    if not addressed and isinstance(reading, Unclear) and reading.obstacle is Obstacle.TOO_LONG:
        return  # a speech to the table, not to us
    woken = (addressed or isinstance(reading, Move)) and seating.rouse(scene)
    if woken and isinstance(reading, Chatter):
        return
    if _may_move(scene):
        _note(scene, _understand(scene, text, reading, addressed))
    elif addressed and isinstance(reading, Chatter):
        scene.tell(dialogue.ONLY_LISTENING)
    elif addressed:
        may(scene, _turn(scene.game))


def _turn(game: Game) -> type[do.Turn]:
    return _TURNS.get(game.phase, do.Ask)


def _may_move(scene: Scene) -> bool:
    return objection(scene.game, scene.who.id, _turn(scene.game), scene.now) is None


def _overheard(scene: Scene, game: Game) -> bool:
    """A plain line counts only from whoever is awaited, or from a sleeper, whom it may wake."""
    player = game.find(scene.who.id)
    return bool(mode_of(game).takes_turns and player and (player.asleep or _may_move(scene)))


def _note(scene: Scene, played: bool) -> None:
    """Only a line that played nothing may be fixed by an edit."""
    unread = [message for message in scene.record.unread if message != scene.message]
    if not played and scene.message is not None:
        unread.append(scene.message)
    scene.record.unread = unread[-UNREAD:]


def _understand(scene: Scene, text: str, reading: Reading, addressed: bool) -> bool:
    """Act on a line from somebody who may move, and say whether it played a move."""
    phase = scene.game.phase
    # « oui » or « à gauche », in reply to a friend, answers the friend.
    for_us = addressed or not (scene.line and scene.line.to_another)
    menu = scene.record.menus.get(scene.who.id) if for_us else None
    if phase is Phase.ANSWERING:
        if isinstance(reading, Answer):
            return submit(scene, do.Reply(scene.who.id, reading.value))
    elif (
        phase is Phase.DRAWING
        and (values := read_values(text))
        and values == Claim(values.position)
    ):
        return for_us and make(scene, Draw(values.position))
    elif menu and isinstance(reading, Answer):
        return _confirm(scene, menu, reading.value)
    elif menu and menu.claim and (claim := completed(menu.claim, text)):
        show_claim(scene, claim)
        return False
    elif isinstance(reading, Move) and _out_of_date(scene, text, reading):
        offer(scene, dialogue.OLD_MESSAGE, (reading,))
        return False
    elif not isinstance(reading, Answer | Chatter):
        return _respond(scene, reading, addressed)
    if addressed:
        scene.tell(_HINTS.get(phase, dialogue.NOT_A_MOVE))
    return False


def _out_of_date(scene: Scene, text: str, move: Move) -> bool:
    """Where anybody may speak at any time, a reply may be about another hand or question."""
    line, game = scene.line, scene.game
    if mode_of(game).takes_turns or not (line and line.typed and line.quoted):
        return False
    # Telegram's dates are whole seconds, and are only ever compared with each other.
    written = scene.now - (line.typed - line.quoted) + 2
    if len(game.rounds) > 1 and written < scene.record.round_opened:
        return True
    return written < game.began and read(text) != move


def _confirm(scene: Scene, menu: Menu, yes: bool) -> bool:
    """A typed « oui » settles a menu only where there is one thing to say yes to, just shown."""
    move, *others = menu.offers or (menu.claim,)
    if not yes:
        builder.cancel(scene)
    elif move is None or others:
        scene.tell(dialogue.WHICH)
    elif menu.turn != scene.game.turn:
        offer(scene, dialogue.OLD_MESSAGE, (move,))
    else:
        return make(scene, move)
    return False


def _respond(scene: Scene, reading: Move | Ambiguous | Open | Unclear, addressed: bool) -> bool:
    drawing = scene.game.phase is Phase.DRAWING
    if isinstance(reading, Ambiguous | Open | Unclear):
        offers = reading.readings if isinstance(reading, Ambiguous) else reading.offers
        fitting = tuple(move for move in offers if isinstance(move, Draw) == drawing)
        if fitting or not drawing:
            offer(scene, dialogue.puzzled(scene.game, reading), fitting)
        elif addressed:
            scene.tell(dialogue.NOT_A_DRAW)
    elif isinstance(reading, Claim) and not reading.sure:
        if may(scene, do.Name):
            show_claim(scene, reading)
    else:
        return make(scene, reading)
    return False
