"""What can be done with a row of a table, or with a stage that has been cleared."""

from micropython import const

from snake.core.setup import Setup
from snake.screens import flow
from snake.shell.menu import Menu
from snake.shell.stack import Stack
from snake.storage import replay

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class Record(Menu):
    top = 24
    rows = 4

    def __init__(self, stack: Stack, words: tuple[str, str], setup: Setup, ghost: bool) -> None:
        """`words` are the heading and the line under it."""
        super().__init__(stack)
        self.heading, self._line = words
        self._setup = setup
        self._ghost = ghost

    def list_entries(self) -> "list[Entry]":
        entries = [
            self.entry("PLAY ITS CODE" if self._setup.mode.ranked else "PLAY", self._play, False)
        ]
        if self._ghost:
            entries.append(self.entry("RACE THE GHOST", self._play, True))
            entries.append(("WATCH IT", self._watch))
        return entries

    def draw(self) -> None:
        super().draw()
        self.canvas.text(3, 17, self._line)

    def _watch(self) -> None:
        ghost = replay.load(self.shell.files, self.shell.tape, replay.ghost_name(self._setup))
        if ghost:
            self.stack.open("replay", ghost.setup, ghost.steps)

    def _play(self, racing: bool) -> None:
        flow.play(self.stack, self._setup, racing=racing)
