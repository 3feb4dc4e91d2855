"""Changes to a game that are nobody's move: they are never refused and cause no event.

Each returns a new game, and leaves the one passed in alone.
"""

from copy import deepcopy

from msgspec.structs import replace

from tgbot.rules.game import Game

_ALIASES = -1000  # and below: clear of people, who are positive, and of bots


def prompted(game: Game, now: float) -> Game:
    """The players have been told who acts, so the clock starts. A repeat does not restart it."""
    return replace(game, prompted=now) if game.prompted is None else game


def unprompted(game: Game) -> Game:
    """The clock waits for a new prompt."""
    return replace(game, prompted=None)


def rewound(game: Game, seconds: float) -> Game:
    """The system clock was set back, and no wait may grow the longer for it."""
    game = deepcopy(game)
    game.began -= seconds
    game.prompted = game.prompted and game.prompted - seconds
    if hold := game.hold:
        game.hold = replace(hold, since=hold.since - seconds, until=hold.until - seconds)
    for player in game.players:
        player.rested = max(player.rested - seconds, 0)
        player.moved = player.moved and (player.moved[0], player.moved[1] - seconds)
    return game


def aided(game: Game) -> Game:
    return replace(game, aided=True)


def renamed(game: Game, player_id: int, name: str) -> Game:
    player = game.find(player_id)
    if player is None or player.name == name:
        return game
    game = game.draft()
    game.player(player_id).name = name
    return game


def anonymised(game: Game, user: int, name: str) -> Game:
    """A finished game, with an alias in place of this user's id and name."""
    game = deepcopy(game)
    game.opener = None if game.opener == user else game.opener
    player = game.find(user)
    if player is None:
        return game
    player.id, player.name, player.gone = _ALIASES - game.players.index(player), name, True
    for round_ in game.rounds:
        round_.moves = tuple(replace(m, by=player.id) if m.by == user else m for m in round_.moves)
        round_.present = tuple(knight for knight in round_.present if knight != user)
        round_.host = player.id if round_.host == user else round_.host
        round_.narrator = player.id if round_.narrator == user else round_.narrator
    return game
