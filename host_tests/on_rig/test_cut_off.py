"""A board whose update was cut off says so, and the next `flash` finishes the job."""

import json

import pytest

from host_tests.on_rig.commands import SINGS, assert_sings
from host_tests.on_rig.test_builds import WAVESHARE, preset
from host_tests.tools.flash_chip import FlashChip
from pico_snake.pico.connection import connect
from pico_snake.pico.install import STAND_IN, install, with_manifest
from pico_snake.pico.manifest import MANIFEST
from rig import Pico, make_filesystem, read_filesystem

CUT_OFF = {"main.py": STAND_IN.read_text().encode()}
OLD = {"lib/snake/a.mpy": b"old" * 300, "lib/snake/old/b.mpy": b"old", "main.py": b"print('old')"}
NEW = {"lib/snake/a.mpy": b"new" * 1500, "lib/snake/new/c.mpy": b"new", "main.py": SINGS}


def code_in(files):
    return {name: data for name, data in files.items() if name.endswith((".py", ".mpy"))}


def test_no_power_cut_leaves_mixed_code_that_starts_and_the_next_run_mends_each():
    with Pico(make_filesystem(with_manifest(OLD))) as pico:
        with pico.every_cut() as images, pico.serve() as port, connect(port) as board:
            install(board, NEW)
        assert_sings(pico)
    mixed = []
    for image in images:
        code = code_in(read_filesystem(image))
        if code not in (OLD, NEW):
            assert code["main.py"] == CUT_OFF["main.py"]
            mixed.append(image)
        chip = FlashChip(model="pico", image=image)
        install(chip, NEW)
        assert chip.files() == NEW | {MANIFEST: with_manifest(NEW)[MANIFEST]}
    with Pico(mixed[len(mixed) // 2]) as pico:
        pico.run(1500)
        assert "cut off" in pico.serial()
        with pico.serve() as port, connect(port) as board:
            install(board, NEW)
        assert_sings(pico)


def shown(files, **board):
    with Pico(make_filesystem(CUT_OFF | files), **board) as pico:
        pico.run(1000)
        assert pico.panel_on()
        return pico.pixels()


def lit_shape(pixels):
    """Return the lit pixels from the first one, since an SH1106 has them two columns left."""
    return pixels.strip(b"\0")


@pytest.fixture(scope="module")
def message():
    """The words as MicroPython draws them, which no panel has had a part in."""
    with Pico(make_filesystem({})) as pico, pico.serve() as port, connect(port) as board:
        board.run(STAND_IN.read_text().partition("attempt(read_wiring)")[0])
        rows = bytes.fromhex(board.eval("draw(MONO_HMSB).hex()"))
    assert any(rows)
    return bytes(byte >> bit & 1 for byte in rows for bit in range(8))


def test_every_kind_of_panel_shows_the_message(message):
    moved = {"wiring.json": json.dumps({"sda": 1, "scl": 2}).encode()}
    assert shown({}) == message
    assert shown(preset("pico-oled-1.3"), **WAVESHARE) == message
    assert shown(preset("kitronik-air-quality"), sda=6, scl=7)[::-1] == message
    assert lit_shape(shown(moved, sda=1, scl=2, address=0x3D, chip="sh1106")) == lit_shape(message)


def test_with_no_panel_the_led_blinks_and_the_console_is_told_again():
    with Pico(make_filesystem(CUT_OFF | {"wiring.json": b"{"}), sda=8, scl=9) as pico:
        pico.run(500)
        led = set()
        for _ in range(6):
            pico.run(1000)
            led.add(pico.drive(25))
        assert led == {"low", "high"}
        assert pico.serial().count("was cut off") == 2
