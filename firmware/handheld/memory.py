"""Uses the time between presses to collect garbage, and to drop the code that is not in use.

MicroPython keeps code in the heap, and never moves anything there. So code is loaded just after
a collection, which packs it together. This is all that a cramped board has room for.
"""

import gc
import sys

from micropython import const

from handheld.modules import drop, in_snake, unused_by
from snake.shell.input import filled_hints
from snake.shell.stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

# Every board keeps these. Each comes after those that it imports, so that no load is long.
_FOR_PLAY = """
core.cells core.arena core.mazes core.setup core.rng core.food core.snake core.rewind core.game
core.games pilots.loop ui.layout ui.sprites ui.slide ui.field ui.hud ui.view storage.replay
storage.keeper shell.session screens.flow
"""
_FOR_A_QUICK_START = "shell.steering screens.ready screens.running"
# A board that is not tight keeps these too, except in a stage or a duel.
_FOR_THE_MENUS = "ui.large screens.title screens.main_menu shell.choice screens.modes"
# Some games load these as they begin, and hold on to them until they end.
_PARTS_OF_A_GAME = """
core.adventure core.duel core.portals pilots.rival pilots.ghost ui.stage_view ui.duel_hud
ui.race_hud ui.shadow ui.tiny_field storage.progress storage.score_keeper shell.turning
storage.duel_keeper shell.two_seats shell.cable_match
"""
_ONLY_FOR_STARTING = b"wiring_file owned choosing search panel_finder first_release mode_check font"
_AFTER_A_GAME = ("Title", "MainMenu", "StageMap", "Rivals", "Editor")  # none leads back to it
_MOST_GARBAGE = const(12_000)
_MOST_GARBAGE_WHEN_TIGHT = const(5000)


class Memory:
    _roomy = False

    def __init__(self, stack: Stack, tight: bool = False) -> None:
        """A `tight` board has less room than any has with nothing else running."""
        passing = _ONLY_FOR_STARTING.split() + [b"logo"] * (not self._roomy)
        drop([name for name in sys.modules if name.encode().rpartition(b".")[2] in passing])
        self._stack = stack
        self._kept = [name for name in sys.modules if ".screens." not in name]
        self._for_menus = in_snake("ui.large" if tight or self._roomy else _FOR_THE_MENUS)
        self._for_play = in_snake(_FOR_PLAY + _FOR_A_QUICK_START * (not tight))  # yet to be loaded
        self._for_play += self._for_menus * (not tight)
        self._most_garbage = _MOST_GARBAGE_WHEN_TIGHT if tight else _MOST_GARBAGE
        self._chores: Iterator[None] = iter(())
        self._planned_for = -1  # a count of the stack's changes
        self.litter = 0  # presses and loads since the last collection
        stack.shell.make_room = self._make_room

    def collect_often(self, often: bool) -> None:
        """That keeps what lasts at the bottom of the heap, but would stall play or set-up.

        Even play counts towards it, with the frames that it borrows and gives back.
        """
        gc.threshold(self._most_garbage if often and not self._roomy else -1)

    def tidy(self, in_set_up: bool = False) -> bool:
        """Do one chore. Return whether there may be more.

        Set-up polls its pins, so it would miss a tap during a load.
        """
        if self._planned_for != self._stack.changes:
            self._planned_for = self._stack.changes
            if type(self._stack.screens[0]).__name__ in _AFTER_A_GAME and not self._in_a_game():
                self._stack.shell.tape.let_go()
            self._chores = self._plan(may_load=not in_set_up)
        for _ in self._chores:
            return True
        if self.litter:  # now, rather than in the middle of a press
            self._collect()
        return False

    def _plan(self, may_load: bool) -> "Iterator[None]":
        """The chores for a screen that has just opened. Each `yield` lets a press in."""
        self._drop_unused(self._in_a_game())
        self._collect()
        if may_load:
            yield from self._load_for_play()

    def _load_for_play(self) -> "Iterator[None]":
        while self._for_play:
            if self.litter > self._roomy:
                self._collect()
                yield
            module = __import__(self._for_play.pop(0), None, None, ["_"])
            if module.__name__ not in self._for_menus:
                self._kept.append(module.__name__)  # a str that the heap has anyway
            self.litter += 1
            yield

    def _collect(self) -> None:
        gc.collect()
        self.litter = 0

    def _make_room(self, needed: int) -> None:
        """In the middle of a press, which may be between two games."""
        before = len(sys.modules)
        self._drop_unused(True)
        if len(sys.modules) < before:
            self._collect()

    def _in_a_game(self) -> bool:
        return any(hasattr(screen, "game") for screen in self._stack.screens)

    def _drop_unused(self, in_a_game: bool) -> None:
        """Whatever is in use must stay known, or a second copy of it would be loaded."""
        shell, session = self._stack.shell, getattr(self._stack.top, "session", None)
        used = [type(screen).__module__ for screen in self._stack.screens] + self._for_play
        used += in_snake(_PARTS_OF_A_GAME * in_a_game + "shell.taps_and_holds")
        if session and session.view:  # one press may set it moving
            used.append("snake.screens.running")
        if self._roomy or not session or session.game.mode.ranked:
            used += self._for_menus
        filled_hints.clear()
        shell.files.store.forget_listing()  # type: ignore[attr-defined]
        drop(unused_by(used, self._kept))
