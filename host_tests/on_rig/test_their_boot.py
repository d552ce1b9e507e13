"""The commands on boards whose owner has a boot.py."""

from unittest.mock import Mock

import pytest

from host_tests.on_rig.commands import DRIVER, assert_sings, run, toy_game, with_driver  # noqa: F401
from host_tests.player import RING
from pico_snake import UserError
from pico_snake.pico import connection, startup
from pico_snake.pico.connection import connect
from pico_snake.pico.doctor import visit
from pico_snake.pico.install import DATA
from rig import Pico, make_filesystem, read_filesystem

pytestmark = pytest.mark.usefixtures("toy_game")

RAISES = b"card = None\nraise OSError('no card')\n"
CHANGES_FOLDER = b"import os\nos.chdir('/card')\n"
REPORTS_AN_ERROR = b"""import sys
try:
    1 // 0
except Exception as error:
    sys.print_exception(error)
"""
TICKS = b"import machine\nt = machine.Timer(period=20, callback=lambda _: print('tick'))\n"
TICKS_EVERY_WAY = b"""import sys
from machine import Pin, Timer
class Clock:
    def __init__(self):
        self.timers = [Timer(period=30, callback=self.tick)]
    def tick(self, _):
        sys.stdout.write("tick")
clock = Clock()
failing = {"timer": Timer(period=70, callback=lambda _: 1 // 0)}
Timer(period=10, callback=lambda _: print("nameless"))
Pin(7, Pin.IN, Pin.PULL_UP).irq(lambda _: print("pressed"))
"""
CARD = {"card/notes.txt": b"mine"}


def spare_the_probe(monkeypatch):
    """Loading it is slow, and matters only where boot.py changes folder or keeps printing."""
    monkeypatch.setattr(visit, "load_probe", lambda *_: True)
    monkeypatch.setattr(visit, "hardware", Mock())


@pytest.mark.parametrize(
    ("boot", "cause", "cure"),
    [
        (RAISES, "boot.py fails (OSError: no card, line 2)", "try and except"),
        (CHANGES_FOLDER, "boot.py changes folder to /card", 'os.chdir("/")'),
        (b"import machine\nmachine.WDT(timeout=8000)", "boot.py starts a watchdog", "that out"),
    ],
    ids=["raises", "changes folder", "watchdog"],
)
def test_flash_and_doctor_name_what_keeps_the_game_from_starting(monkeypatch, boot, cause, cure):
    if boot != CHANGES_FOLDER:
        spare_the_probe(monkeypatch)
    theirs = CARD | {"boot.py": boot}
    with Pico(with_driver(theirs)) as pico:
        flashed = run(pico, "flash", *DRIVER, code=1)
        pico.run(500)
        examined = run(pico, "doctor", "--watch", 0, code=1)
        files = read_filesystem(pico.filesystem())
    for printed in (flashed, examined):
        assert cause in printed
        assert cure in printed
    assert examined.count("  -> ") == 1
    assert "main.py" in files
    assert {name: files[name] for name in files if name.startswith(("card", "boot"))} == theirs


@pytest.mark.parametrize(
    ("boot", "cause"),
    [
        (b"def (:", "fails (SyntaxError: invalid syntax, line 1)"),
        (b"import main\nmain.theirs", "has not ended"),
        (b"import os\nif 'main_old.py' in os.listdir(): os.remove('main.py')", "its main.py"),
        (b"import os\nos.umount('/')", "unmounts the board's files"),
    ],
    ids=["syntax", "endless once main.py is ours", "removes main.py", "unmounts"],
)
def test_flash_judges_boot_py_with_the_game_in_place(monkeypatch, boot, cause):
    monkeypatch.setattr(startup, "_SLOWEST_BOOT_S", 2)
    with Pico(with_driver({"boot.py": boot, "main.py": b"theirs = 1"})) as pico:
        assert cause in run(pico, "flash", *DRIVER, code=1)


@pytest.mark.parametrize("boot", [REPORTS_AN_ERROR, TICKS], ids=["reports an error", "ticks"])
def test_a_boot_py_that_only_prints_is_no_fault(monkeypatch, boot):
    if boot != TICKS:
        spare_the_probe(monkeypatch)
    with Pico(with_driver({"boot.py": boot})) as pico:
        assert "Done." in run(pico, "flash", *DRIVER)
        pico.run(1000)
        assert "All is well." in run(pico, "doctor", "--watch", 1)
        assert_sings(pico)


def test_timers_and_handlers_are_quiet_during_a_command_and_back_after_it():
    with Pico(make_filesystem({"boot.py": TICKS_EVERY_WAY})) as pico:
        pico.run(300)
        with pico.serve() as port, connect(port) as board:
            pico.press("b", in_ms=100)
            assert board.eval("__import__('time').sleep(1)") is None
        pico.run(1000)
        assert "nameless" in pico.serial()


def test_a_timer_that_cannot_be_found_is_blamed(monkeypatch, tmp_path):
    monkeypatch.setattr(connection, "_BABBLE_S", 3)
    boot = b"""import machine
def hidden(timer):
    return lambda: timer
keeper = hidden(machine.Timer(period=5, callback=lambda _: print("still here")))
"""
    with Pico(make_filesystem({"boot.py": boot})) as pico:
        assert "keeps printing" in run(pico, "backup", tmp_path / "mine.zip", code=1)


def test_the_other_commands_use_the_root_whatever_boot_py_does(tmp_path):
    maze = f"{DATA}/mazes/ring.txt"
    decoys = {f"card/{maze}": b"theirs", "card/json.py": b"1 // 0"}
    theirs = decoys | {maze: RING, "boot.py": TICKS + CHANGES_FOLDER + RAISES}
    with Pico(make_filesystem(theirs)) as pico:
        pico.run(500)
        before = read_filesystem(pico.filesystem())
        run(pico, "backup", tmp_path / "mine.zip")
        pico.run(500)
        run(pico, "remove-maze", "ring", "--from-board")
        assert before.keys() - read_filesystem(pico.filesystem()).keys() == {maze}
        pico.run(500)
        run(pico, "restore", tmp_path / "mine.zip")
        assert read_filesystem(pico.filesystem()) == before
        pico.run(500)
        assert "no last game" in run(pico, "replay", "--from-board", code=1)


def test_printing_that_begins_between_two_requests_does_not_hang_the_command(monkeypatch):
    monkeypatch.setattr(connection, "_BABBLE_S", 2)
    with (
        Pico(make_filesystem({})) as pico,
        pico.serve() as port,
        pytest.raises(UserError, match="keeps printing"),
        connect(port) as board,
    ):
        board.run(TICKS.decode().replace("20", "200"))
        pico.tone()  # brings pico.now up to date
        started = pico.now
        while pico.now < started + 500:
            pico.tone()
        board.eval("1")
