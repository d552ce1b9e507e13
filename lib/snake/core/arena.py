"""The occupancy bytearray: the one truth about what is where."""

from snake import const
from snake.core import DOWN, LEFT, UP

# What a cell can hold. WALL and everything above it blocks.
FREE = const(0)
NORMAL = const(1)
MEDIUM = const(2)
HUGE = const(3)
BONUS = const(4)
WALL = const(5)
# A snake cell is `SNAKE | way_in << 2 | way_out`: the directions in which the head entered and
# left it. That links the body both ways, so it needs no list. LUMP marks where it ate.
LUMP = const(16)
SNAKE = const(32)

# One extra wall cell ends the array, so that looking past a solid edge is an ordinary look-up.
NOWHERE = const(-1)


class Arena:
    """Cells are numbered in reading order: `y * width + x`."""

    def __init__(self, width: int, height: int, wraps: bool) -> None:
        self.width = width
        self.size = width * height
        self.wraps = wraps
        self.cells = bytearray(self.size + 1)
        self.cells[NOWHERE] = WALL
        self.free_in_row = bytearray([width] * height)

    def put(self, cell: int, value: int) -> None:
        if not value:
            if self.cells[cell]:
                self.free_in_row[cell // self.width] += 1
        elif not self.cells[cell]:
            self.free_in_row[cell // self.width] -= 1
        self.cells[cell] = value

    def neighbour(self, cell: int, direction: int) -> int:
        """Return the next cell in a direction, or NOWHERE past a solid edge."""
        width = self.width
        if direction == UP:
            if cell >= width:
                return cell - width
            opposite = cell - width + self.size
        elif direction == DOWN:
            if cell + width < self.size:
                return cell + width
            opposite = cell + width - self.size
        elif direction == LEFT:
            if cell % width:
                return cell - 1
            opposite = cell - 1 + width
        else:
            if (cell + 1) % width:
                return cell + 1
            opposite = cell + 1 - width
        return opposite if self.wraps else NOWHERE

    def behind(self, cell: int) -> int:
        """Return the cell from which the snake entered this one."""
        return self.neighbour(cell, self.cells[cell] >> 2 & 3 ^ 1)

    def free_cell(self, skip: int) -> int:
        """Return the free cell after `skip` others, at a cost of rows plus columns."""
        cell = 0
        for free in self.free_in_row:
            if skip < free:
                break
            skip -= free
            cell += self.width
        cells = self.cells
        while skip >= 0:
            if not cells[cell]:
                skip -= 1
            cell += 1
        return cell - 1
