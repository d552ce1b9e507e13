"""Real time and buttons."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host_tests.player import Player, setup_of
from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.game import OVER, RUNNING, Game
from snake.games.demo import Autopilot
from snake.play.pilots import NORMAL_RATE, Loop


@pytest.fixture
def player():
    return Player()


def at_the_top_wall(player):
    """The next step, due in a full period, would leave the box."""
    game = player.ready()
    player.tap("up")
    player.wait(6 * 200)
    return game


def test_a_new_board_makes_classic_ready_and_a_direction_starts_it(player):
    player.tap("a")
    game = player.shown_game
    assert (player.screen, game.mode.name, game.setup.level, game.setup.maze.name) == (
        "Ready",
        "classic",
        4,
        "box",
    )
    player.tap("left")
    assert player.screen == "Ready"
    player.tap("up")
    player.wait(199)
    assert game.steps == 0
    player.wait(1)
    assert (game.steps, game.snake.heading) == (1, UP)


@given(st.lists(st.integers(0, 250), max_size=80))
def test_the_remainder_is_kept_however_time_is_sliced(slices):
    player = Player()
    game = player.start(maze="open", level=7)
    for elapsed in slices:
        player.jump(elapsed)
    assert game.steps == sum(slices) // 105


def test_the_slowest_level_loses_no_time_to_long_sleeps(player):
    game = player.start(maze="open", level=1)
    player.wait(40_000)
    assert game.steps == 100


def test_a_stall_counts_as_250_ms(player):
    game = player.start(level=9)
    player.jump(5000)
    assert game.steps == 3


def test_a_pass_makes_at_most_eight_steps():
    game = Game(setup_of(level=9))
    loop = Loop(game, [Autopilot(game)], lambda: None)
    loop.rate = 4 * NORMAL_RATE
    loop.advance(250)
    assert game.steps == 8
    loop.advance(0)
    assert game.steps == 1000 // 65


def test_a_quick_up_left_is_a_u_turn(player):
    game = player.start()
    player.tap("up", "left")
    headings = []
    for _ in range(2):
        player.wait(200)
        headings.append(game.snake.heading)
    assert (headings, game.state) == ([UP, LEFT], RUNNING)


def test_repeats_reversals_and_a_third_turn_are_ignored(player):
    game = player.start()
    player.tap("right", "left", "up", "up", "down", "right", "down")
    headings = []
    for _ in range(3):
        player.wait(200)
        headings.append(game.snake.heading)
    assert headings == [UP, RIGHT, RIGHT]


def test_a_crash_waits_80_ms_once(player):
    game = at_the_top_wall(player)
    player.wait(279)
    assert game.state == RUNNING
    player.wait(1)
    assert (game.state, game.steps) == (OVER, 7)


def test_a_safe_press_in_the_grace_is_taken_at_once(player):
    game = at_the_top_wall(player)
    player.wait(270)
    player.tap("up", "down")
    assert game.steps == 6
    player.tap("right")
    assert (game.steps, game.snake.heading, game.state) == (7, RIGHT, RUNNING)
    player.wait(199)
    assert game.steps == 7


@pytest.mark.parametrize(("rescue", "state"), [((), OVER), (("right",), RUNNING)])
def test_a_turn_into_a_wall_crashes_unless_it_is_taken_back(player, rescue, state):
    game = at_the_top_wall(player)
    player.tap("right")
    player.wait(200)
    player.tap("up", "left")
    player.wait(240)
    player.tap(*rescue)
    player.wait(40)
    assert (game.state, game.steps) == (state, 8)


def test_in_zen_a_blocked_step_has_no_grace_and_empties_the_queue(player):
    game = player.start("zen")
    player.feed(3)
    player.tap("up", "left")
    player.wait(400)
    player.tap("down", "right")
    player.wait(200)
    assert (game.snake.length, game.snake.heading, game.steps) == (5, LEFT, 6)
    player.wait(200)
    assert (game.snake.length, game.snake.heading) == (5, LEFT)


def test_holding_a_halves_the_wait_but_not_the_period(player):
    game = player.start(maze="open", level=7)
    player.hold("a")
    player.wait(1050)
    assert (game.steps, game.period) == (20, 105)


def test_the_a_that_starts_a_game_does_not_boost_it(player):
    game = player.ready()
    player.hold("a")
    player.wait(400)
    assert game.steps == 2


@pytest.mark.parametrize("mode", ["dash", "loop"])
def test_in_dash_and_loop_a_press_steps_at_once_and_restarts_the_timer(player, mode):
    game = player.start(mode)
    player.wait(game.period - 1)
    player.tap("right", "down")
    assert (game.steps, game.snake.heading) == (2, DOWN)
    player.wait(game.period - 1)
    assert game.steps == 2


def test_in_dash_a_fatal_press_crashes_at_once_and_a_new_game_is_ready_a_second_later(player):
    game = player.start("dash", code=500)
    player.tap("up", "up")
    assert game.state == OVER
    player.wait(999)
    assert player.screen == "Ending"
    player.wait(1)
    assert player.screen == "Ready"
    assert player.shown_game.setup.code != game.setup.code
    player.tap("b")
    assert (player.screen, player.app.stack.top.game) == ("Summary", game)


def test_a_pause_stops_time_empties_the_queue_and_is_not_steered(player):
    game = player.start()
    player.wait(150)
    player.tap("up", "b")
    player.wait(5000)
    player.tap("down", "up", "b")
    player.wait(199)
    assert game.steps == 0
    player.wait(1)
    assert (game.steps, game.snake.heading) == (1, RIGHT)


def test_the_time_to_draw_a_resumed_game_does_not_count(player):
    game = player.start(level=9)
    player.tap("b")
    player.hold("b")
    player.jump(90)
    assert game.steps == 0


def test_presses_are_ignored_for_half_a_second_after_the_end(player):
    player.start()
    player.crash()
    player.wait(499)
    player.tap("a")
    assert player.screen == "Ending"
    player.wait(1)
    player.tap("a")
    assert player.screen == "Summary"
