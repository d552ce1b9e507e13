"""The player as a pilot: a queue of two turns, and a moment's grace before a crash."""

from micropython import const

from snake.core import NO_MOVE, OPPOSITE
from snake.core.game import Game
from snake.pilots.loop import Pilot

# What becomes of a press.
DROPPED = const(0)
QUEUED = const(1)
AT_ONCE = const(2)

_GRACE_MS = const(80)


class ButtonPilot(Pilot):
    """Lasts from a start to a pause."""

    def __init__(self, game: Game, grace: bool = True, snake: int = 0) -> None:
        super().__init__(game, snake)
        self._grace = grace
        self._first = self._second = NO_MOVE
        self._in_grace = False

    def press(self, direction: int) -> int:
        snake, instant = self.snake, self.game.mode.instant
        if instant or self._in_grace:
            if not snake.allows(direction) or (not instant and snake.would_hit(direction)):
                return DROPPED
            self._first = direction
            return AT_ONCE
        last = snake.heading if self._first == NO_MOVE else self._first
        if direction == last or direction == OPPOSITE[last] or self._second != NO_MOVE:
            return DROPPED
        if self._first == NO_MOVE:
            self._first = direction
        else:
            self._second = direction
        return QUEUED

    def facing(self) -> int:
        """Return the heading after the turns that wait. In the grace, those are to be replaced."""
        if self._in_grace or self._first == NO_MOVE:
            return self.snake.heading
        return self._first if self._second == NO_MOVE else self._second

    def fix_next_move(self) -> int:
        """Return the next step's move. Presses from now on are for the step after."""
        if self._first == NO_MOVE:
            self._first = self.snake.heading
        return self._first

    def delay(self, overdue_ms: int) -> int:
        move = self.snake.heading if self._first == NO_MOVE else self._first
        if not (self._grace and self.snake.would_hit(move)):
            return 0
        self._second = NO_MOVE
        self._in_grace = overdue_ms < _GRACE_MS and not self.game.mode.harmless
        return _GRACE_MS - overdue_ms if self._in_grace else 0

    def choose(self) -> int:
        move = self.snake.heading if self._first == NO_MOVE else self._first
        self._first = self._second
        self._second = NO_MOVE
        self._in_grace = False
        return move
