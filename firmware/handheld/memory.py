"""Uses the time between presses to load code, collect garbage and drop what is not needed.

MicroPython keeps code in the heap, and never moves anything there. Collecting before each load
packs the code together, which leaves the free part in one piece.
"""

import gc
import sys

from micropython import const

from snake.shell.stack import Stack

# What a game needs, each after those that it imports, so that no load holds a press up long.
_FOR_PLAY = """
core.cells core.arena core.mazes core.setup core.rng core.food core.snake core.rewind core.game
core.games core.snapshot pilots.loop ui.layout ui.sprites ui.slide ui.field ui.hud ui.view
storage.scores storage.replay storage.keeper storage.mazes shell.session screens.flow
"""
_USED_ONCE = """
handheld.wiring_file handheld.owned handheld.display.choosing handheld.discovery.search
handheld.discovery.panel_finder snake.storage.first_release snake.core.mode_check snake.ui.font
snake.ui.large_font snake.ui.logo snake.ui.small_art snake.ui.junior_art
"""
_ROOM_TO_LOAD_MORE = const(36_000)
_SHORT_OF_ROOM = const(22_000)
_GARBAGE_WHEN_CRAMPED = const(5000)
_LOADS_A_COLLECTION = const(4)


class Memory:
    def __init__(self, stack: Stack, cramped: bool) -> None:
        """A `cramped` board has room for hardly more than the open screens."""
        # Collecting often keeps what lasts at the bottom of the heap, at some cost in speed.
        gc.threshold(_GARBAGE_WHEN_CRAMPED if cramped else -1)
        self._stack = stack
        self._kept = list(sys.modules) + ["snake.ui.large"]
        self._for_play = ["snake." + name for name in _FOR_PLAY.split()]
        self._used_once = _USED_ONCE.split()
        self._screens = [row[1].rpartition(".")[0] for row in stack.table]
        self._to_load = ["snake.ui.large"] + self._for_play + ([] if cramped else self._screens)
        self._tidied_for: object = None
        self._was_in_set_up = False
        self._loads = 0
        self._cramped = cramped

    def tidy(self, in_set_up: bool = False) -> bool:
        """Do one chore. Return whether there are more.

        Set-up polls its pins, so it would miss a tap during a load or between collections.
        """
        changed = self._stack.top is not self._tidied_for or in_set_up != self._was_in_set_up
        if self._to_load and not (in_set_up or (changed and self._cramped)):
            self._load_ahead(self._to_load.pop(0))
        elif changed:
            self._tidied_for, self._was_in_set_up = self._stack.top, in_set_up
            self._make_room(in_set_up)  # now, rather than in the middle of a press
        return bool(self._to_load) and not in_set_up

    def _load_ahead(self, name: str) -> None:
        if name not in sys.modules:
            self._loads += 1
            if self._cramped or self._loads % _LOADS_A_COLLECTION == 1:
                self._drop(self._used_once)
                gc.collect()
                if name not in self._for_play and gc.mem_free() < _ROOM_TO_LOAD_MORE:
                    self._to_load = []
        __import__(name)
        if not self._to_load:
            self._stack.run("warm up")
            self._tidied_for = None

    def _make_room(self, in_set_up: bool) -> None:
        """What is least likely to be missed goes first."""
        in_a_game = any(hasattr(screen, "game") for screen in self._stack.screens)
        kept = self._kept + self._for_play
        if self._cramped:
            gc.threshold(-1 if in_set_up else _GARBAGE_WHEN_CRAMPED)
        if not in_a_game:
            tape = self._stack.shell.tape
            if hasattr(tape.owner, "arena"):  # or the last game and its code would stay
                tape.owner = None
            if self._cramped and in_set_up:  # it takes the room of play, which comes back afterwards
                kept, self._to_load = self._kept, self._for_play + self._to_load
        spare = [name for name in sys.modules if name not in kept and name not in self._screens]
        screens = [name for name in self._screens if name not in kept]
        half = len(screens) // 2
        self._drop(self._used_once)
        for names in ([] if in_a_game else spare, screens[half:], screens[:half]):
            if not self._cramped:
                gc.collect()
                if gc.mem_free() >= _SHORT_OF_ROOM:
                    return
            self._drop(names)
        gc.collect()

    def _drop(self, names: list[str]) -> None:
        """Whatever still refers to a module keeps it alive, so this is always safe."""
        in_use = [type(screen).__module__ for screen in self._stack.screens]
        for name in names:
            if name in sys.modules and name not in in_use:
                package, _, module = name.rpartition(".")
                if package and not hasattr(sys.modules[name], "__path__"):
                    del sys.modules[name]
                    delattr(sys.modules[package], module)
