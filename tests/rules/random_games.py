"""Seeded games in which people play, doze, come, go and press the wrong buttons."""

from random import Random
from typing import NamedTuple

from grammar.ast import (
    KINDS,
    MOMENTS,
    NUMBERS,
    POSITIONS,
    Attribute,
    Count,
    More,
    Pair,
    Same,
    Total,
)
from tests.rules.harness import paris
from tgbot.rules import actions as do
from tgbot.rules.cards import FACES, card_at
from tgbot.rules.flow import timer
from tgbot.rules.game import Claiming, Game, Level, Options, Phase, Player, Secret
from tgbot.rules.hours import DAY, HOUR, MINUTE
from tgbot.rules.modes import JOURNEE, PARTIE, RIVALS
from tgbot.rules.play import open_game, play
from tgbot.rules.refusals import Refusal
from tgbot.rules.step import Step

LONGEST = 5_000
PEOPLE = range(1, 8)


class Played(NamedTuple):
    game: Game
    secret: Secret
    action: do.Action
    now: float
    outcome: Step | Refusal


def any_query(rng):
    def some(values, chance):
        picked = rng.sample(values, rng.choice((1, 1, 1, 2))) if rng.random() < chance else ()
        return tuple(value for value in values if value in picked)

    match rng.randrange(12):
        case 0:
            positions = rng.choice([(), POSITIONS[:2], POSITIONS[1:], POSITIONS[::2]])
            return Same(rng.choice(list(Attribute)), positions)
        case 1:
            return Pair(rng.choice(list(Attribute)))
        case 2:
            return More(*rng.sample(POSITIONS, 2))
        case 3:
            return Total(some(range(3, 10), 1))
    fields = (POSITIONS, 0.6), (KINDS, 0.5), (MOMENTS, 0.4), (NUMBERS, 0.4), (range(4), 0.2)
    return Count(*(some(values, chance) for values, chance in fields))


def any_opening(mode, rng):
    options = Options(
        human=rng.random() < 0.5,
        clock=rng.choice([30, 90, HOUR, None]),
        lenient=rng.random() < 0.4,
        free=rng.random() < 0.4,
        claiming=rng.choice(list(Claiming)),
        zone=rng.choice(["Europe/Paris", "America/Montreal", "Pacific/Noumea"]),
    )
    people = rng.randint(1, 4) if mode in (PARTIE, JOURNEE) else 1
    bots = {PARTIE: rng.choice((0, 0, 1)), RIVALS: rng.randint(1, 3)}.get(mode, 0)
    players = [Player(seat, "person") for seat in PEOPLE[:people]]
    players += [Player(-1 - seat, "bot", Level.DECENT) for seat in range(bots)]
    now = paris("00:00", rng.choice(["2026-03-28", "2026-10-24"])) + rng.uniform(0, DAY)
    return open_game("game", mode, options, 1, players, str(rng.random()), now)


def any_turn(by, game, secret, rng):
    position, roll = rng.choice(POSITIONS), rng.random()
    if game.phase is Phase.LOBBY:
        return do.Start(by)
    if game.phase is Phase.VOTING:
        return do.Vote(by, rng.randint(1, 3))
    if game.paused:
        return do.Resume(by)
    if game.phase is Phase.ANSWERING:
        return do.Answer(by, roll < 0.5)
    if game.phase is Phase.DRAWING:
        return do.Draw(by, position)
    if roll < 0.08 and secret.hand:
        return do.Claim(by, position, card_at(secret.hand, position))
    if roll < 0.16:
        return do.Claim(by, position, rng.choice(FACES))
    return do.Pass(by) if roll < 0.2 else do.Ask(by, any_query(rng))


def any_accident(game, secret, rng):
    sleepers = [player.id for player in game.players if player.asleep]
    if sleepers and rng.random() < 0.3:
        return do.Wake(rng.choice(sleepers))
    by = rng.choice(PEOPLE)
    if game.in_round and game.round.moves and rng.random() < 0.3:
        mover, position = game.round.moves[-1].by, rng.choice(POSITIONS)
        claim = do.Claim(mover, position, rng.choice((card_at(secret.hand, position), *FACES[:3])))
        thoughts = [do.Hold(mover), do.Hold(by), do.Release(mover), do.Retract(mover), claim]
        return do.Believe(by) if game.retracting else rng.choice(thoughts)
    if rng.random() < 0.01:
        return do.Stop()
    return rng.choice(
        [
            *(do.Join(by, "person"), do.Leave(by), do.Wake(by), do.Hurry(by), do.Start(by)),
            *(do.Pause(), do.Resume(), do.Tick(), do.Draw(by, POSITIONS[0]), do.Answer(by, True)),
            do.Leave(game.awaited if game.awaited in PEOPLE else by),
            any_turn(by, game, secret, rng),
        ]
    )


def random_game(mode, seed, judge=play):
    """Each action of one game, with what it was played on and what came of it."""
    rng = Random(f"{mode.name}/{seed}")
    step = any_opening(mode, rng)
    game, secret, now = step.game, step.secret, step.now
    sleepiness, unrest = rng.choice((0.02, 0.1, 0.5)), rng.choice((0.05, 0.3, 0.8))
    for _ in range(LONGEST):
        if game.phase is Phase.OVER:
            return
        if game.prompted is None and rng.random() < 0.9:
            game = game.draft()
            game.prompted = now
        now += rng.uniform(0, 20 * MINUTE if mode is JOURNEE else 20)
        due = timer(game)
        if due and rng.random() < (0.03 if mode is JOURNEE else sleepiness):
            action, now = do.Tick(), max(now, due.at) + rng.choice((0, 0, 0, 5 * HOUR))
        elif rng.random() < unrest:
            action = any_accident(game, secret, rng)
            now += 5 * MINUTE * isinstance(action, do.Hurry)
        else:
            by = game.awaited or rng.choice([player.id for player in game.players])
            action = any_turn(by, game, secret, rng)
        outcome = judge(game, secret, action, now)
        yield Played(game, secret, action, now, outcome)
        if isinstance(outcome, Step):
            game, secret = outcome.game, outcome.secret
