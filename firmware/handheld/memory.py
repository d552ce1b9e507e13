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
_ONLY_AT_START = """
wiring_file owned choosing search panel_finder first_release maze_file mode_check font logo
"""
_ROOM_TO_LOAD_MORE = const(44_000)
_SHORT_OF_ROOM = const(28_000)
_SCREENS_OF_A_GAME = const(7)
_GARBAGE_WHEN_CRAMPED = const(5000)
_LOADS_A_COLLECTION = const(4)


class Memory:
    def __init__(self, stack: Stack, cramped: bool) -> None:
        """A `cramped` board has room for hardly more than the open screens."""
        # Collecting often keeps what lasts at the bottom of the heap, at some cost in speed.
        gc.threshold(_GARBAGE_WHEN_CRAMPED if cramped else -1)
        self._stack = stack
        for_play = ["snake." + name for name in _FOR_PLAY.split()]
        passing = _ONLY_AT_START.split()
        self._kept = [name for name in sys.modules if name.rpartition(".")[2] not in passing]
        self._for_play = for_play
        screens = [row[1].rpartition(".")[0] for row in stack.table]
        # Even a screen that cannot stay is loaded once: its names are kept for good, and so should
        # be packed with the rest. Those that a game needs come again, in case they were dropped.
        self._to_load = for_play + screens + screens[:_SCREENS_OF_A_GAME]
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
            if self._cramped:
                self._economise(in_set_up)
            self._make_room(_SHORT_OF_ROOM)  # now, rather than in the middle of a press
        return bool(self._to_load) and not in_set_up

    def _economise(self, in_set_up: bool) -> None:
        gc.threshold(-1 if in_set_up else _GARBAGE_WHEN_CRAMPED)
        if not any(hasattr(screen, "game") for screen in self._stack.screens):
            self._stack.shell.tape.owner = None  # or the last game and its code would stay
            if in_set_up:  # it takes the room of play, which comes back afterwards
                self._drop_all_but(self._kept)
                self._to_load = self._for_play + self._to_load

    def _load_ahead(self, name: str) -> None:
        if name not in sys.modules:
            self._loads += 1
            if self._cramped or self._loads % _LOADS_A_COLLECTION == 0:
                self._make_room(_ROOM_TO_LOAD_MORE)
        __import__(name)
        if not self._to_load:
            self._stack.run("warm up")
            self._tidied_for = None

    def _make_room(self, wanted: int) -> None:
        gc.collect()
        short = self._cramped or gc.mem_free() < wanted
        if short and self._drop_all_but(self._kept + self._for_play):
            gc.collect()

    def _drop_all_but(self, kept: list[str]) -> bool:
        """Whatever still refers to a module keeps it alive, so this is always safe."""
        kept = kept + [type(screen).__module__ for screen in self._stack.screens]
        dropped = False
        for name in list(sys.modules):
            if name not in kept and "." in name and not hasattr(sys.modules[name], "__path__"):
                package, _, module = name.rpartition(".")
                del sys.modules[name]
                delattr(sys.modules[package], module)
                dropped = True
        return dropped
