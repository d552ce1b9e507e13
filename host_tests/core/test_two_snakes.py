"""Both moves are judged against the arena as it stands, whichever snake is listed first."""

import pytest

from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.arena import IS_SNAKE
from snake.core.game import OVER, RUNNING, Game
from snake.core.setup import Mode, Plan, Setup, Start

EASTWARD = Start((10, 6))  # its tail is at (8, 6)


@pytest.fixture(params=[1, -1], ids=["in order", "swapped"])
def step(request):
    """Make one step. Return the game's state, which snakes were blocked, and their bodies."""

    def make(*starts, moves=(), food=(0, 0)):
        plan = Plan(30, 13, *starts[:: request.param], first_food=food)
        mode = Mode("duel", words="", plan=plan, cell_px=4, pace=lambda level, eaten: 200)
        game = Game(Setup(mode, 1))
        snakes = game.snakes[:: request.param]
        for snake, move in zip(snakes, moves):
            snake.move = move
        game.step()
        bodies = [snake.body() for snake in snakes]
        taken = [cell for cell, value in enumerate(game.arena.cells) if IS_SNAKE[value]]
        assert taken == sorted(bodies[0] + bodies[1])
        places = [[(cell % 30, cell // 30) for cell in reversed(body)] for body in bodies]
        return game.state, [snake.blocked for snake in snakes], places

    return make


@pytest.mark.parametrize("food", [(0, 0), (11, 6)])
def test_two_heads_that_want_one_cell_both_crash_and_nothing_moves(step, food):
    rival = Start((12, 6), heading=LEFT)
    unmoved = [EASTWARD.places(), rival.places()]
    assert step(EASTWARD, rival, food=food) == (OVER, [True, True], unmoved)


def test_two_heads_that_touch_cannot_pass_through_each_other(step):
    rival = Start((11, 6), heading=LEFT)
    assert step(EASTWARD, rival) == (OVER, [True, True], [EASTWARD.places(), rival.places()])


def test_a_head_may_follow_the_others_leaving_tail(step):
    moved = [[(9, 6), (10, 6), (11, 6)], [(8, 4), (8, 5), (8, 6)]]
    assert step(EASTWARD, Start((8, 5), heading=DOWN)) == (RUNNING, [False, False], moved)


def test_each_may_follow_the_others_tail_at_once(step):
    moved = [[(9, 6), (10, 6), (10, 7)], [(9, 7), (8, 7), (8, 6)]]
    result = step(EASTWARD, Start((8, 7), heading=LEFT), moves=(DOWN, UP))
    assert result == (RUNNING, [False, False], moved)


def test_a_tail_that_stays_because_its_snake_eats_is_in_the_way(step):
    rival = Start((8, 5), heading=DOWN)
    unmoved = [EASTWARD.places(), rival.places()]
    assert step(EASTWARD, rival, food=(11, 6)) == (OVER, [False, True], unmoved)


def test_only_the_snake_that_eats_grows(step):
    moved = [[(8, 6), (9, 6), (10, 6), (11, 6)], [(9, 9), (10, 9), (11, 9)]]
    result = step(EASTWARD, Start((10, 9)), moves=(RIGHT, RIGHT), food=(11, 6))
    assert result == (RUNNING, [False, False], moved)
