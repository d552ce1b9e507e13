"""Uses the time between presses to load code, collect garbage and drop what is not needed.

MicroPython keeps code in the heap, and never moves anything there. Collecting before each load
packs the code together, which leaves the free part in one piece.
"""

import gc
import sys

from micropython import const

from snake.shell.input import filled_hints
from snake.shell.stack import Stack

# What a game needs, each after those that it imports, so that no load holds a press up long.
_FOR_PLAY = """
core.cells core.arena core.mazes core.setup core.rng core.food core.snake core.rewind core.game
core.games pilots.loop ui.layout ui.sprites ui.slide ui.field ui.hud ui.view storage.replay
storage.keeper shell.session screens.flow
"""
# What all but a stage or a duel need too.
_FOR_THE_REST = "ui.large storage.scores storage.score_keeper storage.mazes"
# What a press on these screens may need. A board with room loads it while they are looked at.
_LEADS_TO = {
    "Title": "screens.main_menu screens.modes screens.ready screens.running screens.paused",
    "StageMap": "core.adventure ui.stage_view screens.ready screens.running",
    "Rivals": "pilots.rival ui.duel_hud screens.ready screens.running",
    "EditorStart": "screens.editor screens.editor_tools",
    "Editor": "screens.editor_tools screens.editor_try screens.editor_name",
}
_USED_IN_PASSING = """
wiring_file owned choosing search panel_finder first_release mode_check maze_file snapshot
font large_font
"""
_ROOM_TO_LOAD_MORE = const(50_000)  # four more loads and a game must leave _SHORT_OF_ROOM
_SHORT_OF_ROOM = const(30_000)
_ROOM_FOR_A_SCREEN = const(5000)
_GARBAGE_WHEN_CRAMPED = const(5000)
_GARBAGE_WITH_ROOM = const(25_000)  # or one press that loads much would scatter it everywhere
_LOADS_A_COLLECTION = const(4)


class Memory:
    def __init__(self, stack: Stack, cramped: bool) -> None:
        """A `cramped` board has room for hardly more than the open screens."""
        self._stack = stack
        self._kept = [name for name in sys.modules if ".screens." not in name]
        self._for_play: list[str] = []  # those that are loaded
        self._to_load = _in_snake(_FOR_PLAY)
        self._needed = len(self._to_load)  # the rest are loaded only as far as there is room
        if not cramped:
            self._to_load += _in_snake(_FOR_THE_REST + " core.snapshot")
            self._to_load += [row[1].rpartition(".")[0] for row in stack.table]
        self._wanted: list[str] = []  # by the screen that is open
        self._tidied_for = -1  # a count of the stack's changes
        self._was_in_set_up = False
        self._cramped = cramped
        self.collect_often(True)
        if cramped:
            stack.shell.make_room = lambda: self._make_room(False, between_games=True)

    def collect_often(self, often: bool) -> None:
        """That keeps what lasts at the bottom of the heap, but would stall play or set-up.

        Even play counts towards it, with the frames that it borrows and gives back.
        """
        garbage = _GARBAGE_WHEN_CRAMPED if self._cramped else _GARBAGE_WITH_ROOM
        gc.threshold(garbage if often else -1)

    def tidy(self, in_set_up: bool = False) -> bool:
        """Do one chore. Return whether there are more.

        Set-up polls its pins, so it would miss a tap during a load or between collections.
        """
        changed = self._stack.changes != self._tidied_for or in_set_up != self._was_in_set_up
        if self._to_load and not (in_set_up or (changed and self._cramped)):
            self._load_ahead(self._to_load.pop(0))
        elif changed:
            self._tidied_for, self._was_in_set_up = self._stack.changes, in_set_up
            self._wanted = self._leads_to()
            self._make_room(in_set_up)  # now, rather than in the middle of a press
        elif self._wanted:
            __import__(self._wanted.pop(0))
        return bool(self._to_load or self._wanted) and not in_set_up

    def _load_ahead(self, name: str) -> None:
        if self._needed == 1:
            self._drop(_used_in_passing())
        if self._cramped or len(self._to_load) % _LOADS_A_COLLECTION == 0:
            gc.collect()
            if self._needed <= 0 and gc.mem_free() < _ROOM_TO_LOAD_MORE:
                self._to_load = []
        module = __import__(name, None, None, ["_"])
        if self._needed > 0:
            self._for_play.append(module.__name__)  # which, unlike `name`, is in the heap anyway
        self._needed -= 1
        if not self._to_load:
            self._stack.run("warm up")
            self._tidied_for = -1

    def _make_room(self, in_set_up: bool, between_games: bool = False) -> None:
        in_a_game = between_games or any(hasattr(each, "game") for each in self._stack.screens)
        tape = self._stack.shell.tape
        if not in_a_game:
            tape.owner = None  # or the last game and its code would stay
        if self._cramped:
            if not in_a_game:
                tape.shorten()
            if in_set_up and not in_a_game:  # it takes the room of play, which comes back after
                self._for_play, self._to_load = [], _in_snake(_FOR_PLAY)
                self._needed = len(self._to_load)
        else:
            gc.collect()
            # The next game takes the tape's room back, or has it for code of its own.
            promised = _ROOM_FOR_A_SCREEN * len(self._wanted) + tape.given_back() * (not in_a_game)
            if gc.mem_free() - promised >= _SHORT_OF_ROOM:
                return
        filled_hints.clear()
        self._stack.shell.files.store.forget_listing()  # type: ignore[attr-defined]
        kept = self._kept + self._for_play + ["snake.ui.large"]
        if not in_set_up:  # a quick press has loaded them already, and they would come twice
            kept += self._to_load
        if "StageMap" in [type(each).__name__ for each in self._stack.screens]:
            kept.append("snake.core.stage_file")  # as would this, with the stage that it has read
        spare = [name for name in sys.modules if name not in kept]
        if in_a_game:  # its next round or try would load a second copy of what is still in use
            passing = (".screens.", "handheld.") + (".shell.",) * between_games
            spare = [name for name in spare if any(part in name for part in passing)]
        session = getattr(self._stack.top, "session", None)
        if session and session.view:  # one press may set it moving
            spare = [name for name in spare if not name.endswith(".running")]
        if session and not session.game.mode.ranked:
            spare += _in_snake(_FOR_THE_REST)
        self._drop(spare + _used_in_passing())
        self._wanted = self._leads_to()
        gc.collect()

    def _leads_to(self) -> list[str]:
        names = _in_snake(_LEADS_TO.get(type(self._stack.top).__name__, ""))
        return [name for name in names if name not in sys.modules and not self._cramped]

    def _drop(self, names: list[str]) -> None:
        """Whatever still refers to a module keeps it alive, so this is always safe."""
        in_use = [type(screen).__module__ for screen in self._stack.screens]
        for name in names:
            if name in sys.modules and name not in in_use:
                package, _, module = name.rpartition(".")
                if package and not hasattr(sys.modules[name], "__path__"):
                    del sys.modules[name]
                    delattr(sys.modules[package], module)


def _in_snake(names: str) -> list[str]:
    return ["snake." + name for name in names.split()]


def _used_in_passing() -> list[str]:
    """On a Pico, bytes split many times faster than a str does."""
    passing = _USED_IN_PASSING.encode().split()
    return [
        name
        for name in sys.modules
        if name.endswith("_art") or name.encode().rpartition(b".")[2] in passing
    ]
