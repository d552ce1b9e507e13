"""Games take turns with one tape."""

from types import SimpleNamespace

import pytest

from host_tests.player import moves_of, setup_of
from snake.core import DOWN, RIGHT, UP
from snake.core.game import Game, Tape
from snake.play.pilots import TapePilot


def played(tape, *moves):
    game = Game(setup_of("zen"), tape)
    for move in moves:
        game.play(move)
    return game


def test_a_tape_refuses_moves_that_another_game_recorded_over():
    tape = Tape(16)
    first = played(tape, UP, RIGHT)
    pilot = TapePilot(played(None), tape, 2)
    assert pilot.choose() == UP
    second = played(tape, DOWN)
    for ask in (lambda: tape.move_at(0), lambda: tape.contents(first, 2), pilot.choose):
        with pytest.raises(AssertionError, match="another game has recorded over"):
            ask()
    assert moves_of(second) == [DOWN]


def test_a_game_that_has_made_no_step_leaves_the_tape_to_the_last_one():
    tape = Tape(16)
    first, second = played(tape, UP, RIGHT), played(tape)
    assert bytes(tape.contents(second, 0)) == b""
    assert moves_of(first) == [UP, RIGHT]


@pytest.mark.parametrize("steps", [0, 1, 4, 5, 4095, 4096, 4097, 9000])
def test_a_trimmed_tape_keeps_every_move_and_no_more_room(steps):
    tape = Tape(reserved=0)
    for step in range(steps):
        tape.record("ghost", step, step % 7 & 3)
    tape.trim(steps)
    assert [tape.move_at(step) for step in range(steps)] == [n % 7 & 3 for n in range(steps)]
    assert sum(map(len, tape._reels)) == (steps + 3) // 4


def test_giving_room_back_keeps_the_owners_moves():
    tape, game = Tape(), SimpleNamespace(steps=4097)
    for step in range(game.steps):
        tape.record(game, step, 3)
    tape.give_back()
    assert (len(tape._reels), tape.move_at(4096)) == (2, 3)
    tape.lengthen()
    assert len(tape._reels) == 16
