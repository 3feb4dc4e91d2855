"""The défi among a group's members who chose to show their results. Part of the record format."""

from collections import Counter
from datetime import date, timedelta

from msgspec import Struct

from tgbot.rules.days import KEPT_DAYS, Run

MOST = 100
_GRIDS = 2  # days for which a run keeps its grid


class Friend(Struct, omit_defaults=True):
    name: str
    active: float  # when he last joined or played
    runs: list[Run] = []


class Friends(Struct, omit_defaults=True):
    people: dict[int, Friend] = {}
    day: str = ""  # of the board last shown
    message: int | None = None  # that board, which is kept current
    crowning: float | None = None  # when Sunday's board is to be posted

    def add_run(self, user: int, run: Run, now: float) -> None:
        friend, day = self.people[user], date.fromisoformat(run.day)
        kept = (old for old in friend.runs if str(day - timedelta(KEPT_DAYS)) <= old.day != run.day)
        runs = sorted([*kept, run])
        friend.runs = [old._replace(grid="") for old in runs[:-_GRIDS]] + runs[-_GRIDS:]
        friend.active = now

    def of_day(self, day: date) -> dict[int, Run]:
        runs = ((user, run) for user, friend in self.people.items() for run in friend.runs)
        return {user: run for user, run in runs if run.day == str(day)}

    def of_week(self, sunday: date) -> Counter[int]:
        """Each one's points over the week's ranked runs."""
        points: Counter[int] = Counter()
        for ago in range(7):
            runs = self.of_day(sunday - timedelta(ago))
            points.update({user: run.score for user, run in runs.items() if run.ranked})
        return points
