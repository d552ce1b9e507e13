"""Who chooses a snake's moves, and the one loop that turns milliseconds into steps."""

from micropython import const

from snake.core import NO_MOVE, OPPOSITE
from snake.core.game import RUNNING, Game

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.core.game import Tape
    from snake.storage.saves import StoredTape

    Moves = Tape | StoredTape

# Time is banked in quarters of a millisecond, so that slow motion needs no fractions.
NORMAL_RATE = const(4)
_LONGEST_WAIT_MS = const(220)

_MAX_ELAPSED_MS = const(250)
_MAX_STEPS_A_PASS = const(8)

# What becomes of a press.
DROPPED = const(0)
QUEUED = const(1)
AT_ONCE = const(2)

_GRACE_MS = const(80)


class Pilot:
    """Whoever chooses the moves of one snake."""

    def __init__(self, game: Game, snake: int = 0) -> None:
        self.game = game
        self.snake = game.snakes[snake]

    def delay(self, overdue_ms: int) -> int:
        """A step is due. Return the milliseconds for which to hold it up, or 0 to let it come."""
        return 0

    def choose(self) -> int:
        """Return the move to make now, which the snake must allow."""
        raise NotImplementedError


class Loop:
    """The clock of a game. Time goes into a bank, and each step takes one period out of it.

    What is left over stays in the bank, so the pace never drifts.
    """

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
        if wait > _LONGEST_WAIT_MS:
            return _LONGEST_WAIT_MS
        return wait if wait > 0 else 0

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


class ButtonPilot(Pilot):
    """The player as a pilot: a queue of two turns, and a moment's grace before a crash."""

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


class TapePilot(Pilot):
    """A pilot that makes the moves of a game that was played before."""

    def __init__(self, game: Game, tape: "Moves", steps: int) -> None:
        super().__init__(game)
        self.tape = tape
        self.steps = steps  # how many moves the tape holds

    def delay(self, overdue_ms: int) -> int:
        return 0 if self.game.steps < self.steps else _LONGEST_WAIT_MS

    def choose(self) -> int:
        return self.tape.move_at(self.game.steps)


class Ghost(TapePilot):
    """A game that was played before, and makes one step for each of the player's."""

    def is_short_of(self, steps: int) -> bool:
        """Return whether it has moves yet to make before that step."""
        return self.game.steps < min(steps, self.steps) and self.game.state == RUNNING

    def keep_up(self, steps: int) -> None:
        """Go to that step, forward or back, or as near as its moves reach. It allocates nothing."""
        while self.game.steps > steps:
            self.game.undo()
        while self.is_short_of(steps):
            self.game.play(self.choose())
