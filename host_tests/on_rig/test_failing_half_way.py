"""However a command ends, the board is back in its program."""

import signal

import pytest

from host_tests.on_rig.commands import TOY, assert_sings
from pico_snake import UserError
from pico_snake.pico import connection
from pico_snake.pico.connection import connect
from rig import Pico, make_filesystem


def press_ctrl_c(*_):
    raise KeyboardInterrupt


def an_error_on_the_board(board, _):
    board.run("1 // 0")


def a_bug_on_the_pc(board, _):
    raise LookupError


def a_closed_pipe(board, _):
    raise BrokenPipeError


def ctrl_c_while_the_board_is_busy(board, _):
    board.run("print(1)\nwhile True: pass", press_ctrl_c)


def ctrl_c_while_code_is_being_sent(board, _):
    board._transport.raw_paste_write = press_ctrl_c
    board.write("notes.txt", b"mine")


def ctrl_c_while_the_board_waits_for_a_mounted_file(board, folder):
    (folder / "empty.py").touch()
    with board.mounted(folder):
        files = board._transport.cmd

        def press_once():
            del files.rd_str
            signal.raise_signal(signal.SIGINT)
            return files.rd_str()

        files.rd_str = press_once
        board.run("import empty")


def assert_back_in_its_program(failure, action):
    with Pico(make_filesystem(TOY)) as pico:
        pico.run(500)
        with pico.serve() as port, pytest.raises(failure), connect(port) as board:
            action(board)
        assert_sings(pico)


@pytest.mark.parametrize(
    ("action", "failure"),
    [
        (an_error_on_the_board, UserError),
        (a_bug_on_the_pc, LookupError),
        (a_closed_pipe, BrokenPipeError),
        (ctrl_c_while_the_board_is_busy, KeyboardInterrupt),
        (ctrl_c_while_code_is_being_sent, KeyboardInterrupt),
        (ctrl_c_while_the_board_waits_for_a_mounted_file, KeyboardInterrupt),
    ],
)
def test_after_a_failure(action, failure, tmp_path):
    assert_back_in_its_program(failure, lambda board: action(board, tmp_path))


def test_after_ctrl_c_while_connecting(monkeypatch):
    monkeypatch.setattr(connection, "hush", press_ctrl_c)
    assert_back_in_its_program(KeyboardInterrupt, print)
