"""The game gets the official driver under its own name, and other drivers are left alone."""

from contextlib import nullcontext
from importlib.metadata import distribution

import pytest

from pico_snake import UserError
from pico_snake.pico import flash
from pico_snake.pico.build import Folder
from pico_snake.pico.bytecode import DRIVER, driver_from
from pico_snake.pico.install import install

THEIRS = "lib/ssd1306.mpy"
NAMESAKE = b"class SSD1306_I2C:\n    def init_display(self): pass\n"


@pytest.fixture
def board(monkeypatch, tmp_path):
    """A folder that `flash` takes for a board, on a PC that is offline."""

    def offline():
        raise UserError("offline")

    board = Folder(tmp_path / "board")
    board.machine = "Raspberry Pi Pico with RP2040"
    monkeypatch.setattr(flash, "connect", lambda _: nullcontext(board))
    monkeypatch.setattr(flash, "driver_from_mip", offline)
    return board


def test_their_drivers_are_neither_used_nor_touched(board, command, refusal, driver):
    theirs = {THEIRS: driver_from(driver), "lib/ssd1306.py": NAMESAKE}
    for name, content in theirs.items():
        board.write(name, content)
    assert "offline" in refusal("flash", "--port", "p")
    assert "kept" not in command("flash", "--port", "p", "--driver", driver)
    assert {name: board.read(name) for name in theirs} == theirs


@pytest.mark.parametrize("name", [DRIVER, THEIRS])
def test_an_update_reuses_the_driver_that_any_release_wrote(board, command, driver, name):
    install(board, {name: driver_from(driver)})
    assert "kept" not in command("flash", "--port", "p")
    assert board.read(DRIVER) == board.read(name) == driver_from(driver)


def test_another_driver_that_the_first_release_let_in_is_not_reused(board, refusal):
    install(board, {THEIRS: NAMESAKE})
    assert "offline" in refusal("flash", "--port", "p")


def test_our_driver_is_fetched_again_once_it_is_changed(board, command, driver, monkeypatch):
    install(board, {DRIVER: driver_from(driver)})
    board.write(DRIVER, driver_from(driver)[:-1])
    monkeypatch.setattr(flash, "driver_from_mip", lambda: b"fetched")
    command("flash", "--port", "p")
    assert board.read(DRIVER) == b"fetched"


def test_a_working_driver_that_is_not_the_official_one_is_refused(refusal, tmp_path):
    fork = distribution("micropython-ssd1306-driver").locate_file("ssd1306.py")
    assert "not the official" in refusal("build", tmp_path / "out", "--driver", fork)
    assert not (tmp_path / "out").exists()
