"""The record of a game's moves, which grows a reel at a time."""

import pytest

from host_tests.player import moves_of, setup_of
from pico_snake.pc.replay import LETTERS, play_moves
from rig.boards import recorded
from snake.core import RIGHT
from snake.core.game import RUNNING, Game, Tape


def test_the_tape_holds_the_moves_that_stand_after_a_rewind():
    game = recorded(Game(setup_of("zen", code=1)))
    play_moves(game, "RUULLD")
    for _ in range(3):
        game.undo()
    play_moves(game, "RD")
    assert [LETTERS[move] for move in moves_of(game)] == list("RUURD")


def test_a_game_outlasts_its_tape_which_then_grows_no_more():
    game = Game(setup_of("zen"))
    game.tape = Tape(limit=8)
    for _ in range(2100):
        game.play(RIGHT)
    assert (game.state, game.steps) == (RUNNING, 2100)
    assert len(game.tape.contents(game.steps)) == 1


def test_a_game_records_nothing_until_it_is_given_a_tape():
    game = Game(setup_of("zen"))
    game.play(RIGHT)
    assert game.tape.contents(game.steps) == ()


@pytest.mark.parametrize("steps", [0, 1, 4, 5, 2047, 2048, 2049, 4100])
def test_the_contents_hold_every_move_and_no_more_room(steps):
    moves, tape, copy = [step % 7 & 3 for step in range(steps)], Tape(), Tape()
    for step, move in enumerate(moves):
        tape.record(step, move)
    tape.reserve(steps + 4000)
    for reel, stored in zip(copy.contents(steps), tape.contents(steps), strict=True):
        reel[:] = stored
    assert [copy.move_at(step) for step in range(steps)] == moves
    assert sum(map(len, tape.contents(steps))) == (steps + 3) // 4
