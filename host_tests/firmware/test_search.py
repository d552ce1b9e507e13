"""Looking for the panel, and what is left to say when the game cannot start."""

import importlib
import json
from importlib import import_module

import pytest

from host_tests.firmware.fake_oled import Oled


def find(pins):
    return importlib.import_module("handheld.power_on").find_panel(pins)


@pytest.fixture
def untimed(pico):
    pico.spend = lambda _: None
    return pico


@pytest.mark.parametrize("pins", [(1, 0), (5, 28), (1, 2), (2, 1), (28, 27)])
def test_swapped_and_neighbouring_pins_are_found(untimed, pins):
    untimed.oled = Oled(pins=pins)
    assert find([0, 1, 2, 5, 27, 28]) == (*pins, 0x3C)


def test_only_the_pins_that_are_given_are_touched(untimed):
    untimed.oled = Oled(pins=(2, 3))
    assert find([1, 2, 4, 5]) is None
    assert set(untimed.pins) == {1, 2, 4, 5}


def test_a_line_that_answers_at_every_address_is_no_panel(untimed, monkeypatch):
    monkeypatch.setattr("machine.SoftI2C.writeto", lambda *_: 0)
    assert find([0, 1]) is None


@pytest.mark.parametrize(
    ("pins", "axes"),
    [((0, 1), {26: 0.5}), ((4, 5), {26: 0.5, 27: 0.5})],
    ids=["the stick has gone too", "onto a button's pin"],
)
def test_a_panel_that_has_moved_forgets_the_stick(pico, pins, axes):
    def script():
        yield 1000
        assert pico.screen == "SetUp"
        assert not any(
            value for key, value in pico.app.shell.hardware.wiring.items() if "stick" in key
        )

    pico.oled = Oled(pins=pins)
    stick = {"stick_x": 26, "stick_y": 27, "stick_reversed": ["x"], "stick_rest": [50, 50]}
    pico.stick = axes
    (pico.folder / "wiring.json").write_text(json.dumps(stick | {"a": 5}))
    assert pico.run(script()) == "interrupted"


class PinsWithNoLed(dict):
    def setdefault(self, name, pin):
        if name == "LED":
            raise ValueError("unknown named pin")
        return super().setdefault(name, pin)


def test_a_board_with_no_led_waits_for_its_panel(pico):
    def script():
        yield 1000
        pico.oled.connected = True
        yield 1500
        assert pico.screen == "Title"

    pico.pins, pico.oled.connected = PinsWithNoLed(), False
    assert pico.run(script()) == "interrupted"


def test_a_crash_with_no_panel_and_no_led_leaves_the_console_open(pico, monkeypatch):
    pico.pins = PinsWithNoLed()
    monkeypatch.setattr(import_module("handheld.power_on"), "new_panel", lambda _: 1 // 0)
    assert pico.run(iter([1000])) == "interrupted"


def test_a_crash_with_no_controls_says_how_to_restart(pico, monkeypatch):
    def script():
        yield 1000
        assert "SWITCH OFF AND ON" in pico.words()

    (pico.folder / "wiring.json").write_text('{"buzzer": 2}')
    monkeypatch.setattr("snake.app.App.__init__", lambda *_: 1 // 0)
    assert pico.run(script()) == "interrupted"
