"""Two emulated Picos, joined by their UARTs."""

import random
from contextlib import contextmanager

import pytest

from host_tests.cable.line import mangler
from host_tests.on_rig.test_memory import BALLAST
from rig.game import booted, stored
from rig.pair import Pair
from rig.pico_player import PicoPlayer


@contextmanager
def board(wiring=b"{}", **options):
    """At the list of rivals, with less heap than a Pico W."""
    files = stored(mode="duel", level=7) | {"wiring.json": wiring, "boot.py": BALLAST % 170_000}
    with booted(files, **options) as pico:
        PicoPlayer(pico).choose("PLAY")
        yield pico
        assert pico.serial() == ""


def until(pair, *words):
    for _ in range(60):
        if all(player.sees(text) for player, text in zip(pair.players, words)):
            return
        pair.run(150)
    raise AssertionError([player.words() for player in pair.players])


def test_a_duel_on_a_faulty_cable_outlasts_a_pause_a_pull_and_a_restart():
    other_pins = b'{"cable_tx": 8, "cable_rx": 9}'
    with board() as one, board(other_pins, cable=(8, 9), seed=2) as other:
        pair = Pair(one, other)
        pair.mangle = mangler(random.Random(1), 0.005)
        first, second = pair.players
        first.choose("FRIEND")
        second.choose("FRIEND")
        until(pair, "B PAUSE", "B PAUSE")
        pair.run(2400)
        second.tap("b")
        until(pair, "BY YOUR FRIEND", "RESUME")
        second.tap("a")
        pair.run(2300)
        pair.plugged_in = False
        until(pair, "NO SIGNAL", "NO SIGNAL")
        pair.plugged_in = True
        until(pair, "B PAUSE", "B PAUSE")
        first.tap("up")
        until(pair, "YOU CRASHED", "FRIEND CRASHED")
        assert first.sees("0 - 1") and second.sees("1 - 0")
        first.tap("a")
        second.tap("a")
        until(pair, "PAUSE", "PAUSE")
        with board(other_pins, cable=(8, 9), seed=3) as restarted:
            pair.replace(1, restarted)
            second.choose("FRIEND")
            until(pair, "THE OTHER BOARD RESTARTED")
            until(pair, "PAUSE", "PAUSE")
            second.pause()
            second.choose("LEAVE THE DUEL", "YES, END IT")
            until(pair, "YOUR FRIEND HAS LEFT", "PLAY DUEL")
            assert (restarted.drive(8), one.flash_writes) == ("pulled up", 0)


def test_a_board_that_fell_asleep_waiting_for_its_friend_wakes_and_finds_them():
    with board() as one, board(seed=2) as other:
        PicoPlayer(one).choose("FRIEND")
        one.run(121_000)
        assert not one.panel_on()
        pair = Pair(one, other)
        pair.players[1].choose("FRIEND")
        pair.players[0].tap("a")
        until(pair, "B PAUSE", "B PAUSE")


def test_a_board_that_has_not_chosen_the_duel_on_the_cable_is_silent_and_opens_no_set_up():
    with board() as one, booted(seed=2) as other:
        pair = Pair(one, other)
        for _ in range(2):
            pair.players[0].choose("FRIEND")
            pair.run(1500)
            pair.players[0].tap("b")
            pair.run(1300)
        other.pulse(1, 0, 300_000)  # as a restart of the other board looks
        pair.run(2000)
        assert pair.players[1].sees("DEMO")
        assert {0, 1}.isdisjoint(other.driven_high()) and other.drive(0) == "pulled up"


def test_a_duel_on_a_cable_that_loops_back_gets_a_message():
    with board() as one, board(seed=2) as other:
        pair = Pair(one, other)
        pair.looped_back = True
        pair.players[0].choose("FRIEND")
        until(pair, "THE CABLE LOOPS BACK")


@pytest.mark.parametrize(
    ("wiring", "words"),
    [
        (b'{"buzzer": 1}', "GP1 IS USED BY BUZZER"),
        (b'{"leave_alone": [0]}', "IS USED BY LEAVE ALONE"),
    ],
)
def test_no_duel_begins_while_the_cables_pins_are_taken(wiring, words):
    with board(wiring) as pico:
        player = PicoPlayer(pico)
        player.choose("FRIEND")
        assert player.sees(words, "WIRING.JSON") and pico.drive(0) != "high"
        player.tap("b")
        assert player.sees("RUTHLESS")
