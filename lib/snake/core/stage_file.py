"""Reads a stage of the adventure from its text. docs/formats.md describes the file."""

from micropython import const

from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.modes import ADVENTURE
from snake.core.setup import Setup
from snake.core.stage import MAZE_HEIGHT, MAZE_WIDTH, Stage, Start

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from array import array
    from typing import Any

STAGES = const(24)
STAGES_A_WORLD = const(6)

_FLOOR = b",:+@oRrEabcABC"  # the game lays what stands on these


class StageSetup(Setup):
    """The lines above the drawing are `word: value`."""

    def __init__(self, number: int, text: str) -> None:
        """Raise LookupError or ValueError if the text is not a stage's."""
        lines = text.encode().strip().replace(b"\r", b"").split(b"\n")
        pairs = (line.split(b": ", 1) for line in lines[:-MAZE_HEIGHT])
        words = {word: value for word, value in pairs}  # noqa: C416  # a Pico's dict() wants tuples
        super().__init__(ADVENTURE, int(words[b"code"]))
        self.number = number
        self.drawing = b"".join(lines[-MAZE_HEIGHT:])
        if len(self.drawing) != MAZE_WIDTH * MAZE_HEIGHT:
            raise ValueError
        self.name = words[b"name"].decode()
        self.says = words.get(b"says", b"").decode()
        self.level = int(words[b"level"])
        self.foods = int(words[b"foods"])
        self.par = int(words[b"par"])
        self.wraps = words.get(b"edges") == b"wrap"
        self.growth = int(words.get(b"grows", b"0"))  # cells of wall for each meal
        self.rests = int(words.get(b"rests", b"0"))  # the rival sits out one step in this many
        self.sprouts: array[int] | None = None  # the first game works them out for the rest

    def stage(self) -> Stage:
        starts = [self._start(*marks) for marks in (b"@o", b"Rr") if marks[:1] in self.drawing]
        walls = self.drawing.replace(b"*", b"#")
        for mark in _FLOOR:
            walls = walls.replace(bytes([mark]), b".")
        return Stage(MAZE_WIDTH, MAZE_HEIGHT, *starts, wraps=self.wraps, drawing=walls)

    def cells_of(self, mark: bytes) -> list[int]:
        """In reading order."""
        cells, cell = [], self.drawing.find(mark)
        while cell >= 0:
            cells.append(cell)
            cell = self.drawing.find(mark, cell + 1)
        return cells

    def medals(self, steps: int) -> int:
        return 1 + (steps <= self.steps_for(2)) + (steps <= self.steps_for(3))

    def steps_for(self, medals: int) -> int:
        """Return the most that earn two medals, or three."""
        return self.par if medals == 3 else self.par * 3 // 2

    def fields(self) -> "dict[str, Any]":
        return {"mode": self.mode.name, "stage": self.number}

    def _start(self, head_mark: int, body_mark: int) -> Start:
        head = self.drawing.index(bytes([head_mark]))
        tail, neck = self.cells_of(bytes([body_mark]))
        ways = {-MAZE_WIDTH: UP, MAZE_WIDTH: DOWN, -1: LEFT, 1: RIGHT}
        heading = ways[neck - tail if head > neck else tail - neck]
        return Start((head % MAZE_WIDTH, head // MAZE_WIDTH), heading=heading)
