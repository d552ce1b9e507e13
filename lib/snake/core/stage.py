"""Where a game is played: its size, edges and walls, and how its snakes start."""

from micropython import const

from snake.core import RIGHT, STEP_X, STEP_Y

MAZE_WIDTH = const(30)
MAZE_HEIGHT = const(13)


class Start:
    """A snake lies straight behind its head. Places are (x, y), from (0, 0) at the top left."""

    def __init__(self, head: tuple[int, int], length: int = 3, heading: int = RIGHT) -> None:
        self.head = head
        self.length = length
        self.heading = heading

    def places(self) -> list[tuple[int, int]]:
        """From the tail to the head."""
        x, y = self.head
        step_x, step_y = STEP_X[self.heading], STEP_Y[self.heading]
        return [(x - back * step_x, y - back * step_y) for back in range(self.length - 1, -1, -1)]


class Stage:
    def __init__(
        self,
        width: int,
        height: int,
        *starts: Start,
        wraps: bool = False,
        drawing: bytes = b"",
        first_food: "tuple[int, int] | None" = None,
    ) -> None:
        """`drawing` has a character for each cell in reading order.

        # is wall, . is floor, and a digit that stands twice is a pair of portals.
        """
        self.width = width
        self.height = height
        self.starts = starts
        self.wraps = wraps
        self.drawing = drawing
        self.first_food = first_food


def portals_in(drawing: bytes) -> list[tuple[int, int, int]]:
    """Return each pair's digit and its two cells."""
    marks = ((digit, b"%d" % digit) for digit in range(10 if drawing.strip(b"#.") else 0))
    return [(n, drawing.find(mark), drawing.rfind(mark)) for n, mark in marks if mark in drawing]


def ring(width: int, height: int) -> bytes:
    """Return a drawing whose outer cells are wall."""
    return b"#" * width + (b"#" + b"." * (width - 2) + b"#") * (height - 2) + b"#" * width
