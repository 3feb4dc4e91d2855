"""Scores, results and the crown."""

from itertools import islice

from tgbot.locales.catalogue import figure, language, tr
from tgbot.rules.game import Ending, Game, Player
from tgbot.rules.modes import mode_of
from tgbot.views.message import Message, lines
from tgbot.views.names import label, name
from tgbot.views.pictures.specs import Podium, PodiumPlace
from tgbot.views.wording import listed, points

SHOWN = 10  # players in any list of scores
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def mood(level: int) -> str:
    return tr("ending-mood", level=level)


def place_mark(place: int) -> str:
    return _MEDALS.get(place, f"{place}.")


def scores(game: Game) -> str:
    each = (f"{name(game, player.id)} {figure(player.score)}" for _, player in ranked(game)[:SHOWN])
    return tr("ending-scores", scores=" · ".join(each)) if game.players else ""


def results(game: Game) -> Message:
    assert game.ending is not None
    if not game.rounds:
        return Message(tr("ending-closed", "expired" if game.ending is Ending.EXPIRED else "other"))
    if mode_of(game).guided:
        return Message("")
    head = tr("ending-head", game.ending)
    places = ranked(game)
    table = [
        f"{place_mark(place)} " * (len(places) > 1)
        + tr(
            "ending-line",
            who=name(game, player.id),
            points=points(player.score),
            radotage=player.radotage,
        )
        for place, player in places[:SHOWN]
    ] + [others(len(places) - SHOWN)]
    if len(places) < 2 or game.ending is not Ending.PLAYED:
        return Message(lines(head, *table))
    if not any(player.cards for player in game.players):
        return Message(lines(head, *table, tr("ending-no-glory")))
    best = some([name(game, player.id) for place, player in places if place == 1])
    steps = tuple(PodiumPlace(place, label(game, player), player.score) for place, player in places)
    text = lines(head, *table, tr("ending-glory", who=best))
    return Message(text, picture=Podium(tr("ending-podium"), steps, language=language()))


def crown(game: Game) -> str:
    most = max(player.content for player in game.players)
    if not most:
        return tr("ending-no-crown")
    happiest = [name(game, player.id) for player in game.players if player.content == most]
    moods = (f"{name(game, p.id)} {mood(p.content)}" for p in game.players if p.content)
    return lines(
        tr("ending-crown", who=some(happiest), n=len(happiest)), " · ".join(islice(moods, SHOWN))
    )


def beside_the_master(game: Game, par: int) -> str:
    score = game.players[0].score
    return tr("ending-par", points=points(par), lead=(score > par) - (score < par))


def others(count: int) -> str:
    return tr("wording-others", n=count) if count > 0 else ""


def some(names: list[str]) -> str:
    return (
        listed(names)
        if len(names) <= SHOWN
        else ", ".join(names[:SHOWN]) + others(len(names) - SHOWN)
    )


def ranked(game: Game) -> list[tuple[int, Player]]:
    players = sorted(game.players, key=lambda player: -player.score)
    return [
        (1 + sum(other.score > player.score for other in players), player) for player in players
    ]
