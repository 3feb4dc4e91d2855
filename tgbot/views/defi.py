"""The défi's messages: a result to share, a group's board, and the reminder."""

from collections import Counter
from collections.abc import Mapping
from datetime import date
from urllib.parse import urlencode

from tgbot.locales.catalogue import tr
from tgbot.rules.days import Run
from tgbot.rules.game import Game, Round
from tgbot.rules.modes import DEFI
from tgbot.rules.moves import Asked, Claimed
from tgbot.views.audience import Audience
from tgbot.views.commands import NO, YES, Verb, button
from tgbot.views.ending import others, place_mark, some
from tgbot.views.message import Button, Message, grid, lines, paragraphs, rows
from tgbot.views.names import as_list
from tgbot.views.shorten import first_that_fit
from tgbot.views.wording import day, points, time_of_day

_HOURS = 8, 10, 12, 18, 20, 22
_ROOM = 3000


def squares(game: Game) -> str:
    """One square a move: nothing of the cards, the questions or the answers."""
    return " ".join(map(_squares, game.rounds))


def share(run: Run, streak: int, audience: Audience) -> Message:
    address = audience.address(f"start={DEFI.command}")
    text = lines(
        tr("defi-share", day=day(date.fromisoformat(run.day)), points=points(run.score)),
        *run.grid.split(),
        tr("defi-streak", days=streak) + ("" if run.ranked else f" · {tr('defi-unranked')}"),
    )
    link = f"https://t.me/share/url?{urlencode({'url': address, 'text': text})}"
    offer = Button(tr("defi-button", "share"), url=link) if address else None
    return Message(lines(text, tr("defi-legend")), rows([offer]))


def board(
    which: date, names: Mapping[int, str], runs: Mapping[int, Run], week: Counter[int], address: str
) -> Message:
    """`week` is empty except on a Sunday."""
    shown = dict(zip(names, as_list(list(names.values())), strict=True))
    scores = [run.score for run in runs.values() if run.ranked]
    table = [
        lines(
            tr(
                "rankings-line",
                place=place_mark(1 + sum(score > run.score for score in scores))
                if run.ranked
                else "▫️",
                who=shown[user],
                result=points(run.score) + ("" if run.ranked else f" · {tr('defi-unranked')}"),
            ),
            run.grid,
        )
        for user, run in sorted(runs.items(), key=lambda row: (not row[1].ranked, -row[1].score))
    ]
    fitting = first_that_fit(table, _ROOM)
    if fitting != table:
        fitting[-1] = others(len(table) - len(fitting) + 1)
    best = max(week.values(), default=0)
    champions = some([shown[user] for user, total in week.items() if total == best])
    text = paragraphs(
        lines(tr("defi-board", day=day(which)), *(fitting or [tr("defi-board-empty")])),
        champions and tr("defi-champion", who=champions, points=points(best)),
        tr("defi-board-how", address=address),
    )
    consent = [
        button(tr("defi-button", "appear"), Verb.APPEAR, argument=YES),
        button(tr("defi-button", "leave"), Verb.APPEAR, argument=NO),
    ]
    return Message(text, rows([Button(tr("defi-button", "play"), url=address)], consent))


def which_hour() -> Message:
    hours = [button(time_of_day(hour, 0), Verb.REMIND, argument=f"{hour}:00") for hour in _HOURS]
    return Message(tr("defi-which-hour"), grid(hours, 3))


def reminder(last: bool) -> Message:
    text = tr("defi-last-reminder") if last else tr("defi-reminder")
    return Message(text, rows([button(tr("defi-button", "go"), DEFI.command)]), rings=True)


def _squares(round_: Round) -> str:
    squares = ""
    for move in round_.standing[-20:]:
        if isinstance(move, Asked):
            squares += "🟨" if move.radotage else "🟦"
        elif isinstance(move, Claimed):
            squares += "🟩" if move.right else "🟥"
    return squares + ("" if round_.won else "⬛")
