"""Sticks of every kind, from the lean that opens set-up to a menu."""

import json

import pytest

from host_tests.firmware.fake_oled import Oled

WAYS = {"up": (27, -1), "down": (27, 1), "left": (26, -1), "right": (26, 1)}


def lean(pico, travel, *ways, hold_ms=1200):
    for way in ways:
        pin, sign = WAYS[way]
        rest = pico.stick[pin]
        pico.stick[pin] = min(1, max(0, rest + sign * travel))
        yield hold_ms
        pico.stick[pin] = rest
        yield 300


def learn_and_use(pico, travel):
    assert pico.screen == "SetUp"
    yield from lean(pico, travel, *WAYS, "right", "right")
    assert pico.screen == "Title"
    assert json.loads((pico.folder / "wiring.json").read_text())["stick_reversed"] == []
    yield from lean(pico, 0.8 * travel, "left", "down", "down", "up", hold_ms=100)
    assert (pico.screen, pico.app.stack.top.selected) == ("MainMenu", 1)


@pytest.mark.parametrize(
    ("rest", "travel"),
    [((0.5, 0.5), 0.22), ((0.44, 0.57), 0.25), ((0.77, 0.76), 0.76), ((0.33, 0.34), 0.33)],
    ids=["half travel", "half travel, off centre", "on 5 V", "on flat cells"],
)
def test_an_unknown_stick_opens_set_up_and_is_learnt(pico, rest, travel):
    def script():
        yield 2500
        yield from lean(pico, travel, "right")
        yield from learn_and_use(pico, travel)

    pico.stick = dict(zip((26, 27), rest))
    assert pico.run(script()) == "interrupted"


def test_a_thumb_on_a_short_stick_at_power_on_is_no_answer(pico):
    def script():
        yield 5000
        pico.stick[26] = 0.5
        yield 1500
        yield from learn_and_use(pico, 0.25)

    pico.oled, pico.stick = Oled(pins=(0, 1)), {26: 0.75, 27: 0.5}
    assert pico.run(script()) == "interrupted"
