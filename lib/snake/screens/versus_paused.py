"""Why a round between two people stands still. It goes on by itself once nothing hinders it."""

from micropython import const

from snake.shell.match import Match
from snake.shell.menu import Menu
from snake.shell.stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class VersusPaused(Menu):
    hints = "{move} MOVE   {choose} OK"
    wraps = False  # or one press upwards would be on leaving
    top = 32
    rows = 2

    def __init__(self, stack: Stack, match: Match) -> None:
        super().__init__(stack)
        self._match = match
        self.game = match.game
        self.heading, self._line = match.hindrance() or ("PAUSED", "")

    def list_entries(self) -> "list[Entry]":
        first = "RESUME" if self._match.paused else "WAIT"
        leave = self.entry("LEAVE THE DUEL", self.stack.open, "versus leave", self._match)
        return [(first, self.leave), leave]

    def draw(self) -> None:
        super().draw()
        self.canvas.text(3, 20, self._line)

    def advance(self, elapsed: int) -> None:
        match = self._match
        if not match.tend(elapsed):
            return
        words = match.hindrance()
        if not words:
            self.stack.switch("versus", match)
        elif words != (self.heading, self._line):
            self.heading, self._line = words
            self.enter()

    def animate(self) -> int:
        return self._match.longest_wait if self._match.hindrance() else 0

    def leave(self) -> None:
        self._match.paused = False
        self.enter()

    def interrupt(self) -> None:
        """A board that falls asleep must not be woken into a moving game."""
        self._match.paused = True
        self.enter()
