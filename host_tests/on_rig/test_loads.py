"""What happens while code loads: at power-on, behind the title, and on the way into a folder."""

import random
import re
import subprocess
import sys

import pytest

from host_tests.on_rig.test_wirings import edited, wiring
from pico_snake.sources import package_sources
from rig import Pico, make_filesystem
from rig.game import board_files, booted
from rig.pico_player import PicoPlayer

STICK = {26: 0.5, 27: 0.5}
WITH_A_STICK = wiring(stick_x=26, stick_y=27, a=6, b=7)
# With this, one of the folders behind the title takes a second longer to load.
SLOW_TO_LOAD = edited("snake/play/__init__.py", "import time\ntime.sleep_ms(1000)\n")
SLOW_GLANCES = b"""
import time
from handheld.buttons import Buttons
Buttons.glance = lambda self: time.sleep_ms(9)
"""
# With this, the first menu fills the heap with what an open screen holds on to.
LEAK = """
def _leak(screen):
    screen.hoard = None
    while True:
        screen.hoard = (screen.hoard, bytearray(200))
Screen.draw_frame = lambda screen, *words: _leak(screen)
"""


def powered_on(files=None, **board):
    return Pico(make_filesystem(board_files() | (files or {})), **board)


def test_the_logo_shows_in_200_ms_and_the_title_answers_in_750():
    with powered_on() as pico:
        pico.run(200)
        assert pico.panel_on() and any(pico.pixels())
        pico.press("down", in_ms=550)
        pico.run(650)
        assert PicoPlayer(pico).highlights("OTHER GAMES")


@pytest.mark.parametrize(
    ("files", "at_ms"),
    [({}, 800), (SLOW_TO_LOAD, 1900)],
    ids=["before the pin is known to be calm", "inside one long load"],
)
def test_a_first_press_on_an_unknown_pin_counts_though_code_was_loading(files, at_ms):
    with powered_on(files, buttons={"a": 10}) as pico:
        pico.press("a", 40, in_ms=at_ms, bounce_ms=5)
        pico.run(at_ms + 2000)
        assert PicoPlayer(pico).sees("SET UP BUTTONS")


def test_flicks_and_taps_during_a_load_count_once_each_and_in_order():
    with powered_on(WITH_A_STICK | SLOW_TO_LOAD, stick=STICK) as pico:
        for at_ms, share in ((1800, 1), (2000, 1), (2100, 1), (2200, 1), (2400, 0)):
            pico.lean(27, share, at_ms)
            pico.lean(27, 0.5, at_ms + 40)
        pico.press("b", 40, in_ms=1900)
        pico.run(2460)
        assert PicoPlayer(pico).highlights("PLAY CLASSIC")  # none has been answered yet
        pico.run(700)
        assert PicoPlayer(pico).highlights("LEVEL")


def interrupt(pico):
    pico.serial("\x03")
    pico.run(100)
    return pico.serial()


def test_ctrl_c_at_any_moment_of_loading_gives_a_repl_whose_files_work():
    chance = random.Random(1)
    with powered_on(WITH_A_STICK, stick=STICK) as pico:
        pico.run(300)
        for after_ms in (0, *(chance.uniform(50, 1500) for _ in range(5))):
            pico.run(after_ms)
            printed = interrupt(pico)
            assert re.search(r"KeyboardInterrupt.*>>> $", printed, re.DOTALL), after_ms
            pico.serial("print(len(open('main.py').read()) > 0)\r")
            pico.run(50)
            assert "\nTrue" in pico.serial("\x04")
        pico.run(500)
        interrupt(pico)
        with pico.serve() as port:
            command = [sys.executable, "-m", "mpremote", "connect", port, "resume", "df"]
            assert "VfsLfs2" in subprocess.check_output(command, text=True, timeout=60)


def test_ctrl_c_is_not_lost_in_the_timer_that_runs_during_a_load():
    with powered_on({"boot.py": SLOW_GLANCES}) as pico:
        pico.run(500)
        interrupt(pico)
        pico.run(1000)
        assert pico.serial().endswith(">>> ")


def test_a_heap_that_runs_out_shows_the_crash_screen_and_a_true_traceback():
    with booted(edited("snake/shell/stack.py", LEAK)) as pico:
        pico.tap("b", 1200)
        assert PicoPlayer(pico).sees("MEMORYERROR", "ANY PRESS RESTARTS")
        line = re.search(r'"handheld/loop.py", line (\d+), in one_pass', pico.serial())[1]
    source = package_sources("handheld")["handheld/loop.py"].read_text("utf-8")
    assert "app.update(" in source.splitlines()[int(line) - 1]
