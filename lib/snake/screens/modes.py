"""The list of modes on the left, and a picture of the selected one on the right."""

from framebuf import GS8, FrameBuffer
from micropython import const

from snake import FOLDER
from snake.core.modes import ALL_MODES
from snake.shell.choice import Choice
from snake.shell.stack import Stack
from snake.ui.art import SEE_THROUGH
from snake.ui.canvas import OFF
from snake.ui.text import fit

_LEFT = const(56)
_TOP = const(17)
_WIDTH = const(72)
_HEIGHT = const(38)


class Modes(Choice):
    """Each picture is text art in a file of the mode's name, so none of them stays in the heap."""

    setting = "mode"
    right = 54

    def __init__(self, stack: Stack, starts: bool = False) -> None:
        """`starts` says that choosing a mode goes on to its game."""
        super().__init__(stack)
        self._starts = starts

    def choices(self) -> "list[tuple[object, str]]":
        return [(mode.name, mode.name) for mode in ALL_MODES]

    def label(self, index: int) -> str:
        return fit(ALL_MODES[index].name, 47)

    def choose(self, value: object) -> None:
        if self._starts:
            self.shell.change(self.setting, value)
            self.stack.run("play chosen")
        else:
            super().choose(value)

    def draw(self) -> None:
        super().draw()
        self._draw_mode()

    def select(self, index: int) -> None:
        super().select(index)
        self.canvas.flush(self.shell.display)  # the cursor need not wait for the picture
        self.canvas.fill(36, 4, 92, 6, OFF)
        self.canvas.fill(_LEFT, _TOP, _WIDTH, _HEIGHT, OFF)
        self._draw_mode()

    def _draw_mode(self) -> None:
        mode = ALL_MODES[self.selected]
        self.canvas.text_right(127, 4, mode.words)
        try:
            self._draw_picture(mode.name)
        except OSError:
            self._draw_picture("any")

    def _draw_picture(self, name: str) -> None:
        """A line at a time, since the whole would need a large gap in the heap."""
        line = bytearray(_WIDTH + 1)
        picture = FrameBuffer(line, _WIDTH, 1, GS8)
        with open(f"{FOLDER}ui/modes/{name}.txt", "rb") as file:
            for y in range(_TOP, _TOP + _HEIGHT):
                file.readinto(line)
                self.canvas.frame.blit(picture, _LEFT, y, SEE_THROUGH)
