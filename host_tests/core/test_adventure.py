import random

import pytest

from host_tests.core.saving import saved_and_restored
from host_tests.core.stage_model import RIVALS_LONGEST, StageModel
from host_tests.core.test_stages import every_stage, text_of
from pico_snake.games import new_game
from pico_snake.pc.replay import LETTERS, describe_stage
from pico_snake.pc.solver import Solver
from rig.boards import recorded, solution
from snake.core.arena import WALL
from snake.core.game import OVER, RUNNING, WON
from snake.games.adventure.stage import Stage, load_stage


def wander(game, seed, strays):
    """Yield the solver's moves, with a share of others, a few of them fatal."""
    chance, solver = random.Random(seed), Solver(game)
    while game.state == RUNNING and game.steps < 400:
        allowed = [move for move in range(4) if game.snake.allows(move)]
        safe = [move for move in allowed if not game.snake.would_hit(move)]
        if chance.random() >= strays:
            yield solver.choose()
        else:
            yield chance.choice(safe if safe and chance.random() > 0.03 else allowed)


def play_beside_the_model(text, seed, strays):
    game, model = new_game(Stage(1, text.encode())), StageModel(text)
    for move in wander(game, seed, strays):
        game.play(move)
        model.step(LETTERS[move])
        assert describe_stage(game) == model.describe() | {"stage": 1}
        grown = [(at % 30, at // 30) for at in game.sprouts if game.arena.cells[at] == WALL]
        assert grown == model.sprouts[: model.grown]
    return game


@every_stage
def test_every_step_agrees_with_a_plain_model(number):
    text = text_of(number)
    assert play_beside_the_model(text, 0, strays=0).state == WON
    play_beside_the_model(text, number, strays=0.1)
    for seed in range(4):
        play_beside_the_model(text, seed, strays=1)


def test_a_rival_left_alone_eats_on_but_stops_growing():
    text = text_of(21).replace("oo@,", ",,,,").replace("#####,,,,,", "oo@,#,,,,,", 1)
    text = text.replace("\n###,,", "\n,,,,#", 1)
    game, model, lengths = new_game(Stage(21, text.encode())), StageModel(text), set()
    for letter in "RDLLLURR" * 60:
        game.play(LETTERS.index(letter))
        model.step(letter)
        assert describe_stage(game) == model.describe() | {"stage": 21}
        lengths.add(game.rival.length)
    assert (game.state, game.eaten, max(lengths)) == (RUNNING, 0, RIVALS_LONGEST)


def test_the_exit_is_a_wall_until_the_last_food():
    game = new_game(load_stage(2))
    for _ in range(24):
        game.play(game.snake.heading)
    assert (game.state, game.snake.target) == (OVER, game.exit)


def test_medals_go_by_steps_against_par():
    setup = load_stage(1)
    setup.par = 100
    assert [setup.medals(steps) for steps in (100, 101, 150, 151)] == [3, 2, 2, 1]


@every_stage
def test_saving_and_restoring_in_mid_stage_changes_nothing(number):
    setup = load_stage(number)
    plain, game = new_game(setup), recorded(new_game(setup))
    for move in solution(number):
        if game.steps % 7 == 0:
            game = saved_and_restored(game)
        plain.play(move)
        game.play(move)
        assert describe_stage(game) == describe_stage(plain)
        assert game.arena.cells == plain.arena.cells
    assert game.state == WON


@pytest.mark.parametrize(
    ("old", "new"),
    [("foods", "food"), ("E\n", "\n"), ("E\n", ",\n"), ("oo@", ",,,"), ("l: ", "l: 1")],
)
def test_a_damaged_stage_raises_what_a_loader_expects(old, new):
    with pytest.raises((LookupError, ValueError)):
        new_game(Stage(7, text_of(7).replace(old, new).encode()))
