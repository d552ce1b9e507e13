"""Whatever they soldered."""

import json

import pytest

from host_tests.on_rig.looking import assert_plays, drawn, seen
from host_tests.player import Player
from pico_snake.sources import package_sources
from rig import BUTTONS, Pico, make_filesystem
from rig.game import board_files, booted
from rig.pico_player import PicoPlayer

ELSEWHERE = {"up": 10, "down": 11, "left": 12, "right": 13, "a": 19, "b": 22}
BUG = {"boot.py": b"import sys; sys.modules['snake.games.scoring'] = sys"}
FOUR = dict(list(ELSEWHERE.items())[:4])


def wiring(**keys):
    return {"wiring.json": json.dumps(keys).encode()}


def edited(path, ending):
    """Return a module as source, which hides its bytecode, with more code at its end."""
    source = package_sources("snake")[path].read_text("utf-8")
    return {f"lib/{path}": (source + ending).encode()}


def answer(pico, buttons):
    for button in buttons:
        pico.press(button, 80, bounce_ms=5)
        pico.run(300)
    pico.run(600)


def test_a_panel_on_other_pins_is_found_safely_and_remembered():
    board = {"sda": 1, "scl": 2, "to_3v3": True}
    with booted(buttons=ELSEWHERE, **board) as pico:
        answer(pico, ELSEWHERE)
        assert_plays(pico)
        assert set(pico.driven_high()) <= {25}  # the LED
        flash = pico.filesystem()
    with Pico(flash, buttons=ELSEWHERE, **board) as pico:
        pico.run(1200)
        assert_plays(pico)


@pytest.mark.parametrize(
    ("files", "board"),
    [
        ({}, {"sda": 15, "scl": 14, "address": 0x3D, "chip": "sh1106"}),
        ({}, {"fastest_hz": 100_000}),
        (wiring(sda=9, scl=22, reset=20), {"sda": 9, "scl": 22, "reset": 20}),
        (wiring(sck=10, mosi=11, reset=12, dc=13), {"spi": {"sck": 10, "dc": 13}, "reset": 12}),
        ({"snake.py": b"raise SystemExit", "ssd1306.py": b"oops", "lib/ssd1306.py": b"oops"}, {}),
    ],
    ids=str,
)
def test_it_plays_with_no_questions(files, board):
    with booted(files, **board) as pico:
        assert_plays(pico)


def test_four_buttons_play_and_the_hints_name_no_others():
    player = Player()
    player.app.shell.controls = ("^", "~", "<", ">", "", "")
    player.app.stack.home()
    player.wait(1)
    with booted(sda=0, scl=1, buttons=FOUR) as pico:
        answer(pico, [*FOUR, "right", "right"])
        assert seen(pico) == drawn(player)
        pico.tap("right", 600)
        pico.tap("up", 300)
        before = pico.pixels()
        pico.run(200)
        assert pico.pixels() != before


@pytest.mark.parametrize(
    ("files", "board"),
    [({}, {"to_3v3": True}), (wiring(to_3v3=True), {})],
    ids=str,
)
def test_a_press_that_the_wiring_does_not_explain_starts_the_questions(files, board):
    with booted(files, **board) as pico:
        pico.press("a", 800)
        pico.run(1400)
        answer(pico, BUTTONS)
        assert_plays(pico)


def test_a_slow_panel_and_a_stuck_button():
    with Pico(make_filesystem(board_files())) as pico:
        pico.hold("a")
        pico.plug_panel(False)
        pico.run(2500)
        assert "No panel found" in pico.serial()
        pico.plug_panel(True)
        pico.run(1500)
        assert_plays(pico)


def test_an_sh1107_on_i2c_never_shows_its_noise():
    with Pico(make_filesystem(board_files() | wiring(chip="sh1107")), chip="sh1107") as pico:
        pico.transfers(frames=True)
        pico.run(1500)
        assert seen(pico) == drawn(Player())
        title = pico.pixels()
        frames = {transfer.pixels for transfer in pico.transfers() if transfer.pixels}
    assert title in frames
    assert all(lit <= in_title for frame in frames for lit, in_title in zip(frame, title))


@pytest.mark.parametrize(
    ("fault", "pins"),
    [("loose wire", {}), ("stuck bus", {}), ("stuck bus", {"sda": 15, "scl": 14})],
    ids=str,
)
def test_a_fault_in_play_pauses_and_the_picture_is_back_within_a_second(fault, pins):
    with booted(**pins) as pico:
        assert_plays(pico)
        if fault == "stuck bus":
            pico.jam_bus()
        else:
            pico.plug_panel(False)
            pico.run(2000)
            pico.plug_panel(True)
        pico.run(1000)
        paused = pico.pixels()
        pico.run(1000)
        assert pico.pixels() == paused
        assert paused[16 * 128 + 66 : 16 * 128 + 124] == b"\1" * 58  # RESUME is selected


def test_a_bug_shows_a_screen_that_only_a_new_lean_of_the_stick_ends():
    files = BUG | wiring(stick_x=26, stick_y=27, a=6)
    with booted(files, stick={26: 0.5, 27: 0.5}) as pico:
        pico.lean(26, 0, in_ms=10)
        pico.tap("a", 1000)
        pico.lean(26, 0.5)
        pico.run(300)
        assert "AttributeError" in pico.serial()
        assert PicoPlayer(pico).sees("ANY PRESS RESTARTS")
        pico.lean(27, 1)
        pico.lean(27, 0.5, in_ms=100)
        pico.run(1500)
        assert PicoPlayer(pico).sees("PLAY")


def test_a_and_b_at_power_on_go_to_the_repl():
    with Pico(make_filesystem(board_files())) as pico:
        pico.hold("a")
        pico.hold("b")
        pico.run(1000)
        assert pico.serial().endswith(">>> ")
