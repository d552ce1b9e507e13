"""What `doctor` makes of a board's answers. The rig's tests ask a real MicroPython."""

from contextlib import nullcontext

import pytest

from pico_snake.cli import main
from pico_snake.pico.build import Folder
from pico_snake.pico.bytecode import DRIVER, driver_from, game_files
from pico_snake.pico.doctor import visit
from pico_snake.pico.install import STAND_IN


class HealthyBoard(Folder):
    machine, version_text = "Raspberry Pi Pico with RP2040", "1.28.0"
    version = (1, 28, 0)

    def __init__(self, root):
        super().__init__(root)
        self.answers = {
            "driver_works": True,
            "listdir": ["lib", "main.py"],
            "free blocks": 200,
            "find_panel": (14, 15, 0x3C),
            "panel.chip": "SSD1306",
            "sense": 1,
        }

    def eval(self, expression):
        return next(answer for word, answer in self.answers.items() if word in expression)

    def free_blocks(self):
        return self.answers["free blocks"]

    def require_supported(self):
        pass

    def open_files(self):
        pass

    def run(self, code):
        pass

    def mounted(self, folder):
        return nullcontext()

    def list_files(self, name):
        return []


@pytest.fixture(scope="module")
def game():
    return game_files()


@pytest.fixture
def board(monkeypatch, tmp_path, game, driver):
    board = HealthyBoard(tmp_path)
    for name, content in (game | {DRIVER: driver_from(driver)}).items():
        board.write(name, content)
    monkeypatch.setattr(visit, "connect", lambda *_, **__: nullcontext(board))
    monkeypatch.setattr(visit, "game_files", lambda: game)
    return board


def test_a_healthy_board_exits_with_0_whatever_other_driver_it_holds(board, command):
    board.write("lib/ssd1306.py", b"theirs")
    assert command("doctor", "--watch", 0).endswith("All is well.\n")


def test_a_hidden_file_among_the_mazes_is_no_fault(board, command):
    board.list_files = lambda _: ["snake-data/mazes/.writing"]
    assert command("doctor", "--watch", 0).endswith("All is well.\n")


def test_only_a_pico_2_is_advised_to_leave_micropython_1_25(board, command, capsys):
    board.version = (1, 25, 0)
    command("doctor", "--watch", 0)
    board.machine = "Raspberry Pi Pico2 with RP2350"
    assert main(["doctor", "--watch", "0"]) == 1
    assert "-> Use 1.26 or later" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("files", "answers", "finding"),
    [
        ({DRIVER: b"theirs"}, {}, "is not the official one"),
        ({}, {"driver_works": False}, "does not load"),
        ({"main.py": b"theirs"}, {}, "missing or different: main.py"),
        ({"main.py": STAND_IN.read_bytes()}, {}, "an update was cut off"),
        ({"lib/snake/app/mine.py": b""}, {}, "in place of bytecode: lib/snake/app"),
        ({"wiring.json": b"{"}, {}, "not JSON"),
        ({}, {"free blocks": 1}, "4 KB free"),
        ({}, {"find_panel": None}, "nothing answers"),
    ],
)
def test_any_one_fault_exits_with_1_and_gets_one_cure(board, capsys, files, answers, finding):
    for name, content in files.items():
        board.write(name, content)
    board.answers |= answers
    assert main(["doctor", "--watch", "0"]) == 1
    printed = capsys.readouterr().out
    assert finding in printed
    assert printed.count("  -> ") == 1
