"""The computer's snake in a duel. docs/bots.md tells how it thinks.

Its generators are made once and never end, so that thinking in slices allocates nothing. Each
yields True after a slice of its job, and False when the job is done.
"""

from struct import pack_into

from micropython import const

from snake.core.arena import NOWHERE, WALL, Snake
from snake.core.food import Random
from snake.core.game import RUNNING, Game
from snake.play.pilots import Pilot

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

# The percentages of spells that it spends wandering, and not checking for room; and the distance
# that it keeps from the other's head, since a snake that comes close traps people by accident.
_HABITS = {"easy": (35, 90, 9), "normal": (30, 10, 4), "hard": (0, 0, 0)}
_SPELL = const(5)  # steps

_WIDTH = const(30)
_NEVER = const(255)
_GRID = "391s"  # packing copies a grid, where a slice would allocate
_RING = const(127)  # the queue's last index, and its mask
_MAP_SLICE = const(32)  # cells
_FLOOD_SLICE = const(22)  # cells and waves
_MOST_CELLS = const(56)  # in one flood
_SPARE_ROOM = const(6)
_PROMISE = const(2)  # cells that are likely to lie beyond each at a flood's front

# What a move costs.
_STEP = const(4)
_SHYNESS = const(6)
_LOST_RACE = const(100)
_HEAD_ON = const(300)
_CRAMPED = const(40)  # for each cell of room that it lacks
_CUTTING_OFF = const(10)  # taken off for each that the other lacks

# Cells that touch the same edges have their neighbours at the same offsets.
_EDGES = b"\0" + b"\1" * 28 + b"\2" + (b"\3" + b"\4" * 28 + b"\5") * 11
_EDGES += b"\6" + b"\7" * 28 + b"\10"


