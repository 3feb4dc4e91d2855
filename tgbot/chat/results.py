"""What a finished game changes: rankings, records, titles, streaks and the daily journée."""

from dataclasses import dataclass, field
from datetime import date, timedelta
from fractions import Fraction

from tgbot.bots.par import par
from tgbot.bots.review import luck
from tgbot.chat import privacy
from tgbot.chat.context import Context
from tgbot.chat.jobs import Credit, Rank, Report
from tgbot.chat.record import Profile
from tgbot.rules.days import Run, day_of
from tgbot.rules.game import Ending, Game, Void
from tgbot.rules.modes import mode_of
from tgbot.rules.modes.solo import PURSE
from tgbot.rules.titles import FAITHFUL_DAYS, Outcome, Tally, Title, outcome
from tgbot.views.defi import squares

FAIR = Fraction(1, 1000)  # a run with less chance than this may have known the hands
RANKED = 120  # lines kept in a group's ranking
COUNTED = 20
IDLE_DAYS = 3


@dataclass
class Results:
    """What counting a game has changed, for the herald to tell."""

    titles: dict[int, tuple[Title, ...]] = field(default_factory=dict)  # each player's new ones
    par: int | None = None
    daily_stopped: bool = False
    too_lucky: bool = False
    passed: bool = False  # every round, so that the streak did not grow


def count(ctx: Context) -> Results:
    """Count the game that has just ended. This is saved with its last move, so it happens once."""
    record, game, results = ctx.record, ctx.game, Results()
    if game.ending is Ending.PLAYED and mode_of(game).shared_deal:
        ctx.restart_in_thread()  # its luck takes a review
    if game.ending is Ending.PLAYED and mode_of(game).ranked:
        results = _count_in_group(ctx, game) if ctx.group else _count_alone(ctx, game)
    if game.ending is Ending.PLAYED and mode_of(game).has_par:
        results.par = par(
            [round_.hand for round_ in game.rounds if round_.hand], game.options.purse
        )
    if mode_of(game).can_recur:
        record.idle_days = 0 if any(r.moves for r in game.rounds) else record.idle_days + 1
        if record.daily and record.idle_days >= IDLE_DAYS:
            record.daily, results.daily_stopped = None, True
    recent = [row for row in record.ranking.items() if row[1].played > ctx.now - privacy.RETENTION]
    record.ranking = dict(sorted(recent, key=lambda row: row[1].played)[-RANKED:])
    return results


def credit(profile: Profile, result: Outcome, now: float) -> tuple[Title, ...]:
    if result.game in profile.counted:
        return ()
    profile.counted = [*profile.counted, result.game][-COUNTED:]
    return profile.tally.add(result, now)


def streak(profile: Profile, today: date) -> int:
    """A streak lives on until a whole day is missed."""
    return profile.streak if profile.extended >= str(today - timedelta(1)) else 0


def _count_in_group(ctx: Context, game: Game) -> Results:
    record, results = ctx.record, Results()
    played = {move.by for round_ in game.rounds for move in round_.moves}
    for player in game.players:
        if player.level is None and player.id in played and player.id not in record.forgetting:
            result = outcome(game, player)
            record.outbox.jobs.append(Credit(player.id, result))
            tally = record.ranking.setdefault(player.id, Tally())
            results.titles[player.id] = tally.add(result, ctx.now)
    return results


def _count_alone(ctx: Context, game: Game) -> Results:
    profile, player, results = ctx.record.profile, game.players[0], Results()
    titles = credit(profile, outcome(game, player), ctx.now)
    results.too_lucky = mode_of(game).shared_deal and luck(game) < FAIR
    fair = not (game.aided or results.too_lucky)
    if mode_of(game).has_par and fair and (game.options.purse or PURSE) <= PURSE:
        profile.best = player.score if profile.best is None else max(profile.best, player.score)
    if mode_of(game).shared_deal:
        results.passed = all(round_.void is Void.GIVEN_UP for round_ in game.rounds)
        _count_run(ctx, Run(str(day_of(game.opened)), player.score, fair, squares(game)), results)
        titles += profile.tally.award((Title.FAITHFUL,) * (profile.streak >= FAITHFUL_DAYS))
    results.titles[player.id] = titles
    return results


def _count_run(ctx: Context, run: Run, results: Results) -> None:
    profile, jobs = ctx.record.profile, ctx.record.outbox.jobs
    profile.streak = streak(profile, date.fromisoformat(run.day))
    if not results.passed:
        profile.streak, profile.extended = profile.streak + 1, run.day
    profile.finished, profile.ranked, profile.run = run.day, run.score if run.ranked else None, run
    jobs.append(Rank(run.day, ctx.chat, profile.ranked))
    jobs += [Report(group, ctx.chat, run) for group in profile.boards]
