"""The occupancy bytearray: the one truth about what is where."""

from micropython import const

from snake.core import DOWN, LEFT, OPPOSITE, UP
from snake.core.cells import FREE, WALL, WAY_IN
from snake.core.stage import Stage

# One extra wall cell ends the array, so that looking past a solid edge is an ordinary look-up.
NOWHERE = const(-1)

_FREE, _WALL = bytes([FREE]), bytes([WALL])


class Arena:
    """Cells are numbered in reading order: `y * width + x`."""

    def __init__(self, stage: Stage) -> None:
        self.width = stage.width
        self.size = stage.width * stage.height
        self.wraps = stage.wraps
        self.cells = bytearray(self.size + 1)
        self.cells[NOWHERE] = WALL
        for start in range(0, len(stage.drawing), self.width):  # by rows, which need no large gap
            row = stage.drawing[start : start + self.width].replace(b".", _FREE)
            self.cells[start : start + self.width] = row.replace(b"#", _WALL)
        self.count_free()

    def count_free(self) -> None:
        cells, width = self.cells, self.width
        self.free_in_row = bytearray(
            cells.count(_FREE, start, start + width) for start in range(0, self.size, width)
        )

    def cell_at(self, place: tuple[int, int]) -> int:
        return place[1] * self.width + place[0]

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
        return self.neighbour(cell, OPPOSITE[WAY_IN[self.cells[cell]]])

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
