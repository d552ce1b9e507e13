"""The modes: rows of data for one engine. docs/design.md shows how to add one."""

from micropython import const

from snake.core import LEFT
from snake.core.stage import Stage, Start, ring

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

LEVEL_PERIODS = (400, 320, 250, 200, 160, 130, 105, 85, 65)
DEFAULT_LEVEL = const(4)


class Mode:
    def __init__(
        self,
        name: str,
        *,
        words: str,  # what the list of modes says of it
        stage: Stage,
        cell_px: int,
        pace: "Callable[[int, int], int]",  # milliseconds a step, by level and foods eaten
        food: str = "steady",  # or another of the rules in food.py
        points: int = 1,  # for a normal food
        levels: str = "",  # the setting that picks its level; "level" multiplies the points too
        mazes: str = "",  # the setting that picks its maze
        ranked: bool = True,  # it has a table of scores, and rewind
        instant: bool = False,  # a press steps at once, and a crash leads straight to a new game
        harmless: bool = False,  # a blocked step costs a tail cell instead of the game
        grid: bool = False,  # dots show behind the snake
    ) -> None:
        self.name = name
        self.words = words
        self.stage = stage
        self.cell_px = cell_px
        self.pace = pace
        self.food = food
        self.points = points
        self.levels = levels
        self.mazes = mazes
        self.ranked = ranked
        self.instant = instant
        self.harmless = harmless
        self.grid = grid
        if __debug__:  # a board's bytecode leaves this out, as the PC that built it has checked
            from snake.core.mode_check import check

            check(self)


def _by_level(level: int, eaten: int) -> int:
    return LEVEL_PERIODS[level - 1]


_BOX = Stage(30, 13, Start((4, 6)))

# fmt: off
MODES = (
    Mode("classic", words="levels, mazes", stage=_BOX, cell_px=4,
         pace=_by_level, food="bonuses", levels="level", mazes="maze"),
    Mode("arcade", words="speeds up", stage=Stage(20, 20, Start((10, 10))), cell_px=3,
         pace=lambda level, eaten: max(70, 140 - 3 * eaten), points=10),
    Mode("feast", words="timed food", stage=Stage(30, 13, Start((15, 6))), cell_px=4,
         pace=lambda level, eaten: 10000 // min(50, 15 + eaten), food="batches", grid=True),
    Mode("dash", words="tap to sprint", cell_px=2,
         stage=Stage(30, 30, Start((4, 2)), drawing=ring(30, 30), first_food=(6, 4)),
         pace=lambda level, eaten: 100, instant=True),
    Mode("marathon", words="huge arena", cell_px=2,
         stage=Stage(40, 30, Start((10, 15)), first_food=(25, 8)),
         pace=lambda level, eaten: max(50, 150 - 5 * eaten), points=10),
    Mode("loop", words="wrap and tap", cell_px=3,
         stage=Stage(20, 20, Start((10, 10), length=1), wraps=True),
         pace=lambda level, eaten: 200, instant=True),
    Mode("zen", words="nothing kills", stage=Stage(30, 13, Start((4, 6)), wraps=True), cell_px=4,
         pace=_by_level, levels="speed", harmless=True),
    Mode("junior", words="big and gentle", stage=Stage(20, 7, Start((4, 3)), wraps=True), cell_px=6,
         pace=lambda level, eaten: max(220, 350 - 2 * eaten)),
)
# These two have rules of their own, in adventure.py and duel.py.
ADVENTURE = Mode("adventure", words="24 stages", stage=_BOX, cell_px=4,
                 pace=_by_level, ranked=False)
DUEL = Mode("duel", words="beat a rival", cell_px=4,
            stage=Stage(30, 13, Start((4, 6)), Start((25, 6), heading=LEFT)),
            pace=_by_level, levels="level", mazes="duel maze", ranked=False)
# fmt: on
ALL_MODES = MODES[:1] + (ADVENTURE, DUEL) + MODES[1:]  # as the player is offered them


def mode_named(name: str) -> Mode:
    for mode in ALL_MODES:
        if mode.name == name:
            return mode
    raise KeyError(name)
