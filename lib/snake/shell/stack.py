"""What a screen is, and the stack of those that are open."""

from sys import modules

from micropython import const

from snake.core import UP
from snake.shell.input import MENU_KEYS, NO_HURRY, Input
from snake.shell.shell import ROOM_FOR_A_GAME, ROOM_FOR_A_SCREEN, Shell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Table = tuple[tuple[str, ...], ...]


class Screen:
    """A pass calls `advance`, then `act` for each event, then `animate`."""

    keys: tuple[int, ...] = MENU_KEYS
    shared = False  # two people play on it, and the second one's buttons are bits 6 to 11

    def __init__(self, stack: "Stack") -> None:
        self.stack = stack
        self.shell = stack.shell
        self.canvas = stack.shell.canvas
        self.take_input()
        self.playing = False  # the player's snake is moving: no dimming, notices or allocation
        self.watched = False  # it is worth looking at without a press, so it does not dim or sleep

    def draw(self) -> None:
        """Draw the whole screen on a clear canvas. Other hooks draw only what they change."""

    def enter(self) -> None:
        """It has come to the top. One that looks like the last may draw just the difference."""
        self.redraw()

    def advance(self, elapsed: int) -> None:
        """Let some milliseconds go by."""

    def act(self, event: int) -> object:
        """Act on one event of `snake.shell.input`."""

    def animate(self) -> int:
        """Bring moving things up to date. Return the milliseconds until they next move."""
        return NO_HURRY

    def interrupt(self) -> None:
        """Stop and save whatever would suffer if the player went away now."""

    def take_input(self) -> None:
        """Pick the kind of input that suits the board's controls as they are now."""
        if self.shell.controls[UP]:
            self.input = Input(self.shell, self.act, self.keys)
        else:
            from snake.shell.taps_and_holds import TapsAndHolds  # few boards need it

            self.input = TapsAndHolds(self.shell, self.act)

    def redraw(self) -> None:
        self.canvas.clear()
        self.draw()

    def draw_frame(self, heading: str, hints: str) -> None:
        """Leaves rows 16 to 55 for the body."""
        from snake.ui.large import draw_heading  # the title shows sooner without it

        draw_heading(self.canvas, heading)
        self.canvas.text_centred(58, self.input.hint(hints))


class Stack:
    """The table's first screen is home. A screen's code is loaded when it is wanted."""

    def __init__(self, shell: Shell, table: "Table") -> None:
        self.shell = shell
        self.table = table
        self.screens: list[Screen] = []
        self.changes = 0  # of the top screen. Holding the screen itself would keep it in the heap.
        self.top: Screen = self.run(table[0][0])
        self._show([self.top])

    def open(self, name: str, *arguments: object) -> None:
        self._show(self.screens + [self.run(name, *arguments)])

    def replace(self, name: str, *arguments: object) -> None:
        self._show(self.screens[:-1] + [self.run(name, *arguments)])

    def switch(self, name: str, *arguments: object) -> None:
        """Close every screen, and open this one. Going back from it leads home."""
        self.switch_to(self.run(name, *arguments))

    def switch_to(self, screen: Screen) -> None:
        self._show([screen])

    def back(self) -> None:
        self._show(self.screens[:-1] or [self.run(self.table[0][0])])

    def home(self) -> None:
        self.switch(self.table[0][0])

    def make_way(self, job: "Callable[[], object]") -> None:
        """Close every screen. Once nothing refers to them, do a job that will `switch` to another.

        Then a game can take their room in the heap, and not the gaps around them.
        """
        self.top.input.let_go()
        self.top = Screen(self)
        self.screens = [self.top]
        self.shell.jobs[:0] = [lambda: self.shell.make_room(ROOM_FOR_A_GAME), job]

    def run(self, name: str, *arguments: object) -> "Any":
        """Call the class or function that a row of the table names."""
        return self.load(name)(self, *arguments)

    def load(self, name: str) -> "Any":
        for row in self.table:
            if row[0] == name:
                module, _, member = row[1].rpartition(".")
                if module not in modules:
                    self.shell.make_room(ROOM_FOR_A_SCREEN)
                return getattr(__import__(module, None, None, [member]), member)
        raise KeyError(name)

    def listed_in(self, menu: str) -> list[tuple[str, str]]:
        """Return the label and name of each row that asks for an entry in a menu."""
        return [(row[3], row[0]) for row in self.table if row[2:3] == (menu,)]

    def _show(self, screens: list[Screen]) -> None:
        self.top.input.let_go()
        self.screens, self.top = screens, screens[-1]
        self.changes += 1
        self.top.enter()
        if self.shell.notices.waiting:  # one may be in the way
            self.top.redraw()
