"""Rankings, a player's own record, and titles."""

from collections.abc import Iterable, Sequence
from datetime import date
from typing import NamedTuple

from tgbot.locales.catalogue import tr
from tgbot.rules.modes import DEFI
from tgbot.rules.titles import Tally, Title
from tgbot.views.commands import NO, YES, Verb, button
from tgbot.views.ending import place_mark
from tgbot.views.message import Message, lines, paragraphs, rows
from tgbot.views.names import as_list, as_text
from tgbot.views.wording import day, listed, points

TOP = 10


class DayBoard(NamedTuple):
    """The day's défi. A name is None unless its owner agreed to show it."""

    top: Sequence[tuple[str | None, int]]
    players: int
    own: tuple[int, int] | None  # the reader's place and score


def awarded(who: str, titles: Sequence[Title]) -> str:
    """Two at most are announced; the rest are found in the player's record."""
    titles = titles[-2:]
    names = listed([_titled("new", title) for title in titles])
    return names and tr("rankings-awarded", who=who, n=len(titles), titles=names)


def group_ranking(tallies: Iterable[Tally]) -> Message:
    best = sorted(tallies, key=lambda tally: (-tally.wins, -tally.points))[:TOP]
    merits = [(tally.wins, tally.points) for tally in best]
    table = [
        _line(merits.index(merit) + 1, name, _figures(tally))
        for name, tally, merit in zip(as_list([t.name for t in best]), best, merits, strict=True)
    ]
    more = [
        button(tr("buttons-defi"), Verb.RANKING, argument=DEFI.command),
        button(tr("buttons-record"), Verb.RECORD),
    ]
    return Message(
        lines(tr("rankings-group"), *(table or [tr("rankings-group-empty")])), rows(more)
    )


def day_ranking(board: DayBoard, public: bool | None, past: date | None) -> Message:
    """`public` is the reader's consent, or None in a group, where it cannot be changed."""
    scores = [score for _, score in board.top]
    table = [
        _line(scores.index(score) + 1, as_text(name or tr("rankings-masked")), points(score))
        for name, score in board.top
    ]
    own = tr("rankings-unranked")
    if board.own:
        place, score = board.own
        own = tr("rankings-own-place", place=place, players=board.players, points=points(score))
    text = paragraphs(
        lines(
            tr("rankings-past-day", day=day(past)) if past else tr("rankings-day"),
            *(table or [tr("rankings-day-empty")]),
        ),
        own,
    )
    if public is None:
        return Message(text)
    label, wish = (tr("rankings-hide"), NO) if public else (tr("rankings-show"), YES)
    more = [button(label, Verb.CONSENT, argument=wish), button(tr("buttons-record"), Verb.RECORD)]
    return Message(text, rows(more))


def own_record(who: str, tally: Tally, best: int | None = None, streak: int = 0) -> Message:
    titles = (_titled("held" if title in tally.titles else "open", title) for title in Title)
    head = lines(
        tr("rankings-record", who=as_text(who)),
        _figures(tally),
        tr("rankings-best", points=points(best)) if best is not None else "",
        tr("rankings-streak", days=streak) if streak else "",
    )
    return Message(paragraphs(head, lines(*titles)))


def _line(place: int, who: str, result: str) -> str:
    return tr("rankings-line", place=place_mark(place), who=who, result=result)


def _titled(case: str, title: Title) -> str:
    return tr(
        "rankings-titled", case, title=tr("rankings-title", title), deed=tr("rankings-deed", title)
    )


def _figures(tally: Tally) -> str:
    return tr("rankings-tally", wins=tally.wins, points=points(tally.points), games=tally.games)
