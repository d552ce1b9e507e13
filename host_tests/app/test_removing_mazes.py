"""A maze of the player's own can be removed where it was saved."""

import pytest

from host_tests.player import RING, Player

MAZES = {"mazes/bad.txt": b"hello", "mazes/ring.txt": RING}


@pytest.fixture
def player():
    player = Player(MAZES, maze="ring", **{"duel maze": "ring"})
    player.choose("MENU", "MAZE", "REMOVE..")
    return player


def test_a_maze_goes_only_after_a_yes_and_the_box_takes_its_place(player):
    player.choose("RING")
    assert player.sees("REMOVE RING?")
    player.choose("NO, KEEP IT")
    assert "mazes/ring.txt" in player.store.files
    player.choose("RING", "YES, REMOVE IT")
    assert player.sees("REMOVED RING") and player.store.names("mazes") == ["bad.txt"]
    player.tap("b")
    assert player.sees("MAZE BOX")
    assert player.after_power_off().app.shell.settings["duel maze"] == "box"


def test_a_file_with_a_mistake_can_go_too_and_leaves_the_choice_alone(player):
    player.choose("BAD", "YES, REMOVE IT")
    player.tap("b")
    assert player.store.names("mazes") == ["ring.txt"] and player.sees("MAZE RING")


def test_with_no_maze_of_ones_own_left_there_is_nothing_to_remove(player):
    player.choose("BAD", "YES, REMOVE IT", "REMOVE..", "RING", "YES, REMOVE IT")
    with pytest.raises(LookupError):
        player.point_at("REMOVE..")


def test_the_last_maze_may_have_gone_in_another_window(player):
    player.choose("RING")
    for name in MAZES:
        player.store.remove(name)
    player.choose("YES, REMOVE IT")
    assert player.screen == "Mazes"


def test_the_box_takes_its_place_even_if_the_setting_cannot_be_stored(player):
    player.store.full = True
    player.choose("RING", "YES, REMOVE IT")
    player.tap("b")
    assert player.sees("MAZE BOX")
