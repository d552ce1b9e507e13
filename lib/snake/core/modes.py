"""The seven modes, as rows of data for one engine."""

from snake import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

LEVEL_PERIODS = (400, 320, 250, 200, 160, 130, 105, 85, 65)
DEFAULT_LEVEL = const(4)

# Traits that a mode can have.
WRAPS = const(1)  # leaving by one edge enters by the other
RINGED = const(2)  # the outer cells are wall
OPTIONS = const(4)  # the player picks a level, which multiplies points, and a maze
BONUSES = const(8)  # every fifth food brings a timed bonus
BATCHES = const(16)  # food comes in timed batches
INSTANT = const(32)  # a press steps at once, and a crash leads straight to a new game
HARMLESS = const(64)  # a blocked step costs a tail cell instead of the game
GRID = const(128)  # a grid and axes show behind the snake


class Mode:
    def __init__(
        self,
        name: str,
        arena: tuple[int, int],
        cell_px: int,
        head: tuple[int, int],
        period: "Callable[[int, int], int]",
        traits: int = 0,
        points: int = 1,
        length: int = 3,
        first_food: "tuple[int, int] | None" = None,
    ) -> None:
        """`period` gives the milliseconds of a step from the level and the foods eaten."""
        self.name = name
        self.arena = arena
        self.cell_px = cell_px
        self.head = head
        self.period = period
        self.traits = traits
        self.points = points
        self.length = length
        self.first_food = first_food


# fmt: off
MODES = (
    Mode("classic", (30, 13), 4, (4, 6), lambda level, _: LEVEL_PERIODS[level - 1],
         OPTIONS | BONUSES),
    Mode("arcade", (20, 20), 3, (10, 10), lambda _, n: max(70, 140 - 3 * n), points=10),
    Mode("feast", (30, 13), 4, (15, 6), lambda _, n: 10000 // min(50, 15 + n), BATCHES | GRID),
    Mode("dash", (30, 30), 2, (4, 2), lambda _, n: 100, RINGED | INSTANT, first_food=(6, 4)),
    Mode("marathon", (40, 30), 2, (10, 15), lambda _, n: max(50, 150 - 5 * n), points=10,
         first_food=(25, 8)),
    Mode("loop", (20, 20), 3, (10, 10), lambda _, n: 200, WRAPS | INSTANT, length=1),
    Mode("zen", (30, 13), 4, (4, 6), lambda _, n: 200, WRAPS | HARMLESS),
)
# fmt: on


def mode_named(name: str) -> Mode:
    for mode in MODES:
        if mode.name == name:
            return mode
    raise KeyError(name)
