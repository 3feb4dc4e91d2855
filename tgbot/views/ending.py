"""Scores, results, the crown, and a result to share."""

from urllib.parse import urlencode

from tgbot.locales.catalogue import figure, tr
from tgbot.rules.game import Ending, Game, Player, Round
from tgbot.rules.modes import mode_of
from tgbot.rules.moves import Asked, Claimed
from tgbot.views.message import Button, Message, lines, rows
from tgbot.views.names import label, name
from tgbot.views.pictures.specs import Podium, PodiumPlace
from tgbot.views.wording import listed, points

_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def mood(level: int) -> str:
    return tr("ending-mood", level=level)


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def scores(game: Game) -> str:
    each = (f"{name(game, player.id)} {figure(player.score)}" for _, player in _ranked(game))
    return tr("ending-scores", scores=" · ".join(each)) if game.players else ""


def results(game: Game) -> Message:
    assert game.ending is not None
    if not game.rounds:
        return Message(tr("ending-closed", "expired" if game.ending is Ending.EXPIRED else "other"))
    if mode_of(game).guided:
        return Message("")
    head = tr("ending-head", game.ending)
    ranked = _ranked(game)
    table = (
        f"{place_mark(place)} " * (len(ranked) > 1)
        + tr(
            "ending-line",
            who=name(game, player.id),
            points=points(player.score),
            radotage=player.radotage,
        )
        for place, player in ranked
    )
    if len(ranked) < 2 or game.ending is not Ending.PLAYED:
        return Message(lines(head, *table))
    if not any(player.cards for player in game.players):
        return Message(lines(head, *table, tr("ending-no-glory")))
    best = listed([name(game, player.id) for place, player in ranked if place == 1])
    steps = tuple(PodiumPlace(place, label(game, player), player.score) for place, player in ranked)
    text = lines(head, *table, tr("ending-glory", who=best))
    return Message(text, picture=Podium(tr("ending-podium"), steps))


def crown(game: Game) -> str:
    most = max(player.content for player in game.players)
    if not most:
        return tr("ending-no-crown")
    happiest = [name(game, player.id) for player in game.players if player.content == most]
    moods = (f"{name(game, p.id)} {mood(p.content)}" for p in game.players if p.content)
    return lines(tr("ending-crown", who=listed(happiest), n=len(happiest)), " · ".join(moods))


def beside_the_master(game: Game, par: int) -> str:
    score = game.players[0].score
    return tr("ending-par", points=points(par), lead=(score > par) - (score < par))


def share(game: Game, day: str, streak: int, address: str | None) -> Message:
    """One square a move: nothing of the cards, the questions or the answers."""
    text = lines(
        tr("ending-share", day=day, points=points(game.players[0].score)),
        *map(_squares, game.rounds),
        tr("ending-streak", days=streak) + f" · {tr('ending-aided')}" * game.aided,
    )
    link = f"https://t.me/share/url?{urlencode({'url': address, 'text': text})}"
    return Message(
        lines(text, tr("ending-legend")),
        rows([Button(tr("ending-share-button"), url=link) if address else None]),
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
