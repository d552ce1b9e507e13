"""What can be done with a row of a table, or with a stage that has been cleared."""

from micropython import const

from snake.core.setup import Setup
from snake.screens import flow
from snake.shell.menu import Menu
from snake.shell.stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class Record(Menu):
    top = 24
    rows = 4

    def __init__(self, stack: Stack, words: tuple[str, str], setup: Setup, steps: int) -> None:
        """`words` are the heading and the line under it. A ghost's `steps` are on the tape."""
        super().__init__(stack)
        self.heading, self._line = words
        self._setup = setup
        self._steps = steps

    def list_entries(self) -> "list[Entry]":
        stack, setup = self.stack, self._setup
        entries = [self.entry("PLAY ITS CODE" if setup.mode.ranked else "PLAY", self._play, False)]
        if self._steps:
            entries.append(self.entry("RACE THE GHOST", self._play, True))
            entries.append(self.entry("WATCH IT", stack.open, "replay", setup, self._steps))
        return entries

    def draw(self) -> None:
        super().draw()
        self.canvas.text(3, 17, self._line)

    def _play(self, racing: bool) -> None:
        flow.play(self.stack, self._setup, racing=racing)
