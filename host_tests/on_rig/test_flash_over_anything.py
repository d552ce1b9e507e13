"""`flash` on boards that hold someone's earlier project."""

import contextlib

import pytest

from host_tests.on_rig.commands import DRIVER, assert_sings, run, toy_game, with_driver  # noqa: F401
from pico_snake import UserError
from pico_snake.cli import main
from pico_snake.pico import flash, interrupt
from pico_snake.pico.connection import connect
from pico_snake.pico.models import RP2040_FAMILY
from pico_snake.pico.uf2 import read_firmware, without_startup_files
from rig import Pico, make_filesystem, read_filesystem
from rig.cache import firmware

pytestmark = pytest.mark.usefixtures("toy_game")

FEEDS_A_WATCHDOG = b"""import machine, time
dog = machine.WDT(timeout=1000)
while True:
    dog.feed()
    time.sleep_ms(100)
"""
SWALLOWS_CTRL_C = b"""import time
while True:
    try:
        time.sleep(1)
    except:
        pass
"""
IS_SLOW_TO_LET_GO = b"""import time
try:
    time.sleep(9999)
finally:
    time.sleep(9999)
"""
RESTARTS_AT_ONCE = b"""import machine, time
try:
    time.sleep(9999)
except KeyboardInterrupt:
    machine.reset()
"""
RESTARTS_AFTER_SETTING_UP = b"import time\ntime.sleep(1)\n" + RESTARTS_AT_ONCE


@pytest.mark.parametrize(
    "theirs",
    [FEEDS_A_WATCHDOG, SWALLOWS_CTRL_C, IS_SLOW_TO_LET_GO, RESTARTS_AFTER_SETTING_UP],
    ids=["watchdog", "swallows", "slow", "restarts"],
)
def test_flash_gets_past_a_stubborn_main_and_beside_another_driver(theirs):
    other_driver = b"class SSD1306_I2C: pass"
    with Pico(with_driver({"main.py": theirs, "lib/ssd1306.py": other_driver})) as pico:
        pico.run(1500)
        run(pico, "flash", *DRIVER)
        assert_sings(pico)
        files = read_filesystem(pico.filesystem())
    assert (files["main_old.py"], files["lib/ssd1306.py"]) == (theirs, other_driver)


def test_a_program_that_cannot_be_stopped_is_blamed_and_the_cure_is_rescue(monkeypatch, capsys):
    monkeypatch.setattr(interrupt, "TIDYING_S", 0.5)
    monkeypatch.setattr(interrupt, "_INSISTING_S", 0.5)
    deaf = b"import micropython, time\nmicropython.kbd_intr(-1)\ntime.sleep(9999)"
    with Pico(make_filesystem({"main.py": deaf})) as pico:
        pico.run(500)
        with pico.serve() as port:
            assert main(["doctor", "--port", port]) == 1
    said = capsys.readouterr().err
    assert "Ctrl-C does not stop" in said
    assert "flash --rescue" in said


def test_rescue_keeps_a_boot_and_a_main_that_lock_everyone_out(monkeypatch, tmp_path):
    theirs = {"boot.py": b"while True: pass", "main.py": RESTARTS_AT_ONCE, "notes.txt": b"mine"}
    boards = []
    with contextlib.ExitStack() as stack:

        def boot_rom(drive, uf2):
            """The rig has no BOOTSEL mode, so each UF2 makes a new board with the same files."""
            files = boards[-1].filesystem() if boards else with_driver(theirs)
            stack.close()
            (drive / "given.uf2").write_bytes(uf2)
            boards.append(stack.enter_context(Pico(files, uf2=drive / "given.uf2")))
            boards[-1].run(500)
            return stack.enter_context(boards[-1].serve())

        monkeypatch.setattr(flash, "bootsel_drives", lambda: {tmp_path: RP2040_FAMILY})
        monkeypatch.setattr(flash, "micropython_ports", list)
        monkeypatch.setattr(flash, "wait_for_drive", lambda: tmp_path)
        monkeypatch.setattr(flash, "install_micropython", boot_rom)
        assert main(["flash", "--rescue", "--firmware", str(firmware()), *map(str, DRIVER)]) == 0
        image = boards[-1].filesystem()
    with Pico(image, uf2=tmp_path / "given.uf2") as pico:
        assert_sings(pico)
    files = read_filesystem(image)
    assert [files[name] for name in ("boot_old.py", "main_old.py", "notes.txt")] == [
        *theirs.values()
    ]


def test_a_rescue_that_was_cut_off_is_not_taken_for_a_sound_board(tmp_path):
    (tmp_path / "rescue.uf2").write_bytes(without_startup_files(read_firmware(firmware())))
    with Pico(make_filesystem({}), uf2=tmp_path / "rescue.uf2") as pico:
        pico.run(500)
        with pico.serve() as port, pytest.raises(UserError, match="was cut off"), connect(port):
            pass
