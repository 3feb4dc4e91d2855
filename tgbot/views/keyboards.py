"""The buttons under a prompt. They offer what `rules.legal` allows, and no more."""

from tgbot.locales.catalogue import tr
from tgbot.rules import legal
from tgbot.rules.actions import Ask, Pass
from tgbot.rules.days import day_of
from tgbot.rules.game import Game, Phase
from tgbot.rules.modes import mode_of
from tgbot.views.audience import Audience
from tgbot.views.commands import NO, YES, Verb, button
from tgbot.views.message import Button, Keyboard, rows
from tgbot.views.wording import value


def lobby(game: Game) -> Keyboard:
    return rows(
        [
            button(tr("buttons-join"), Verb.JOIN, game),
            button(tr("buttons-leave"), Verb.LEAVE, game),
        ],
        [
            button(tr("buttons-add-bot"), Verb.BOT, game, len(game.players)),
            button(tr("buttons-rules"), Verb.RULES, game),
        ],
        [button(tr("buttons-start"), Verb.START, game) if legal.can_start(game) else None],
    )


def turn(game: Game) -> Keyboard:
    turns = legal.turns(game)
    passing = tr("buttons-pass") if game.purse is None else tr("buttons-give-up")
    return rows(
        [
            button(tr("buttons-ask"), Verb.ASK, game) if Ask in turns else None,
            button(tr("buttons-claim"), Verb.CLAIM, game),
        ],
        [
            button(tr("buttons-said"), Verb.SAID, game),
            None if Pass in turns else button(tr("buttons-breaths"), Verb.BREATHS, game),
            button(passing, Verb.PASS, game) if Pass in turns else reminder(game),
        ],
    )


def answers(game: Game) -> Keyboard:
    labels = {YES: tr("buttons-yes"), NO: tr("buttons-no")}
    return rows(button(label, Verb.ANSWER, game, answer) for answer, label in labels.items())


def draws(game: Game) -> Keyboard:
    return rows(button(value(place), Verb.DRAW, game, place) for place in legal.face_down(game))


def aids(game: Game, audience: Audience) -> Keyboard:
    offered = mode_of(game).offers_aids
    notebook, hint = offered or game.options.notebook, offered and game.phase is Phase.ASKING
    sleepers = any(player.asleep for player in game.seated)
    hurry = audience.telegram_group and legal.can_hurry(game)
    return rows(
        [
            button(tr("buttons-hand"), Verb.HAND, game) if game.round.narrator else None,
            button(tr("buttons-notebook"), Verb.NOTEBOOK, game) if notebook else None,
            button(tr("buttons-hint"), Verb.HINT, game) if hint else None,
        ],
        [
            button(tr("buttons-wake"), Verb.WAKE, game) if sleepers else None,
            button(tr("buttons-hurry"), Verb.HURRY, game) if hurry else None,
        ],
    )


def second_thoughts(game: Game) -> Keyboard:
    """For whoever has just moved, and for the table if he wants it back."""
    mover = game.round.moves[-1].by if game.round.moves else 0
    # Not in the défi, where one stray tap would unrank it.
    retracts = mover > 0 and not (
        legal.retraction_objection(game, mover) or mode_of(game).shared_deal
    )
    return rows(
        [button(tr("buttons-hold"), Verb.HOLD, game) if legal.holders(game) else None],
        [
            button(tr("buttons-retract"), Verb.RETRACT, game) if retracts else None,
            button(tr("buttons-believe"), Verb.BELIEVE, game) if game.retracting else None,
        ],
    )


def afterwards(game: Game) -> list[Button | None]:
    mode = mode_of(game)
    if not game.rounds:
        return [button(tr("buttons-open-table"), mode.command, game)]
    if mode.shared_deal:
        again = button(tr("buttons-ranking"), Verb.RANKING, argument=day_of(game.opened))
    else:
        again = button(tr("buttons-rematch"), Verb.REMATCH, game)
    return [again, button(tr("buttons-review-game"), Verb.REVIEW, game)]


def reminder(game: Game) -> Button | None:
    return None if mode_of(game).takes_turns else button(tr("buttons-remind"), Verb.REMIND, game)