class Rival(Pilot):
    """A pilot that weighs each move by the race for the food, and by the room that it leaves."""

    def __init__(self, game: Game, strength: str, snake: int = 1) -> None:
        """Its first thought allocates, so call `choose` before play begins."""
        super().__init__(game, snake)
        arena = game.arena
        self._other = game.snakes[1 - snake]
        self._hunts = strength == "hard"
        self._offsets = []
        for edges in range(9):
            cell = _EDGES.find(bytes([edges]))
            beside = [arena.neighbour(cell, way) for way in range(4)]
            self._offsets.append([each - cell for each in beside if each != NOWHERE])
        self._walls = bytes(_NEVER if value == WALL else 0 for value in arena.cells)
        self._far = bytearray(self._walls)  # 1 at the food, and 1 more for each step from it
        self._opens = bytearray(self._walls)  # the step from now at which a cell can be entered
        self._queue = [0] * (_RING + 1)
        # What a flood finds, for the other snake and then for this one.
        self._lacks = [0, 0]  # cells of room
        self._reach = [0, 0]  # as `_far`, but going round the bodies nearby
        self._steps = self._move = -1
        self._thoughts = self._weigh(*_HABITS[strength])

    def think(self) -> bool:
        """Do one slice of thought about the next move, and return whether more remains."""
        if self._steps == self.game.steps or self.game.state != RUNNING:
            return False
        next(self._thoughts)
        return self._steps != self.game.steps

    def choose(self) -> int:
        while self.think():
            pass
        return self._move

    def _weigh(self, wandering: int, careless: int, distance_kept: int) -> "Iterator[bool]":
        """Find the cheapest move."""
        game, snake, other = self.game, self.snake, self._other
        mapping, flooding, dice = self._map(), self._flood(), Random(0)
        food = NOWHERE
        while True:
            steps = game.steps
            if food != game.food.first:
                food = game.food.first
                while next(mapping):
                    yield True
            pack_into(_GRID, self._opens, 0, self._walls)
            self._time_body(snake, 0)
            # The dice depend only on the spell and the code, so a saved round goes on the same.
            dice.high, dice.low = steps // _SPELL + 1, game.setup.code & 0xFFFF
            dice.below(1)
            whim = dice.below(4)
            lead = snake.length - other.length  # it slackens when ahead, and tries when behind
            wanders = dice.below(1000) < wandering * (10 + lead) and self._far[snake.head] > 3
            room = 0 if dice.below(100) < careless else snake.length + _SPARE_ROOM
            yield True
            self._time_body(other, self._far[other.head] == 2)  # a meal would keep its tail
            least, self._move = 1 << 20, snake.heading
            for move in range(4):
                target = game.arena.neighbour(snake.head, move)
                if self._opens[target] > 1:
                    continue
                yield True
                self._queue[0], self._queue[1] = other.head, target
                self._lacks[0], self._lacks[1] = (other.length + _SPARE_ROOM) * self._hunts, room
                while next(flooding):
                    yield True
                cost = _STEP * (move != whim) if wanders else self._cost_of_race(target)
                cost += _CRAMPED * self._lacks[1] - _CUTTING_OFF * self._lacks[0]
                if distance_kept:
                    cost -= _SHYNESS * min(distance_kept, _apart(target, other.head))
                # A winding body walls the other in. A straight one is easier to play against.
                cost += (move == snake.heading) == self._hunts
                if target - other.head in self._offsets[_EDGES[other.head]]:  # heads may meet
                    cost += _HEAD_ON * (lead <= 0)
                if cost < least:
                    least, self._move = cost, move
            self._steps = steps
            yield False

    def _time_body(self, snake: Snake, late: int) -> None:
        cell = snake.head
        for steps in range(snake.length, 0, -1):
            self._opens[cell] = steps + late
            cell = snake.arena.behind(cell)

    def _cost_of_race(self, target: int) -> int:
        if self._hunts and self._reach[1] > self._reach[0]:
            return _LOST_RACE + _STEP * self._far[target] + _outwards(target, self.game.food.first)
        return _STEP * self._reach[1]

    def _map(self) -> "Iterator[bool]":
        """Count the steps to the food round walls alone, which holds until it is eaten."""
        far, queue = self._far, self._queue
        offsets, edges = self._offsets, _EDGES
        while True:
            pack_into(_GRID, far, 0, self._walls)
            queue[0] = self.game.food.first
            far[queue[0]] = end = steps = 1
            at = wave_end = 0
            while at < end:
                slice_end = at + _MAP_SLICE
                while at < end and at < slice_end:
                    if at == wave_end:
                        wave_end = end
                        steps += steps < _NEVER
                    cell = queue[at & _RING]
                    for offset in offsets[edges[cell]]:
                        if not far[cell + offset]:
                            far[cell + offset] = steps
                            queue[end & _RING] = cell + offset
                            end += 1
                    at += 1
                yield True
            yield False

    def _flood(self) -> "Iterator[bool]":
        """Spread by turns from the queue's first two cells, until each side has what it lacks.

        A cell is room for whoever gets there first, provided that any body has left it by then.
        """
        far, queue, lacks, reach = self._far, self._queue, self._lacks, self._reach
        offsets, edges = self._offsets, _EDGES
        opens, unfound = bytearray(self._walls), [0, 0]
        while True:
            pack_into(_GRID, opens, 0, self._opens)
            opens[queue[1]] = _NEVER
            unfound[0], unfound[1] = lacks
            reach[0], reach[1] = far[queue[0]], far[queue[1]] + 1
            fed = reach[1] == 2
            at = work = 0
            wave_end = 1
            end = turn = 2
            while at < end < _MOST_CELLS and (lacks[0] or lacks[1]):
                side, steps = turn & 1, turn + 1 >> 1
                start, nearest = end, _NEVER
                while at < wave_end:
                    if work >= _FLOOD_SLICE:
                        work = 0
                        yield True
                    cell = queue[at]
                    for offset in offsets[edges[cell]]:
                        if opens[cell + offset] <= steps:
                            beside = queue[end] = cell + offset
                            opens[beside] = _NEVER
                            end += 1
                            if far[beside] < nearest:
                                nearest = far[beside]
                    at += 1
                    work += 1
                wave_end = start
                unfound[side] -= end - start
                lacks[side] = max(0, unfound[side] - _PROMISE * (end - start))
                if not fed:
                    reach[side] = steps + nearest
                    fed = nearest == 1
                    if fed and self._hunts:
                        reach[1 - side] = _NEVER
                turn += 1
                work += 1
            yield False


def _apart(one: int, other: int) -> int:
    return abs(one % _WIDTH - other % _WIDTH) + abs(one // _WIDTH - other // _WIDTH)


def _outwards(cell: int, food: int) -> int:
    """The next food is likeliest to be ours from beside this one, on its side with more arena."""
    x, y = cell % _WIDTH * 2 - 29, cell // _WIDTH * 2 - 12  # half cells from the middle
    food_x, food_y = food % _WIDTH * 2 - 29, food // _WIDTH * 2 - 12
    if abs(food_x) * 13 > abs(food_y) * _WIDTH:
        outside = (x - food_x) * food_x >= 0
    else:
        outside = (y - food_y) * food_y >= 0
    return (abs(x) + abs(y)) // 2 + 2 * _STEP * outside
