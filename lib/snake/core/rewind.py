"""The last steps of a game in full, so that undoing one costs the same at any point."""

from micropython import const

from snake.core.cells import FREE
from snake.core.food import RECORD_SIZE, Food
from snake.core.snake import Snake

REWIND_STEPS = const(64)

# These share a byte for each step.
_MOVE = const(3)
_HEAD_MOVED = const(4)
_FOOD_CHANGED = const(8)


class History:
    """Four rings, in which a step has the slot `step % REWIND_STEPS`."""

    def __init__(self, snake: Snake, food: Food, slots: int) -> None:
        """A game that never notes a step needs no `slots`. Any other needs REWIND_STEPS."""
        self._snake = snake
        self._food = food
        self._moves = bytearray(slots)
        self._tails = bytearray(slots)  # the value of the tail cell that left
        self._points = bytearray(slots)
        self._foods = bytearray(slots * RECORD_SIZE)  # as they were before they changed
        self.rings = (self._moves, self._tails, self._points, self._foods)
        self.depth = 0  # how many steps can be taken back

    def note_step(self, step: int) -> None:
        """Call this once the step is resolved, and before anything moves."""
        snake, slot = self._snake, step % REWIND_STEPS
        self._moves[slot] = snake.move if snake.blocked else snake.move | _HEAD_MOVED
        self._tails[slot] = snake.arena.cells[snake.tail] if snake.sheds_tail else FREE
        self._points[slot] = 0
        if self.depth < REWIND_STEPS:
            self.depth += 1

    def note_food(self, step: int) -> None:
        """Call this before any food is eaten or goes."""
        self._moves[step % REWIND_STEPS] |= _FOOD_CHANGED
        self._food.pack(self._foods, step % REWIND_STEPS * RECORD_SIZE)

    def note_points(self, step: int, points: int) -> None:
        self._points[step % REWIND_STEPS] = points

    def move_at(self, step: int) -> int:
        return self._moves[step % REWIND_STEPS] & _MOVE

    def take_back(self, step: int, food_aged_by: int) -> int:
        """Put snake and food back as they were before the last step. Return what it scored."""
        food, slot = self._food, step % REWIND_STEPS
        food_changed = self._moves[slot] & _FOOD_CHANGED
        if food_changed:
            food.lift()
        elif food.expiry:
            food.age -= food_aged_by
        self._snake.move_back(self._moves[slot] & _HEAD_MOVED > 0, self._tails[slot])
        if food_changed:
            food.unpack(self._foods, slot * RECORD_SIZE)
        self.depth -= 1
        return self._points[slot]
