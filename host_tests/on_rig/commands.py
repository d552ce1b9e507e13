"""Runs the commands on the rig, with the true game or with a toy that is quick to send."""

import contextlib
import io

import pytest

from pico_snake.cli import main
from pico_snake.pico.bytecode import DRIVER as DRIVER_ON_BOARD
from pico_snake.pico.install import with_manifest
from rig import make_filesystem
from rig.cache import DRIVER_FILE, find
from rig.game import board_files

DRIVER = ["--driver", find(DRIVER_FILE)] if find(DRIVER_FILE) else []
SINGS = b"""import machine, time
machine.PWM(18, freq=440, duty_u16=30000)
time.sleep(9999)
"""
TOY = {"main.py": SINGS}


@pytest.fixture
def toy_game(monkeypatch):
    """Have `flash` and `doctor` take the toy for the game, and download nothing."""
    monkeypatch.setattr("pico_snake.pico.flash.driver_from_mip", lambda: pytest.fail("no driver"))
    monkeypatch.setattr("pico_snake.pico.build.game_files", lambda: TOY)
    monkeypatch.setattr("pico_snake.pico.doctor.visit.game_files", lambda: TOY)


def run(pico, *arguments, code=0):
    """Run a command on a board, and return all that it printed."""
    printed = io.StringIO()
    with (
        pico.serve() as port,
        contextlib.redirect_stdout(printed),
        contextlib.redirect_stderr(printed),
    ):
        exit_code = main([*map(str, arguments), "--port", port])
    assert exit_code == code, printed.getvalue()
    return printed.getvalue()


def with_driver(files):
    """Return the filesystem of a board that has these files, and the driver from `flash`."""
    return make_filesystem(with_manifest({DRIVER_ON_BOARD: board_files()[DRIVER_ON_BOARD]}) | files)


def assert_sings(pico):
    pico.run(1000)
    assert pico.tone() == pytest.approx(440, abs=1)
