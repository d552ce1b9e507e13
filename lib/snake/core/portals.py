"""An arena with portals. Loaded only for a drawing that has them."""

from snake.core.arena import Arena
from snake.core.cells import PORTAL
from snake.core.stage import Stage, portals_in


class PortalArena(Arena):
    """Nothing ever stands on a portal: a snake that goes into one comes out past its twin.

    That works the same backwards, so a body that lies through a portal needs no other link.
    """

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.twins: dict[int, int] = {}
        for digit, one, other in portals_in(stage.drawing):
            self.cells[one] = self.cells[other] = PORTAL + digit
            self.twins[one], self.twins[other] = other, one

    def neighbour(self, cell: int, direction: int) -> int:
        cell = Arena.neighbour(self, cell, direction)
        while cell in self.twins:
            cell = Arena.neighbour(self, self.twins[cell], direction)
        return cell
