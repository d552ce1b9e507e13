"""What the App is told of a thumb stick's movements, polled every 10 ms."""

import importlib
import itertools
import sys
import time
from types import SimpleNamespace

import pytest

from handheld.wiring import BUTTONS


@pytest.fixture
def turns(monkeypatch):
    """Return the directions that come of a run of (x, y) readings, each in hundredths."""
    readings, clock = {}, SimpleNamespace(ms=1000)

    def adc(pin):
        return SimpleNamespace(read_u16=lambda: readings[pin] * 656)

    monkeypatch.setitem(sys.modules, "machine", SimpleNamespace(ADC=adc, Pin=int))
    monkeypatch.setattr(time, "ticks_ms", lambda: clock.ms, raising=False)
    monkeypatch.setattr(time, "ticks_diff", int.__sub__, raising=False)
    module = importlib.import_module("handheld.stick")

    def follow(path, **wiring):
        readings[26], readings[27] = path[0]
        stick, bits = module.Stick({"stick_x": 26, "stick_y": 27} | wiring), []
        for readings[26], readings[27] in path:
            clock.ms += 10
            bits.append(stick.poll())
        return [BUTTONS[bit.bit_length() - 1] for bit, _ in itertools.groupby(bits) if bit]

    yield follow
    del sys.modules["handheld.stick"]


REST = [(50, 50)] * 10
SQUARE = [(50, 0), *REST, (50, 99), *REST, (0, 50), *REST, (99, 50)]


def test_each_lean_is_its_direction_and_reversed_axes_are_put_right(turns):
    assert turns(SQUARE) == ["up", "down", "left", "right"]
    assert turns(SQUARE, stick_reversed=["y"]) == ["down", "up", "left", "right"]
    assert turns(SQUARE, stick_reversed=["x"]) == ["up", "down", "right", "left"]


def test_the_dead_zone_lies_around_where_it_rests(turns):
    wobble = [(66, 36), (85, 36), (47, 36), (66, 17), (66, 55)]
    assert turns(wobble, stick_rest=[66, 36]) == []
    assert turns([(40, 36)], stick_rest=[66, 36]) == ["left"]


def test_a_trembling_thumb_at_the_threshold_is_one_lean(turns):
    assert turns([(75, 50), (72, 50)] * 10) == ["right"]


def test_a_diagonal_is_no_turn(turns):
    assert turns([(70, 30), (95, 8), (92, 4), (96, 12), (60, 40)]) == []
    assert turns([(99, 50), (95, 8), (92, 4), (96, 12), (99, 50)]) == ["right"]


def test_a_thumb_that_rolls_round_turns_once_it_is_past_the_diagonal(turns):
    assert turns([(99, 50), (95, 25), (85, 15), (70, 4), (50, 0)]) == ["right", "up"]


def test_springing_back_is_no_turn(turns):
    assert turns([(99, 50), (70, 50), (30, 50), (15, 50), (25, 50), *REST]) == ["right"]
    assert turns([(99, 50), (95, 5), (60, 15), (50, 24), *REST]) == ["right"]


def test_a_flick_to_the_other_side_that_stays_there_counts(turns):
    assert turns([(99, 50), *[(0, 50)] * 10]) == ["right", "left"]


def square(rest, travel):
    low, high, still = max(0, rest - travel), min(99, rest + travel), [(rest, rest)] * 10
    leans = (rest, low), (rest, high), (low, rest), (high, rest)
    return [reading for lean in leans for reading in (*still, lean)] + still


def test_a_stick_with_half_the_travel_has_every_direction(turns):
    assert turns(square(50, 22), stick_travel=24) == list(BUTTONS[:4])


@pytest.mark.parametrize(("saved", "rest"), [(50, 76), (74, 45), (50, 30)])
def test_a_rest_that_moves_with_the_supply_is_followed(turns, saved, rest):
    wiring = {"stick_rest": [saved, saved]}
    assert turns(square(rest, rest), **wiring) == list(BUTTONS[:4])
    unplugged = [(saved, saved)] + [(rest, rest)] * 100
    assert turns(unplugged + square(rest, rest), **wiring) == list(BUTTONS[:4])


def test_a_long_lean_is_not_taken_for_the_rest_and_a_long_diagonal_is_no_turn(turns):
    assert turns([(75, 50)] * 300 + REST * 20, stick_travel=25) == ["right"]
    diagonal = REST + [(72, 72)] * 300 + REST * 10
    assert turns(diagonal + square(50, 25), stick_travel=25) == list(BUTTONS[:4])


def test_a_long_diagonal_leaves_no_lasting_lean_on_a_stick_that_rests_off_its_preset(turns):
    off_centre = [(44, 57)] * 150
    assert turns(off_centre + [(70, 70)] * 150 + off_centre + [(44, 85)])[-1] == "down"
