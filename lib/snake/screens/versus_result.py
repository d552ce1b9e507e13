"""How a round between two people ended. The next begins when both want it."""

from micropython import const

from snake.screens.result import Result
from snake.shell.match import Match
from snake.shell.stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class VersusResult(Result):
    hints = "{move} MOVE   {choose} OK"
    wraps = False

    def __init__(self, stack: Stack, match: Match) -> None:
        super().__init__(stack, match.game, match.names)
        self._match = match
        self._ready = False
        self._hindrance = match.hindrance()
        if match.shared and self.game.winner:
            self.heading = match.names[self.game.winner - 1] + (
                " WINS!" if self.decided else " SCORES"
            )

    def list_entries(self) -> "list[Entry]":
        first = "REMATCH" if self.decided else "NEXT ROUND"
        if self._hindrance:
            first = self._hindrance[0]
        elif self._ready:
            first = "WAITING FOR YOUR FRIEND"
        leave = self.entry("LEAVE THE DUEL", self.stack.open, "versus leave", self._match)
        return [(first, self._get_ready), leave]

    def advance(self, elapsed: int) -> None:
        stack, match = self.stack, self._match
        if not match.tend(elapsed):
            return
        if self._ready and match.both_are_ready():
            stack.make_way(lambda: _play_on(stack, match))
        elif self._hindrance != match.hindrance():
            self._hindrance = match.hindrance()
            self.enter()

    def animate(self) -> int:
        return self._match.longest_wait

    def leave(self) -> None:
        """Nothing: a thumb that is still steering must not end the duel for both."""

    def _get_ready(self) -> None:
        self._ready = True
        self.advance(0)
        if self.stack.top is self:
            self.enter()


def _play_on(stack: Stack, match: Match) -> None:
    match.next_round()
    stack.switch("versus", match)
