"""The computer's snake in a duel. docs/bots.md tells how it thinks."""

from struct import pack_into

from micropython import const

from snake.core.arena import NOWHERE
from snake.core.cells import WALL
from snake.core.game import RUNNING, Game
from snake.core.rng import Random
from snake.pilots.loop import Pilot

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator

_WIDTH = const(30)
_CELLS = const(390)
_NEVER = const(255)
_RING = const(127)
_SLICE = const(15)

P = dict(wait=2, own=40, cut=10, slack=3, budget=70, wx=1, wy=1, tgt=1, pull=2, race=0, dy=0)


class Rival(Pilot):
    def __init__(self, game: Game, strength: str, snake: int = 1) -> None:
        super().__init__(game, snake)
        self._other = game.snakes[1 - snake]
        self._move = self.snake.heading
        self._steps = -1
        self._thoughts = self._think_for_ever()
        next(self._thoughts)

    def think(self) -> bool:
        if self._steps != self.game.steps and self.game.state == RUNNING:
            next(self._thoughts)
            return self._steps != self.game.steps
        return False

    def choose(self) -> int:
        while self.think():
            pass
        return self._move

    def _think_for_ever(self) -> "Iterator[None]":
        game, me, other = self.game, self.snake, self._other
        arena = game.arena
        walls = bytes(_NEVER * (value == WALL) for value in arena.cells)
        edges = b"\0" + b"\1" * 28 + b"\2" + (b"\3" + b"\4" * 28 + b"\5") * 11 + b"\6" + b"\7" * 28 + b"\10"
        ways = []
        for edge in range(9):
            cell = edges.find(bytes([edge]))
            ways.append([arena.neighbour(cell, way) - cell for way in range(4) if arena.neighbour(cell, way) != NOWHERE])
        far, opens, grid = bytearray(walls), bytearray(walls), bytearray(walls)
        queue = [0] * (_RING + 1)
        room, reach = [0, 0], [0, 0]
        food = NOWHERE
        while True:
            yield
            steps = game.steps
            if food != game.food.first:
                food = queue[0] = game.food.first
                pack_into("391s", far, 0, walls)
                far[food] = end = 1
                at = 0
                while at < end:
                    cell = queue[at & _RING]
                    depth = min(far[cell] + 1, 254)
                    for way in ways[edges[cell]]:
                        if not far[cell + way]:
                            far[cell + way] = depth
                            queue[end & _RING] = cell + way
                            end += 1
                    at += 1
                    if not at & _SLICE:
                        yield
            pack_into("391s", opens, 0, walls)
            for snake in game.snakes:
                cell = snake.head
                late = snake is other and far[cell] == 2
                for depth in range(snake.length + late, late, -1):
                    opens[cell] = depth
                    cell = arena.behind(cell)
                yield
            x = food % 30
            y = food // 30
            if abs(2 * x - 29) * 13 * P["wx"] > abs(2 * y - 12) * 30 * P["wy"]:
                x += P["wait"] if x < 15 else -P["wait"]
                y += P["dy"] if y < 6 else -P["dy"] if y > 6 else 0
            else:
                y += P["wait"] if y < 6 else -P["wait"]
                x += P["dy"] if x < 15 else -P["dy"]
            best = 1 << 20
            self._move = me.heading
            for move in range(4):
                target = arena.neighbour(me.head, move)
                if opens[target] > 1:
                    continue
                pack_into("391s", grid, 0, opens)
                grid[target] = _NEVER
                queue[0] = other.head
                queue[1] = target
                room[0] = 0
                room[1] = 1
                reach[0] = far[other.head]
                reach[1] = far[target] + 1
                at, middle, end = 0, 1, 2
                turn = 2
                owner = 1 if target == food else -1
                while at < end < P["budget"] and (room[0] < other.length + P["slack"] or room[1] < me.length + P["slack"]):
                    side = turn & 1
                    depth = turn + 1 >> 1
                    first = end
                    nearest = _NEVER
                    while at < middle:
                        cell = queue[at]
                        at += 1
                        for way in ways[edges[cell]]:
                            way += cell
                            if grid[way] <= depth:
                                grid[way] = _NEVER
                                queue[end] = way
                                end += 1
                                if far[way] < nearest:
                                    nearest = far[way]
                    middle = first
                    room[side] += end - first
                    if owner < 0:
                        reach[side] = depth + nearest
                        if nearest == 1:
                            owner = side
                    turn += 1
                    yield
                if owner == 1 or (owner < 0 and reach[1] <= reach[0] + P["race"]):
                    cost = 4 * reach[1]
                else:
                    cost = 100 + 4 * (abs(target % 30 - x) + abs(target // 30 - y)) + P["pull"] * (abs(target % 30 * 2 - 29) + abs(target // 30 * 2 - 12)) // 4
                cost += P["own"] * max(0, me.length + P["slack"] - room[1])
                cost -= P["cut"] * max(0, other.length + P["slack"] - room[0])
                if me.length <= other.length:
                    for way in ways[edges[other.head]]:
                        if other.head + way == target:
                            cost += 300
                if cost < best:
                    best = cost
                    self._move = move
            self._steps = steps
