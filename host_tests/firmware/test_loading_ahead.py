import gc
import importlib
import sys
from types import SimpleNamespace

import pytest

from handheld import memory, roomy_memory
from handheld.modules import in_snake, unused_by
from handheld.wanted import wanted
from host_tests.on_rig.test_memory import (
    visit_every_screen,
    visit_the_editor,
    visit_the_other_games,
)
from host_tests.player import Player
from rig.boards import crowded
from snake.shell.stack import Stack

# Nobody waits for the first, and the others are too rare to be worth the room.
LOADED_WHEN_WANTED = {"demo", "finale", "remove maze"}


def test_each_screen_that_a_press_opens_was_wanted_by_the_one_before(monkeypatch):
    missed, opened, load = set(), set(), Stack.load
    kept = {"snake.screens.title", *in_snake(memory._FOR_PLAY + memory._FOR_A_QUICK_START)}
    ahead = set(kept)

    def watched_load(stack, name):
        found = load(stack, name)
        if hasattr(stack, "top") and type(stack.top).__name__ != "Screen":  # which makes way
            likely, others = wanted(stack)
            assert all(map(importlib.import_module, likely + others))
            if not hasattr(stack.top, "loop"):  # a moving screen has what the last one loaded
                ahead.intersection_update(kept)
                ahead.update(likely, others)
            opened.add(name)
            if found.__module__ not in ahead | {type(each).__module__ for each in stack.screens}:
                missed.add(name)
        return found

    monkeypatch.setattr(Stack, "load", watched_load)
    player = Player(crowded())
    visit_every_screen(player, "LOOP")
    visit_the_other_games(player)
    visit_the_editor(player)
    assert len(opened) > 30
    assert missed == LOADED_WHEN_WANTED


def test_a_screen_that_is_added_to_the_menu_is_loaded_ahead_too():
    stack = Player().app.stack
    stack.table += (("about", "snake.screens.about.About", "menu", "ABOUT"),)
    assert "snake.screens.about" in wanted(stack)[1]


@pytest.mark.parametrize("names", [memory._FOR_PLAY, memory._PARTS_OF_A_GAME])
def test_the_modules_that_are_listed_by_name_exist(names):
    assert all(map(importlib.import_module, in_snake(names)))


def test_a_module_is_in_use_while_another_holds_a_function_a_class_or_the_whole_of_it():
    importlib.import_module("snake.screens.stage_map")
    importlib.import_module("snake.screens.levels")
    unused = unused_by(["snake.screens.stage_map"], ["snake.core.game"])
    held = in_snake("screens.stage_map ui.large shell.stack storage.progress storage.keeper")
    assert set(held + ["snake.core.game"]) <= sys.modules.keys() - unused
    assert {"snake.screens.levels", "snake.ui.large_font"} <= set(unused)


def test_a_long_game_keeps_its_moves_while_its_initials_are_picked(monkeypatch):
    monkeypatch.setattr(memory, "drop", lambda names: None)
    monkeypatch.setattr(memory.Memory, "_plan", lambda *_, **__: iter(()))
    player = Player()
    tidy, tape = memory.Memory(player.app.stack).tidy, player.app.shell.tape
    player.app.shell.make_room = lambda needed: None
    player.app.stack.switch("initials", SimpleNamespace(place=1, record=9), player.app.stack.home)
    tape.owner = "the game"
    tidy()
    assert tape.owner == "the game"
    player.app.stack.home()
    tidy()
    assert tape.owner is None


def test_code_is_dropped_for_another_kind_of_game_but_not_for_another_screen(monkeypatch):
    monkeypatch.setattr(gc, "mem_free", lambda: 100_000, raising=False)
    monkeypatch.setattr(gc, "collect", lambda: None)
    monkeypatch.setattr(memory, "drop", lambda names: None)
    monkeypatch.setattr(roomy_memory, "drop", lambda names: None)
    player, drops = Player(), []
    roomy = roomy_memory.RoomyMemory(player.app.stack)
    player.app.shell.make_room, roomy._drop_unused = lambda needed: None, drops.append
    for entries, expected in (((), 0), (("MENU",), 0), (("MODE", "DUEL"), 1)):
        player.choose(*entries)
        while roomy.tidy():
            pass
        assert len(drops) == expected
