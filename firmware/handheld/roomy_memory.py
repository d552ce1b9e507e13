"""On a board with room, code is loaded before a press needs it, and stays until room is short.

Then all of it goes, since dropping a part would leave only small gaps.
"""

import gc
import sys

from micropython import const

from handheld.memory import Memory
from handheld.modules import drop
from handheld.wanted import wanted
from snake.shell.shell import ROOM_FOR_A_GAME, ROOM_FOR_A_SCREEN
from snake.shell.stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_GAPS = const(7000)  # this much of what is free is in pieces too small to use
_SHORT_OF_ROOM = _GAPS + ROOM_FOR_A_GAME
_ROOM_TO_SPARE = const(37_000)  # so that few presses need a collection
_MODULE_BYTES = const(1700)
_PIECE_WORDS = const(320)  # what a file or the largest arena takes
_MOST_PLUGS = const(500)  # of 16 bytes each


class RoomyMemory(Memory):
    _roomy = True

    def __init__(self, stack: Stack, tight: bool = False) -> None:
        super().__init__(stack, tight)
        self._for_play.insert(0, "handheld.names")
        self._likely: list[str] = []
        self._others: list[str] = []
        self._warm_for: object = None
        self._free = _ROOM_TO_SPARE  # at the last collection, less what has been promised since

    def _plan(self, may_load: bool) -> "Iterator[None]":
        if may_load and self._for_play:
            yield from self._load_for_play()
            drop(["handheld.names"])
        try:
            yield from self._load_ahead(may_load and not hasattr(self._stack.top, "loop"))
        except MemoryError:  # too little is left, or no large piece; a press can load for itself
            self._drop_unused(self._in_a_game())
            self._collect()

    def _load_ahead(self, may_load: bool) -> "Iterator[None]":
        """A load would stall a snake that moves, so then this only makes sure of room."""
        before, self._likely = self._others, []
        if may_load:
            self._likely, self._others = wanted(self._stack)
            yield
        self._collect()
        yield
        another_kind_of_game = before and before != self._others
        if another_kind_of_game or self._free - self._still_to_load() < _SHORT_OF_ROOM:
            self._drop_unused(self._in_a_game())
            yield
            self._collect()
            yield
        if may_load:
            self._warm_up()  # first, so that code fills the gaps between the sprites
            yield
            yield from self._load(self._likely, _SHORT_OF_ROOM + 2 * _MODULE_BYTES)
            yield from self._load(self._others, _ROOM_TO_SPARE)
        if self.litter:
            self._collect()
        if self._free < _GAPS:
            raise MemoryError

    def _warm_up(self) -> None:
        chosen = [self._stack.shell.settings[name] for name in ("mode", "maze", "duel maze")]
        if self._in_a_game():  # which may have other sprites
            self._warm_for = None
        elif self._warm_for != chosen:
            self._stack.run("warm up")
            self._warm_for, self.litter = chosen, 2

    def _load(self, names: list[str], room: int) -> "Iterator[None]":
        for name in names:
            if name not in sys.modules and self.litter > 1:
                self._collect()
                yield
            if name not in sys.modules and self._free >= room:
                __import__(name, None, None, ["_"])
                self._free -= _MODULE_BYTES
                self.litter += 1
                yield

    def _still_to_load(self) -> int:
        return _MODULE_BYTES * len({name for name in self._likely if name not in sys.modules})

    def _collect(self) -> None:
        super()._collect()
        self._free = gc.mem_free() if _has_large_pieces() else 0
        # Half of what is spare plugs the lowest gaps, or every search for room would pass them all.
        for _ in range(min(_MOST_PLUGS, (self._free - _SHORT_OF_ROOM) // 32)):
            object()

    def _make_room(self, needed: int) -> None:
        """A press that came before its code did needs room for that too."""
        planned = self._planned_for == self._stack.changes
        spare = self._free - (self._still_to_load() if planned else ROOM_FOR_A_SCREEN)
        if spare - needed < _GAPS or not _has_large_pieces():
            self._drop_unused(True)
            super()._collect()  # with no plugs, so that this press's code goes in the gaps
            self._free = gc.mem_free()
        self._free -= needed

    def _drop_unused(self, in_a_game: bool) -> None:
        if not (self._for_play or self._in_a_game()):
            from snake.ui.sprites import last_sprites

            last_sprites.clear()  # those that were made during a press lie scattered
            self._warm_for = None
        super()._drop_unused(in_a_game)


def _has_large_pieces() -> bool:
    pieces = []
    try:
        for _ in range(4):
            pieces.append([None] * _PIECE_WORDS)
        return True
    except MemoryError:
        return False
    finally:
        for piece in pieces:
            piece.clear()  # which gives its room back with no collection
