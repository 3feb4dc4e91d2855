"""The buttons under a prompt. Only what can be played is offered."""

from tgbot.rules.game import Game, Phase, Way
from tgbot.rules.modes import mode_of
from tgbot.rules.round import face_down
from tgbot.views.message import Button, Keyboard, rows
from tgbot.views.room import Room
from tgbot.views.verbs import Verb, button
from tgbot.views.wording import value


def draws(game: Game) -> Keyboard:
    return rows(button(value(position), Verb.TAKE, game, position) for position in face_down(game))


def turn(game: Game, room: Room) -> Keyboard:
    passing = "Passer (−1)" if game.purse is None else "Passer la manche"
    return rows(
        [
            button("❓ Demander", Verb.ASK, game) if game.purse != 0 else None,
            button("🎯 Proposer", Verb.CLAIM, game),
        ],
        [
            button("📜 Déjà dit", Verb.SAID, game),
            button(passing, Verb.PASS, game) if mode_of(game).takes_turns else reminder(game),
        ],
    ) + aids(game, room)


def aids(game: Game, room: Room) -> Keyboard:
    alone = game.way in (Way.SOLO, Way.RIVALS)  # not in the défi, where one tap would unrank it
    clockless = room.telegram_group and game.way is Way.PARTIE and not game.options.clock
    sleepers = any(player.asleep for player in game.seated)
    return rows(
        [
            button("Voir ma main", Verb.HAND, game) if game.round.narrator else None,
            button("📓 Carnet", Verb.NOTEBOOK, game) if alone or game.options.notebook else None,
            button("💡 Indice", Verb.HINT, game) if alone and game.phase is Phase.ASKING else None,
        ],
        [
            button("🥱 Je suis là", Verb.WAKE, game) if sleepers else None,
            button("⌛ Presser", Verb.HURRY, game) if clockless else None,
        ],
    )


def afterwards(game: Game) -> list[Button | None]:
    if not game.rounds:
        return [button("🏰 Ouvrir une table", Verb.PARTIE, game)]
    if game.way is Way.DEFI:
        again = button("🏆 Classement", Verb.RANKING)
    else:
        again = button("🔁 Revanche", Verb.REMATCH, game)
    return [again, button("🔎 Revoir la partie", Verb.REVIEW, game)]


def reminder(game: Game) -> Button | None:
    return button("🔔 Rappels", Verb.REMIND, game) if game.way is Way.JOURNEE else None
