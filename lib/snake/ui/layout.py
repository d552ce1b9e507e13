"""Where things go on the screen."""

from micropython import const

from snake.core.modes import Mode

_WIDE_CELL_PX = const(4)
# By cell size. No cell of 4 or 2 straddles two of the panel's pages, and those of 6 are all blue.
_CORNERS = {6: (3, 19), 4: (3, 8), 3: (1, 2), 2: (2, 2)}


class Layout:
    """A wide arena has the score line above it, and a square one has a panel beside it."""

    def __init__(self, mode: Mode) -> None:
        self.cell_px = mode.cell_px
        self.columns = mode.stage.width
        self.wide = mode.cell_px >= _WIDE_CELL_PX
        self.left, self.top = _CORNERS[mode.cell_px]
        self.width = mode.stage.width * mode.cell_px
        self.height = mode.stage.height * mode.cell_px

    def x(self, cell: int) -> int:
        return self.left + cell % self.columns * self.cell_px

    def y(self, cell: int) -> int:
        return self.top + cell // self.columns * self.cell_px
