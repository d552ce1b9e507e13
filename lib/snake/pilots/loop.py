"""Real time: the one loop that turns milliseconds into steps, whoever chooses the moves."""

from micropython import const

from snake.core.game import RUNNING, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

# Time is banked in quarters of a millisecond, so that slow motion needs no fractions.
NORMAL_RATE = const(4)
LONGEST_WAIT_MS = const(220)

_MAX_ELAPSED_MS = const(250)
_MAX_STEPS_A_PASS = const(8)


class Pilot:
    def __init__(self, game: Game, snake: int = 0) -> None:
        self.game = game
        self.snake = game.snakes[snake]

    def prepare(self, left_ms: int) -> int:
        """A step is due in this long. Return the milliseconds until it should be asked again."""
        return left_ms

    def delay(self, overdue_ms: int) -> int:
        """A step is due. Return the milliseconds for which to hold it up, or 0 to let it come."""
        return 0

    def choose(self) -> int:
        """Return the move to make now, which the snake must allow."""
        raise NotImplementedError


class Loop:
    """What is left over after a step stays in the bank, so the pace never drifts."""

    def __init__(self, game: Game, pilots: list[Pilot], after_step: "Callable[[], None]") -> None:
        self._game = game
        self._pilots = pilots
        self._after_step = after_step
        self._banked = 0
        self.rate = NORMAL_RATE
        self.held_up_ms = 0

    def advance(self, elapsed: int) -> None:
        """After a stall the game slows down rather than jumps."""
        self._banked += (elapsed if elapsed < _MAX_ELAPSED_MS else _MAX_ELAPSED_MS) * self.rate
        steps = 0
        while self._banked >= self._game.period * NORMAL_RATE and steps < _MAX_STEPS_A_PASS:
            if self._game.state != RUNNING or self._is_held_up():
                return
            self._banked -= self._game.period * NORMAL_RATE
            self._step()
            steps += 1

    def step_now(self) -> None:
        """Make a step out of turn, and count the next period from here."""
        self._banked = self.held_up_ms = 0
        self._step()

    def parts_left(self, parts: int) -> int:
        """Divide the period into equal parts, and return how many have yet to begin."""
        left = parts - 1 - self._banked * parts // (self._game.period * NORMAL_RATE)
        return left if left > 0 else 0

    def wait_for(self, part: int, parts: int) -> int:
        """Return the milliseconds until that many parts of the period have gone by."""
        # Both divisions round up.
        missing = -(-self._game.period * NORMAL_RATE * part // parts) - self._banked
        wait = self.held_up_ms or -(-missing // self.rate)
        return LONGEST_WAIT_MS if wait > LONGEST_WAIT_MS else wait if wait > 0 else 0

    def _is_held_up(self) -> bool:
        overdue_ms = self._banked // NORMAL_RATE - self._game.period
        for pilot in self._pilots:
            self.held_up_ms = pilot.delay(overdue_ms)
            if self.held_up_ms:
                return True
        return False

    def _step(self) -> None:
        for pilot in self._pilots:
            pilot.snake.move = pilot.choose()
        self._game.step()
        self._after_step()
