"""How long personal data is kept, and how a game is rid of somebody who asked to be erased."""

from msgspec.structs import replace

from tgbot.rules.game import Game
from tgbot.rules.hours import DAY
from tgbot.table.record import Profile, Record
from tgbot.views.names import FORGOTTEN

RETENTION = 180 * DAY
PASSING = DAY  # for a record that holds nothing lasting
GROUPS = 200
_ALIASES = -1000  # and below: clear of people, who are positive, and of bot knights


def note_group(profile: Profile, group: int) -> None:
    profile.groups = [*(known for known in profile.groups if known != group), group][-GROUPS:]


def forget_in_group(record: Record, user: int) -> None:
    """A running game keeps his seat until it ends, or a narrator could return as a stranger."""
    for held in (record.ranking, record.waiting, record.reminded, record.menus):
        held.pop(user, None)
    if record.previous:
        _disguise(record.previous, user)
    if record.running and (player := record.running.find(user)):
        player.name = FORGOTTEN
        record.forgetting = list({*record.forgetting, user})
    elif record.game:
        _disguise(record.game, user)


def finish_forgetting(record: Record) -> None:
    users, record.forgetting = record.forgetting, []
    for user in users:
        forget_in_group(record, user)


def _disguise(game: Game, user: int) -> None:
    game.opener = None if game.opener == user else game.opener
    player = game.find(user)
    if player is None:
        return
    player.id, player.name, player.gone = _ALIASES - game.players.index(player), FORGOTTEN, True
    for round_ in game.rounds:
        round_.moves = tuple(replace(m, by=player.id) if m.by == user else m for m in round_.moves)
        round_.present = tuple(knight for knight in round_.present if knight != user)
        round_.host = player.id if round_.host == user else round_.host
        round_.narrator = player.id if round_.narrator == user else round_.narrator
