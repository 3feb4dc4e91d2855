"""Who acts now, and how. Every message of a game ends with this."""

from grammar.ast import Question
from grammar.writer import write
from tgbot.locales.catalogue import tr, vary
from tgbot.rules import legal
from tgbot.rules.actions import Ask
from tgbot.rules.flow import timer
from tgbot.rules.game import Game, Options, Phase
from tgbot.rules.modes import mode_of, rematch_of
from tgbot.rules.play import CONTENTMENT
from tgbot.views import keyboards, lesson
from tgbot.views.audience import Audience
from tgbot.views.commands import Verb, button, spellings
from tgbot.views.ending import mood
from tgbot.views.message import Message, lines, rows
from tgbot.views.names import mention, name
from tgbot.views.wording import duration, listed, when


def prompt(game: Game, audience: Audience) -> Message:
    if mode_of(game).guided:
        return lesson.prompt(game)
    if game.paused:
        return _paused(game, audience)
    match game.phase:
        case Phase.LOBBY:
            return _lobby(game)
        case Phase.RESTING:
            opens = when(mode_of(game).opens_at(game), audience.now, game.options.zone)
            return Message(tr("prompt-resting", when=opens), rows([keyboards.reminder(game)]))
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
    return Message(text, keyboard + keyboards.aids(game, audience))


def _awaited(game: Game) -> str:
    clock = mode_of(game).clock(game)
    return mention(game, game.awaited) + (f" ({duration(clock)})" if clock else "")


def _paused(game: Game, audience: Audience) -> Message:
    due = timer(game)
    assert due is not None
    text = tr("prompt-paused", when=when(due.at, audience.now, game.options.zone))
    return Message(text, rows([button(tr("buttons-resume"), Verb.RESUME, game)]))


def _lobby(game: Game) -> Message:
    players = listed([name(game, player.id) for player in game.players])
    ready = legal.can_start(game)
    text = tr("prompt-lobby", options=_describe(game.options), players=players, ready=ready)
    return Message(text, keyboards.lobby(game))


def _describe(options: Options) -> str:
    shown = [
        "human" if options.human else "herald",
        "clock" if options.clock else "no_clock",
        *(flag for flag in ("lenient", "free", "notebook") if getattr(options, flag)),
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
