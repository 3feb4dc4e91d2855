"""Where a game stands: `/table`, and the pinned message of a journée."""

from tgbot.rules.actions import Ask
from tgbot.rules.game import Game, Phase, Player, Way
from tgbot.rules.hours import next_hour
from tgbot.rules.modes.journee import bell
from tgbot.rules.refusals import TooEarly
from tgbot.rules.seats import objection
from tgbot.views.facts import said
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.names import name
from tgbot.views.prompt import prompt
from tgbot.views.room import Room
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import count, when


def status(game: Game, room: Room) -> Message:
    next_ = prompt(game, room)
    if not game.rounds:
        return next_
    if not game.running:
        head = "🏁 <b>Partie terminée</b>"
    else:
        head = f"📯 <b>Manche {len(game.rounds)} sur {game.length}</b>"
        if game.way is Way.JOURNEE:
            head += f" · cloche {when(bell(game), room.now, game.options.zone)}"
    seats = (_seat(game, player, room) for player in game.players)
    text = paragraphs(lines(head, *seats), said(game) if game.in_round else "", next_.text)
    if game.way is not Way.PARTIE or not game.running or game.paused:
        return Message(text, next_.keyboard)
    more = [button("🪑 Rejoindre", Verb.JOIN, game), button("⏸ Pause", Verb.PAUSE, game)]
    return Message(text, next_.keyboard + rows(more))


def true_until(game: Game, now: float) -> float | None:
    """When a knight gets his breath back, or « demain » becomes today."""
    if not game.running:
        return None
    waits = (objection(game, player.id, Ask, now) for player in game.seated)
    breaths = [wait.until for wait in waits if isinstance(wait, TooEarly) and wait.until > now]
    return min([next_hour(now, 0, game.options.zone), *breaths])


def _seat(game: Game, player: Player, room: Room) -> str:
    note = ""
    if player.gone:
        note = " · a quitté la table"
    elif player.asleep and game.running:
        note = " · dort"
    elif player.id == game.round.narrator and game.in_round:
        note = " · narre"
    elif game.way is Way.JOURNEE and game.phase is Phase.ASKING:
        match objection(game, player.id, Ask, room.now):
            case None:
                note = " · peut jouer"
            case TooEarly(until=until):
                note = f" · pourra jouer {when(until, room.now, game.options.zone)}"
    return f"{name(game, player.id)} : {count(player.score, 'point')}{note}"
