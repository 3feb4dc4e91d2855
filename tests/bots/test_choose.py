from random import Random

import pytest

from grammar.ast import Kind
from tests.bots.scenes import CENTRE, LEFT, RIGHT, Scene, card
from tgbot.bots.arena import play_out
from tgbot.bots.choose import choose
from tgbot.bots.outlook import Outlook
from tgbot.bots.simulate import apply
from tgbot.rules.actions import Answer, Ask, Claim, Draw, Pass, Start
from tgbot.rules.game import Level, Options, Phase, Player
from tgbot.rules.hands import only, where
from tgbot.rules.modes import PARTIE, RIVALS, SOLO
from tgbot.rules.moves import Asked
from tgbot.rules.play import open_game

HAND = "felon-matin-1 donzelle-midi-2 dragon-soir-3"


def rambles(game, seat):
    moves = [move for round_ in game.rounds for move in round_.moves]
    return sum(isinstance(m, Asked) and m.by == seat and m.answer is None for m in moves)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(
    ("mode", "options", "seats"),
    [
        (PARTIE, Options(), 5),
        (PARTIE, Options(lenient=True, free=True), 2),
        (PARTIE, Options(human=True), 2),
        (RIVALS, Options(), 3),
        (SOLO, Options(), 1),
    ],
)
def test_the_rules_accept_every_move_of_a_whole_game(level, mode, options, seats):
    players = [Player(number, "") for number in range(1, seats + 1)]
    step, rng = open_game("", mode, options, 1, players, f"{level}{seats}", 0), Random(0)
    if mode is PARTIE:
        step = apply(step, Start(1))
    while step.game.in_round:
        game = step.game.draft()
        game.player(game.awaited).level = level
        if game.phase is Phase.ANSWERING:
            move = Answer(game.awaited, only(step.hand) & where(game.round.pending.query) != 0)
        else:
            move = choose(game, rng)
        step = apply(step, move)
    assert len(step.game.rounds) == step.game.length


def test_only_the_dotard_rambles():
    games = [play_out(["dotard", "decent", "master"], str(seed)) for seed in range(5)]
    dotard, decent, master = (sum(rambles(game, seat) for game in games) for seat in (1, 2, 3))
    assert dotard > decent == master == 0


@pytest.mark.parametrize("level", [Level.DECENT, Level.MASTER])
def test_a_certain_dragon_is_claimed_and_a_certain_donzelle_is_not(level):
    scene = Scene(HAND)
    scene.reveal(CENTRE)
    assert isinstance(scene.move_of(level), Ask)
    scene.reveal(RIGHT)
    assert scene.move_of(level) == Claim(1, RIGHT, card("dragon-soir-3"))


@pytest.mark.parametrize("level", [Level.DECENT, Level.MASTER])
def test_a_known_donzelle_is_dodged_at_the_draw(level):
    scene = Scene(HAND)
    scene.ask(CENTRE, Kind.DONZELLE)
    scene.claim(LEFT, "felon-matin-1")
    assert scene.move_of(level) == Draw(1, RIGHT)


def test_the_master_does_not_hand_a_rich_card_to_the_next_knight():
    scene = Scene(HAND)
    scene.reveal(RIGHT, "moment number")
    scene.ask(RIGHT, Kind.DRAGON, Kind.FELON)
    move = scene.move_of(Level.MASTER)
    assert isinstance(move, Ask)
    scene.do(Ask, move.query)
    assert Outlook.of(scene.game).prize() is None


def test_the_master_leaves_a_poor_card_whose_claim_would_give_away_a_rich_one():
    scene = Scene(HAND)
    scene.reveal(LEFT)
    scene.reveal(RIGHT, "number kind")
    assert isinstance(scene.move_of(Level.DECENT), Claim)
    assert isinstance(scene.move_of(Level.MASTER), Ask)


def test_with_an_empty_purse_the_master_risks_good_odds_and_gives_up_on_bad():
    scene = Scene(HAND, SOLO)
    scene.game.purse = 0
    assert scene.move_of(Level.MASTER) == Pass(1)
    scene.game.purse = 3
    scene.reveal(RIGHT, "moment number")
    scene.ask(RIGHT, Kind.DRAGON, Kind.DONZELLE, Kind.FELON)
    assert scene.move_of(Level.MASTER) == Pass(1)
    scene.game.purse = 1
    scene.ask(RIGHT, Kind.DONZELLE)
    assert scene.move_of(Level.MASTER).position is RIGHT


def test_alone_the_master_looks_for_donzelles_only_if_the_purse_can_spare_it():
    scene = Scene(HAND, SOLO)
    scene.reveal(RIGHT)
    assert isinstance(scene.move_of(Level.MASTER), Ask)
    scene.game.purse = 12
    assert isinstance(scene.move_of(Level.MASTER), Claim)
