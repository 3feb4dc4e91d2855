"""Who acts now, and how. Every message of a game ends with this."""

from msgspec.structs import replace

from grammar.ast import Question
from tgbot.locales.catalogue import tr, vary
from tgbot.rules import legal
from tgbot.rules.actions import Ask
from tgbot.rules.flow import timer
from tgbot.rules.game import Game, Phase
from tgbot.rules.modes import mode_of, rematch_of
from tgbot.rules.play import CONTENTMENT
from tgbot.views import keyboards, lesson
from tgbot.views.audience import Audience
from tgbot.views.commands import Verb, button, spellings
from tgbot.views.ending import mood
from tgbot.views.memory import folded
from tgbot.views.message import Message, lines, rows
from tgbot.views.names import mention, name
from tgbot.views.phrases import write
from tgbot.views.standing import leader, seat
from tgbot.views.wording import duration, listed, when


def prompt(game: Game, audience: Audience) -> Message:
    """With what was said folded under it, except in a terminal, which cannot fold."""
    message = bare_prompt(game, audience)
    if not (game.in_round and audience.bot) or game.paused or mode_of(game).guided:
        return message
    visit = "" if mode_of(game).takes_turns else _visit(game, audience)
    return replace(message, text=lines(visit, message.text, folded(game)))


def _visit(game: Game, audience: Audience) -> str:
    """For whoever has just moved: his breaths, and who leads."""
    mover = game.round.moves and game.player(game.round.moves[-1].by)
    return lines(f"🫁 {seat(game, mover, audience.now)}" if mover else "", leader(game))


def bare_prompt(game: Game, audience: Audience) -> Message:
    if mode_of(game).guided:
        return lesson.prompt(game)
    if game.paused:
        return _paused(game, audience)
    if game.hold:
        wait = duration(mode_of(game).hold_time)
        return Message(tr("prompt-held", who=name(game, game.hold.by), wait=wait))
    match game.phase:
        case Phase.LOBBY:
            return _lobby(game)
        case Phase.RESTING:
            return _resting(game, audience)
        case Phase.ASKING:
            text, keyboard = _asking(game, audience), keyboards.turn(game)
        case Phase.ANSWERING:
            text, keyboard = _answering(game), keyboards.answers(game)
        case Phase.DRAWING:
            how = tr("prompt-draw-how", "group" if audience.telegram_group else "private")
            text, keyboard = (
                lines(tr("prompt-draw", who=_awaited(game)), how),
                keyboards.draws(game),
            )
        case Phase.VOTING:
            moods = [button(mood(level), Verb.VOTE, game, level) for level in CONTENTMENT]
            return Message(tr("prompt-vote"), rows(moods, keyboards.afterwards(game)))
        case Phase.OVER:
            again = tr("prompt-again", command=spellings(rematch_of(game).command)[0])
            return Message(again, rows(keyboards.afterwards(game)))
    if game.retracting:
        text = lines(tr("prompt-retracting", who=name(game, game.retracting)), text)
    return Message(
        text, keyboard + keyboards.aids(game, audience) + keyboards.second_thoughts(game)
    )


def _awaited(game: Game) -> str:
    clock = mode_of(game).clock(game)
    return mention(game, game.awaited) + (f" ({duration(clock)})" if clock else "")


def _paused(game: Game, audience: Audience) -> Message:
    due = timer(game)
    assert due is not None
    text = tr("prompt-paused", when=when(due.at, audience.now, game.options.zone))
    return Message(text, rows([button(tr("buttons-resume"), Verb.RESUME, game)]))


def _resting(game: Game, audience: Audience) -> Message:
    opens, bell = mode_of(game).opens_at(game), mode_of(game).ends_at(game)
    time = when(min(opens, bell), audience.now, game.options.zone)
    text = tr("prompt-resting", "round" if opens < bell else "bell", when=time)
    return Message(text, rows([keyboards.reminder(game)]))


def _lobby(game: Game) -> Message:
    players = listed([name(game, player.id) for player in game.players])
    ready = legal.can_start(game)
    text = tr("prompt-lobby", options=_describe(game), players=players, ready=ready)
    return Message(text, keyboards.lobby(game))


def _describe(game: Game) -> str:
    options = game.options
    shown = [
        "human" if options.human else "herald",
        "clock" if options.clock else "no_clock",
        *(flag for flag in ("lenient", "free", "notebook") if getattr(options, flag)),
        legal.claiming(game),
    ]
    return ", ".join(tr("prompt-option", one, clock=duration(options.clock or 0)) for one in shown)


def _asking(game: Game, audience: Audience) -> str:
    if Ask not in legal.turns(game):
        return tr("prompt-empty-purse", who=mention(game, game.awaited))
    practised = game.awaited and game.player(game.awaited).moved
    in_group = "again" if practised else "first"
    how = tr("prompt-how", in_group if audience.telegram_group else "private")
    fresh = len(game.rounds) == 1 and not game.round.moves
    example = tr("prompt-example") if fresh else ""
    if game.awaited is None:
        return lines(tr("prompt-anybody", how=how), example)
    purse = tr("prompt-purse", n=game.purse) if game.purse else ""
    return lines(purse, vary("prompt-turn", game.turn, who=_awaited(game), how=how), example)


def _answering(game: Game) -> str:
    asked = game.round.pending
    assert asked is not None
    question = write(Question(asked.query))
    return tr("prompt-answer", asker=name(game, asked.by), question=question, who=_awaited(game))
