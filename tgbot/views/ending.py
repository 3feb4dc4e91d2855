"""Scores, results, the crown, and a result to share."""

from urllib.parse import urlencode

from tgbot.rules.game import Ending, Game, Player, Round, Way
from tgbot.rules.moves import Asked, Claimed
from tgbot.views.message import Button, Message, lines, rows
from tgbot.views.names import label, name
from tgbot.views.pictures.specs import Podium, Step
from tgbot.views.wording import count, figure, listed

MOODS = {1: "😒 Bof", 2: "🙂 Content", 3: "🤩 Ravi"}
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_HEADS = {
    Ending.PLAYED: "🏁 <b>Fin de la partie</b>",
    Ending.STOPPED: "🛑 <b>Partie arrêtée</b>",
    Ending.EXPIRED: "🕸 <b>Partie expirée</b> : la pause a trop duré.",
    Ending.DESERTED: "🚪 <b>Partie finie</b> : tout le monde est parti.",
}


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def scores(game: Game) -> str:
    each = (f"{name(game, player.id)} {figure(player.score)}" for _, player in _ranked(game))
    return f"Points : {' · '.join(each)}" if game.players else ""


def results(game: Game) -> Message:
    assert game.ending is not None
    if not game.rounds:
        why = (
            "personne n'a lancé la partie"
            if game.ending is Ending.EXPIRED
            else "je range les cartes"
        )
        return Message(f"🧹 La table est fermée : {why}.")
    if game.way is Way.LESSON:
        return Message("")
    ranked = _ranked(game)
    table = (
        f"{place_mark(place)} " * (len(ranked) > 1)
        + f"{name(game, player.id)} : {count(player.score, 'point')}"
        + (f" (radotage : {player.radotage})" if player.radotage else "")
        for place, player in ranked
    )
    if len(ranked) < 2 or game.ending is not Ending.PLAYED:
        return Message(lines(_HEADS[game.ending], *table))
    if not any(player.cards for player in game.players):
        return Message(
            lines(_HEADS[game.ending], *table, "Personne n'a rien deviné : la gloire attendra.")
        )
    best = listed([name(game, player.id) for place, player in ranked if place == 1])
    steps = tuple(Step(place, label(game, player), player.score) for place, player in ranked)
    text = lines(_HEADS[game.ending], *table, f"La gloire revient à {best} !")
    return Message(text, picture=Podium("Les plus glorieux", steps))


def crown(game: Game) -> str:
    most = max(player.content for player in game.players)
    if not most:
        return "👑 Personne ne s'est dit content : je garde la couronne."
    happiest = [name(game, player.id) for player in game.players if player.content == most]
    verb = "gagnent" if len(happiest) > 1 else "gagne"
    moods = (f"{name(game, p.id)} {MOODS[p.content]}" for p in game.players if p.content)
    return lines(
        f"👑 Le vrai vainqueur est le plus content : {listed(happiest)} {verb} !", " · ".join(moods)
    )


def beside_the_master(game: Game, par: int) -> str:
    score = game.players[0].score
    if score == par:
        verdict = "Égalité : il en mange son heaume."
    else:
        verdict = "Tu l'as battu !" if score > par else "Il se rengorge, le bougre."
    return f"🤖 Sur les mêmes cartes, le maître marque {count(par, 'point')}. {verdict}"


def share(game: Game, day: str, streak: int, address: str | None) -> Message:
    """One square a move: nothing of the cards, the questions or the answers."""
    text = lines(
        f"Cacochymes, défi du {day} : {count(game.players[0].score, 'point')}",
        *map(_squares, game.rounds),
        f"🔥 Série : {count(streak, 'jour')}" + (" · avec aide, non classé" if game.aided else ""),
    )
    link = f"https://t.me/share/url?{urlencode({'url': address, 'text': text})}"
    legend = "<i>🟦 question, 🟨 radotage, 🟥 erreur, 🟩 carte devinée, ⬛ manche perdue</i>"
    return Message(
        lines(text, legend), rows([Button("📣 Partager", url=link) if address else None])
    )


def _squares(round_: Round) -> str:
    squares = ""
    for move in round_.moves[-20:]:
        if isinstance(move, Asked):
            squares += "🟨" if move.radotage else "🟦"
        elif isinstance(move, Claimed):
            squares += "🟩" if move.right else "🟥"
    return squares + ("" if round_.won else "⬛")


def _ranked(game: Game) -> list[tuple[int, Player]]:
    players = sorted(game.players, key=lambda player: -player.score)
    return [
        (1 + sum(other.score > player.score for other in players), player) for player in players
    ]
