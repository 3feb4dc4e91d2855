"""How long personal data is kept, and how somebody is erased from a group's record."""

from tgbot.chat.record import Profile, Record
from tgbot.locales.catalogue import tr
from tgbot.rules import marks
from tgbot.rules.hours import DAY

RETENTION = 180 * DAY
PASSING = DAY  # for a record that holds nothing lasting
GROUPS = 200


def note_group(profile: Profile, group: int) -> None:
    profile.groups = [*(known for known in profile.groups if known != group), group][-GROUPS:]


def forget_in_group(record: Record, user: int) -> None:
    """A running game keeps his seat until it ends, or a narrator could return as a stranger."""
    for held in (
        record.ranking,
        record.waiting,
        record.reminded,
        record.menus,
        record.friends.people,
    ):
        held.pop(user, None)
    name = tr("wording-forgotten")
    if record.previous:
        record.previous = marks.anonymised(record.previous, user, name)
    if record.shelved and record.shelved.game.find(user):
        record.shelved.game = marks.renamed(record.shelved.game, user, name)
        record.forgetting = list({*record.forgetting, user})
    if record.running and record.running.find(user):
        record.game = marks.renamed(record.running, user, name)
        record.forgetting = list({*record.forgetting, user})
    elif record.game:
        record.game = marks.anonymised(record.game, user, name)


def finish_forgetting(record: Record) -> None:
    users, record.forgetting = record.forgetting, []
    for user in users:
        forget_in_group(record, user)
