"""A second thought before ending a duel for both players."""

from snake.screens.question import Question
from snake.shell.match import Match
from snake.shell.stack import Stack


class VersusLeave(Question):
    """To the other player it is a pause."""

    def __init__(self, stack: Stack, match: Match) -> None:
        super().__init__(stack, "END THE DUEL?", ("YES, END IT", match.leave), "NO, PLAY ON")
        self._match = match
        self._was_paused, match.paused = match.paused, True

    def advance(self, elapsed: int) -> None:
        self._match.tend(elapsed)

    def animate(self) -> int:
        return self._match.longest_wait

    def leave(self) -> None:
        self._match.paused = self._was_paused
        super().leave()

    def interrupt(self) -> None:
        self.leave()
        self.stack.top.interrupt()
