"""An event of the rules, as a message."""

from typing import assert_never

from grammar.ast import POSITIONS
from tgbot.locales.catalogue import language, tr
from tgbot.rules.events import (
    Change,
    Event,
    Milestone,
    Moved,
    PlayerChanged,
    RoundClosed,
    RoundOpened,
)
from tgbot.rules.game import Game
from tgbot.rules.modes import mode_of
from tgbot.rules.moves import Claimed, Drew
from tgbot.views import ending
from tgbot.views.commands import Verb, button
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.moves import told
from tgbot.views.names import mention, name
from tgbot.views.notebook import aid_warning
from tgbot.views.pictures.specs import Cards
from tgbot.views.quips import quip
from tgbot.views.wording import listed, round_name, three_cards


def tell(game: Game, event: Event, unquoted: int | None = None) -> Message:
    """A move is quoted, unless it is by `unquoted`, whose words everybody has just read."""
    match event:
        case Moved(move=move):
            return Message(told(game, move, event.reason, quoted=move.by != unquoted))
        case PlayerChanged(change=Change.RETRACTED):
            text = tr("events-player", event.change, who=name(game, event.player))
            return Message(lines(text, aid_warning(game)))
        case PlayerChanged():
            return Message(tr("events-player", event.change, who=name(game, event.player)))
        case RoundOpened():
            return Message(_opening(game, event.index))
        case RoundClosed():
            return _closing(game, event.index)
        case Milestone.FINISHED:
            return ending.results(game)
        case Milestone.CROWNED:
            return Message(ending.crown(game))
        case Milestone():
            return Message(tr("events-milestone", event))
    assert_never(event)


def _opening(game: Game, index: int) -> str:
    if mode_of(game).guided:
        return ""
    round_ = game.rounds[index]
    if round_.narrator is not None:
        deal = tr("events-narrator", who=mention(game, round_.narrator))
    elif round_.host is not None:
        deal = tr("events-narrator-absent", who=name(game, round_.host))
    else:
        deal = tr("events-first-deal")
        if index:
            deal = f"{tr('events-deal')} {quip(game, 'quips-deal', index - 1)}".rstrip()
    title = tr("events-round", round=round_name(game, index + 1), deal=deal)
    if index:
        return title
    rivals = [f"{name(game, p.id)} ({tr('bots-level', p.level)})" for p in game.players if p.level]
    return paragraphs(
        tr(f"modes-{game.mode}", "opening", rivals=listed(rivals), purse=game.purse or 0), title
    )


def _closing(game: Game, index: int) -> Message:
    round_ = game.rounds[index]
    assert round_.hand is not None
    notes = dict.fromkeys(POSITIONS, tr("events-card-note", "returned") if round_.won else "")
    for move in round_.moves:
        if isinstance(move, Drew) or (isinstance(move, Claimed) and move.right):
            notes[move.position] = tr(
                "events-card-note", "drawn" if isinstance(move, Drew) else "claimed"
            )
    left, centre, right = notes.values()
    text = lines(
        tr("events-void", round_.void) if round_.void else "",
        tr("events-cards", round=index + 1),
        three_cards(round_.hand),
    )
    review = button(tr("buttons-review-round"), Verb.REVIEW, game, index) if round_.moves else None
    return Message(
        paragraphs(text, ending.scores(game) if game.ending is None else ""),
        rows([review]),
        Cards(tr("events-cards-title"), round_.hand, (left, centre, right), language=language()),
    )
