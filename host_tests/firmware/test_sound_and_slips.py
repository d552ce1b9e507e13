"""What a player hears and sees of the firmware when a tune ends or something is amiss."""

import sys
from types import SimpleNamespace

import pytest

from snake.app import App


def test_the_buzzer_falls_silent_after_a_tune(pico):
    def script():
        yield 500
        yield from pico.tap("a", "up")
        while not pico.hertz:
            yield 10
        yield 5000
        assert "GAME OVER" in pico.words()
        assert pico.hertz == 0

    assert pico.run(script()) == "interrupted"


def test_a_thumb_that_slipped_onto_a_spare_button_in_play_leaves_the_pause_alone(pico):
    def script():
        yield 500
        yield from pico.tap("a", "right")
        pico.press("spare", hold_ms=2500)
        yield 1500
        yield from pico.tap("b")
        yield 3000
        assert "PAUSED" in pico.words()

    pico.buttons = pico.buttons | {"spare": 10}
    assert pico.run(script()) == "interrupted"


def test_the_screen_says_that_a_wiring_file_was_passed_over(pico):
    def script():
        yield 1000
        assert "WIRING.JSON IS WRONG" in pico.words()

    (pico.folder / "wiring.json").write_text('{"sdaa": 0}')
    assert pico.run(script()) == "interrupted"


def test_a_crash_log_that_has_to_be_cut_keeps_the_error_at_its_end(pico, monkeypatch):
    def broken(*_):
        raise KeyError("the cause") from ValueError("a long way there " * 200)

    monkeypatch.setattr(App, "update", broken)
    assert pico.run(iter([1000])) == "interrupted"
    log = (pico.folder / "snake-data/crash.log").read_text()
    assert len(log) <= 1500
    assert log.endswith("KeyError: 'the cause'\n")


def test_questions_that_a_slow_pulse_started_end_by_themselves_and_for_good(pico):
    def script():
        for pulse in range(30):
            pico.press("device", 100, in_ms=2000 * (pulse + 1))
        yield 3000
        assert pico.screen == "SetUp"
        yield 30_000
        for _ in range(10):
            assert pico.screen != "SetUp"
            yield 1000

    pico.buttons = pico.buttons | {"device": 10}
    assert pico.run(script()) == "interrupted"
    assert list(pico.folder.iterdir()) == []


def test_a_wiring_with_no_controls_asks_for_them(pico):
    def script():
        yield 30_000
        assert pico.screen == "SetUp"

    (pico.folder / "wiring.json").write_text('{"buzzer": 2}')
    assert pico.run(script()) == "interrupted"


@pytest.mark.parametrize("pins", [{}, {"WL_GPIO0": 0}], ids=["Pico", "Pico W"])
def test_only_a_w_refuses_the_pins_of_the_radio(pico, capsys, pins):
    sys.modules["machine"].Pin.board = SimpleNamespace(**pins)
    (pico.folder / "wiring.json").write_text('{"buzzer": 29}')
    assert pico.run(iter([1000])) == "interrupted"
    assert ("the radio's" in capsys.readouterr().out) == bool(pins)
