"""The rules of the adventure. docs/rules.md states each in words."""

from array import array

from micropython import const

from snake.core import NO_MOVE
from snake.core.arena import (
    DOOR,
    FREE,
    KEY,
    NORMAL,
    NOWHERE,
    OPEN_EXIT,
    SHUT_EXIT,
    WALL,
    Arena,
    Snake,
)
from snake.core.food import Food
from snake.core.game import OVER, SHORTEST, WON, Game
from snake.games.adventure.stage import Stage

_NEAR = const(2)  # no wall grows, and no rival moves, this close to the player's head
_RIVALS_LONGEST = const(9)
_STRETCH = const(20)  # cells
_DOT = ord(".")


class Adventure(Game):
    """One stage in play.

    All that changes is in the arena or counted by `Game`, so a save needs nothing more.
    """

    setup: Stage
    _rewind_steps = 0

    def __init__(self, setup: Stage) -> None:
        self._keys = [setup.cells_of(bytes([mark])) for mark in b"abc"]
        self._doors = [setup.cells_of(bytes([mark])) for mark in b"ABC"]
        [self.exit] = setup.cells_of(b"E")
        super().__init__(setup)
        self.rival = self.snakes[1] if len(self.snakes) > 1 else None
        self._lair = self.snakes[-1].head
        self.sprouts = setup.sprouts = setup.sprouts or _in_growing_order(self.arena, setup)
        self._grown = 0
        # The cells that change without a snake, and a count that tells a picture when they have.
        self.scenery = self._keys + self._doors + [[self.exit], self.sprouts]
        self.scenery_changes = 0

    def keys_left(self) -> int:
        left = 0
        for cells in self._keys:
            for cell in cells:
                left += self.arena.cells[cell] == KEY
        return left

    def step(self) -> None:
        """The player goes first, then the rival, the walls and the food."""
        snake = self.snake
        snake.aim()
        snake.blocked = snake.would_hit(snake.move)
        self.tape.record(self.steps, snake.move)
        self.steps += 1
        if snake.blocked:
            self.state = OVER
            return
        self._move_player(snake, self.arena.cells[snake.target])
        if snake.head == self.exit:
            self.state = WON
            return
        if self.rival:
            self._move_rival(self.rival)
        if self._grown < len(self.sprouts):
            self._grow_a_wall()
        if self.food.first == NOWHERE:
            self.food.refresh()

    def _new_food(self) -> Food:
        """The scenery comes first, since keys hold some food back."""
        self.arena.put(self.exit, SHUT_EXIT)
        for value, groups in ((KEY, self._keys), (DOOR, self._doors)):
            for cells in groups:
                for cell in cells:
                    self.arena.put(cell, value)
        return _StageFood(self)

    def _move_player(self, snake: Snake, found: int) -> None:
        self._slither(snake)
        if snake.eats:
            self._count_meals(1, 1)
            if self.eaten == self.setup.foods:
                self._change(self.exit, OPEN_EXIT)
        elif found == KEY:
            self._unlock(snake.head)

    def _slither(self, snake: Snake) -> None:
        if snake.eats:
            self.food.eat(snake.target)
        else:
            snake.shed_tail()
        snake.move_head()

    def _unlock(self, key: int) -> None:
        self.scenery_changes += 1
        for letter in range(len(self._keys)):
            if key in self._keys[letter]:
                for door in self._doors[letter]:
                    if self.arena.cells[door] == DOOR:
                        self._change(door, FREE)

    def _move_rival(self, rival: Snake) -> None:
        if self.setup.rests and self.steps % self.setup.rests == 0:
            return
        move = self._chase(rival, self._lair if self.food.first == NOWHERE else self.food.first)
        if move != NO_MOVE:
            rival.move = move
            rival.aim()
            self._slither(rival)
            if rival.length > _RIVALS_LONGEST:
                rival.shed_tail()
        elif rival.length > SHORTEST:
            rival.shed_tail()

    def _chase(self, rival: Snake, goal: int) -> int:
        best, least = NO_MOVE, 0
        for move in range(4):
            cell = self.arena.neighbour(rival.head, move)
            if self._is_out_of_the_way(cell):
                cost = 2 * self._distance(cell, goal) + (move != rival.heading)
                if best == NO_MOVE or cost < least:
                    best = move
                    least = cost
        return best

    def _grow_a_wall(self) -> None:
        """The count is only a bookmark, which finds its place again after a save."""
        while self._grown < min(len(self.sprouts), self.eaten * self.setup.growth):
            cell = self.sprouts[self._grown]
            if self.arena.cells[cell] != WALL:
                if self._is_out_of_the_way(cell):
                    self._change(cell, WALL)
                return
            self._grown += 1

    def _is_out_of_the_way(self, cell: int) -> bool:
        return self.arena.cells[cell] <= NORMAL and self._distance(cell, self.snake.head) > _NEAR

    def _change(self, cell: int, value: int) -> None:
        self.arena.put(cell, value)
        self.scenery_changes += 1

    def _distance(self, one: int, other: int) -> int:
        width = self.arena.width
        return abs(one % width - other % width) + abs(one // width - other // width)


class _StageFood(Food):
    """A stage's food. It lands only where the drawing allows, which keeps it within reach."""

    def __init__(self, game: Adventure) -> None:
        self._game = game
        self._drawing = game.setup.drawing
        super().__init__(game.arena, game.setup)

    def _refill(self) -> None:
        if self._game.eaten < self._game.setup.foods:
            spots = self._drawing.count(b".")
            if not self._game.keys_left():
                spots += self._drawing.count(b":")
            if spots:
                self._lay_from(self._random.below(spots), spots)

    def _lay_from(self, roll: int, spots: int) -> None:
        cell = self._spot(roll)
        for later in range(1, spots + 1):
            if not self._arena.cells[cell]:
                self.first = cell
                self._arena.put(cell, NORMAL)
                return
            cell = self._drawing.find(b"." if self._drawing[cell] == _DOT else b":", cell + 1)
            if cell < 0:
                cell = self._spot((roll + later) % spots)

    def _spot(self, skip: int) -> int:
        """Those marked `.` come first. Counting in C needs no list of them."""
        mark, cell, count = b".", 0, self._drawing.count(b".")
        if skip >= count:
            mark, skip = b":", skip - count
        while (count := self._drawing.count(mark, cell, cell + _STRETCH)) <= skip:
            skip -= count
            cell += _STRETCH
        for _ in range(skip + 1):
            cell = self._drawing.find(mark, cell) + 1
        return cell - 1


def _in_growing_order(arena: Arena, setup: Stage) -> "array[int]":
    """Outwards from the roots, each cell trying up, down, left and right in turn."""
    cells = setup.cells_of(b"*")
    roots, waiting = len(cells), set(setup.cells_of(b"+"))
    for cell in cells:
        for way in range(4):
            beside = Arena.neighbour(arena, cell, way)
            if beside in waiting:
                waiting.remove(beside)
                cells.append(beside)
    return array("H", cells[roots:])
