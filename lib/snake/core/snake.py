"""One snake: its two ends, and how they move. Its body is linked inside the arena."""

from snake.core import OPPOSITE
from snake.core.arena import Arena
from snake.core.cells import BLOCKS, EDIBLE, FREE, LEFT_BY, WAY_IN, WAY_OUT, WITH_LUMP, snake_cell
from snake.core.stage import Start


class Snake:
    def __init__(self, arena: Arena, start: Start, side: int = 0) -> None:
        self.arena = arena
        self.side = side
        self._heads = bytes(snake_cell(way, way, side) for way in range(4))  # by direction
        body = [arena.cell_at(place) for place in start.places()]
        for cell in body:
            arena.put(cell, self._heads[start.heading])
        self.head, self.tail, self.length = body[-1], body[0], start.length
        self.heading = start.heading

        # The step in hand, or the last one. A pilot sets `move`, and the game works out the rest.
        self.move = start.heading
        self.target = self.head
        self.eats = 0
        self.blocked = self.sheds_tail = False

    def allows(self, move: int) -> bool:
        return move != OPPOSITE[self.heading] or self.length == 1

    def would_hit(self, move: int) -> bool:
        """The tail does not count, since it is leaving."""
        target = self.arena.neighbour(self.head, move)
        return target != self.tail and BLOCKS[self.arena.cells[target]] > 0

    def body(self) -> list[int]:
        """From the head to the tail."""
        cells = [self.head]
        while len(cells) < self.length:
            cells.append(self.arena.behind(cells[-1]))
        return cells

    def aim(self) -> None:
        self.target = self.arena.neighbour(self.head, self.move)
        self.eats = EDIBLE[self.arena.cells[self.target]]

    def shed_tail(self) -> None:
        way_out = WAY_OUT[self.arena.cells[self.tail]] if self.length > 1 else self.move
        self.arena.put(self.tail, FREE)
        self.tail = self.arena.neighbour(self.tail, way_out)
        self.length -= 1

    def move_head(self) -> None:
        cells, move = self.arena.cells, self.move
        if self.length:
            cells[self.head] = LEFT_BY[move][cells[self.head]]
        self.arena.put(
            self.target, WITH_LUMP[self._heads[move]] if self.eats else self._heads[move]
        )
        self.head = self.target
        self.heading = move
        self.length += 1

    def move_back(self, head_moved: bool, shed_cell: int) -> None:
        """Undo a step. `shed_cell` is the value of the tail cell that left, or FREE if none did."""
        arena = self.arena
        old_tail = arena.behind(self.tail)
        if head_moved:
            old_head = arena.behind(self.head)
            arena.put(self.head, FREE)
            self.head = old_head
            self.length -= 1
        if shed_cell:
            arena.put(old_tail, shed_cell)
            self.tail = old_tail
            self.length += 1
        self.heading = WAY_IN[arena.cells[self.head]]
        arena.cells[self.head] = LEFT_BY[self.heading][arena.cells[self.head]]
