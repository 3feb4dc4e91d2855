"""Simulated casual knights on the real rules: `python -m tests.benchmarks.casual`.

A casual knight asks plain questions, mostly about the card that is best known. He rambles on 11% of
his questions, and sees a certain card four times in five. An attentive one misses nothing.
"""

import sys
from collections import Counter
from random import Random
from statistics import fmean

from grammar.ast import KINDS, MOMENTS, NUMBERS, POSITIONS
from tests.rules.harness import Table, paris
from tgbot.bots import decent
from tgbot.bots.outlook import Outlook
from tgbot.bots.questions import ANYWHERE, PLAIN
from tgbot.rules import actions as do
from tgbot.rules.game import Claiming, Phase
from tgbot.rules.hands import showing
from tgbot.rules.hours import HOUR, MINUTE
from tgbot.rules.knowledge import trail
from tgbot.rules.legal import face_down, objection, out_of_turn
from tgbot.rules.modes import JOURNEE, PARTIE, SOLO, cards_out, possible
from tgbot.rules.modes.journee import BREATHS
from tgbot.rules.modes.solo import EASY_PURSE, HARD_PURSE, PURSE
from tgbot.rules.moves import Asked, Claimed
from tgbot.rules.radotage import foregone

RAMBLES, SEES, FOCUS = 0.11, 0.8, 0.7
VALUES = len(KINDS) + len(MOMENTS) + len(NUMBERS)


def claim(table, knight, rng, sees=SEES):
    """Whether he saw a certain card, and took it."""
    prize = Outlook.of(table.game).prize()
    return bool(prize) and rng.random() < sees and table.attempt(do.Claim(knight, *prize)) is None


def question(game, rng):
    hands = possible(game)
    known = {q: foregone(hands, q) for q in (*ANYWHERE, *(q for p in POSITIONS for q in PLAIN[p]))}
    settled = [query for query, answer in known.items() if answer is not None]
    if settled and rng.random() < RAMBLES:
        return rng.choice(settled)
    open_ = {p: [query for query in PLAIN[p] if known[query] is None] for p in POSITIONS}
    donzelle = {p for p in POSITIONS if known[PLAIN[p][KINDS.index("donzelle")]]}
    best = min(POSITIONS, key=lambda p: (p in donzelle, len(open_[p]) or VALUES, rng.random()))
    anything = [query for query, answer in known.items() if answer is None] or settled
    return rng.choice(open_[best] if open_[best] and rng.random() < FOCUS else anything)


def draw(table, rng):
    if table.game.phase is Phase.DRAWING:
        table.do(do.Draw(table.game.awaited, rng.choice(face_down(table.game))))


def partie(claiming, seed, attentive=None):
    table, rng = Table(PARTIE, 1, 2, 3, 4, seed=str(seed), claiming=claiming), Random(seed)
    table.do(do.Start(1))

    def sees(knight):
        return 1 if knight == attentive else SEES

    while table.game.in_round:
        knight = table.game.awaited
        if not claim(table, knight, rng, sees(knight)):
            speak = decent.speak if knight == attentive else question
            table.do(do.Ask(knight, speak(table.game, rng)))
            others = out_of_turn(table.game)
            any(claim(table, other, rng, sees(other)) for other in rng.sample(others, len(others)))
        draw(table, rng)
    return table.game


def handed_over(game):
    """For each card won, whether it was certain before its winner's turn."""
    for index, round_ in enumerate(game.rounds):
        if round_.won:
            *before, won, _ = round_.moves
            own = bool(before) and isinstance(before[-1], Asked) and before[-1].by == won.by
            hands = trail(cards_out(game, index), before[: len(before) - own])[-1]
            yield hands & showing(won.position, won.card) == hands


def journee(visits, seed, attentive=None):
    """`visits` has each knight's times of day, in hours. A visit lasts while he has breath.

    The attentive knight saves up his breaths, to close in on a card in one go.
    """
    table, rng = Table(JOURNEE, at=paris("09:00"), seed=str(seed)), Random(seed)
    times = sorted((hour, knight) for knight, hours in enumerate(visits, 1) for hour in hours)
    for hour, knight in times:
        now = paris("00:00") + hour * HOUR
        while table.game.running and table.timer.at <= now:
            table.ring()
        table.now = now
        if table.game.running and not table.game.find(knight):
            table.join(knight)
        if table.game.awaited == knight:
            draw(table, rng)
        sees, speak = (1, decent.speak) if knight == attentive else (SEES, question)
        saving = knight == attentive and JOURNEE.breaths(table.game, table[knight], now) < BREATHS
        while table.game.phase is Phase.ASKING and not claim(table, knight, rng, sees):
            if saving or objection(table.game, knight, do.Ask, now):
                break
            table.do(do.Ask(knight, speak(table.game, rng)))
    while table.game.running:
        table.ring()
    return table.game


def visitors(knights, visits, seed):
    rng = Random(f"visits/{seed}")
    return [[rng.uniform(9, 21) for _ in range(visits)] for _ in range(knights)]


def solo(purse, seed):
    """The number of rounds that he ends with an empty purse and no certain card."""
    table, rng, starved = Table(SOLO, 1, seed=str(seed), purse=purse), Random(seed), 0
    while table.game.in_round:
        if claim(table, 1, rng, SEES if table.game.purse else 1):
            draw(table, rng)
        elif table.game.purse:
            table.do(do.Ask(1, question(table.game, rng)))
        else:
            starved += 1
            table.do(do.Pass(1))
    return starved


def winners(game):
    return [m.by for r in game.rounds for m in r.moves if isinstance(m, Claimed) and m.right]


def report_parties(games):
    print("| option | certain before the winner's turn | one attentive knight beats three casual |")
    for claiming in Claiming:
        handed = fmean(one for seed in range(games) for one in handed_over(partie(claiming, seed)))
        played = ((seed % 4 + 1, partie(claiming, seed, seed % 4 + 1)) for seed in range(games))
        wins = fmean(
            all(game.player(own).score > other.score for other in game.players if other.id != own)
            for own, game in played
        )
        print(f"| {claiming} | {handed:.0%} | {wins:.0%} |", flush=True)


def report_days(days):
    print("| knights × visits | rounds won a day | knights with no card |")
    for knights, visits in (3, 3), (6, 2), (6, 3), (20, 2):
        games = [journee(visitors(knights, visits, day), day) for day in range(days)]
        won = fmean(len(winners(game)) for game in games)
        empty = fmean(1 - sum(bool(p.cards) for p in game.players) / knights for game in games)
        print(f"| {knights} × {visits} | {won:.1f} | {empty:.0%} |", flush=True)
    print("| one there all day, against 5 × 3 | his share of the cards | of the rounds won |")
    all_day = [9 + n * 5 * MINUTE / HOUR for n in range(144)]
    for label, attentive in ("casual", None), ("attentive", 1):
        games = [journee([all_day, *visitors(5, 3, day)], day, attentive) for day in range(days)]
        cards = Counter(p.id for game in games for p in game.players for _ in p.cards)
        won = Counter(knight for game in games for knight in winners(game))
        print(f"| {label} | {cards[1] / cards.total():.0%} | {won[1] / won.total():.0%} |")


def report_purses(games):
    print("| purse | rounds ended with it empty |")
    for purse in EASY_PURSE, PURSE, HARD_PURSE:
        print(f"| {purse} | {fmean(solo(purse, seed) for seed in range(games)) / 3:.0%} |")


if __name__ == "__main__":
    games = int(sys.argv[1]) if sys.argv[1:] else 1000
    report_parties(games)
    report_days(games // 5)
    report_purses(games)
