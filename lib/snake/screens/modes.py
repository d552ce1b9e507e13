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
        self._art = bytearray((_WIDTH + 2) * _HEIGHT)  # a line may end in CR LF
        self._stride = _WIDTH
        self._index = -1  # of the mode whose art that is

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
        self._draw_mode(1)

    def select(self, index: int) -> None:
        step = -1 if index == (self.selected - 1) % len(ALL_MODES) else 1
        super().select(index)
        self.canvas.flush(self.shell.display)  # the cursor need not wait for the picture
        self.canvas.fill(36, 4, 92, 6, OFF)
        self.canvas.fill(_LEFT, _TOP, _WIDTH, _HEIGHT, OFF)
        self._draw_mode(step)

    def _draw_mode(self, step: int) -> None:
        """Then read the picture that the same step would come to next."""
        self.canvas.text_right(127, 4, ALL_MODES[self.selected].words)
        self._read(self.selected)
        picture = FrameBuffer(self._art, _WIDTH, _HEIGHT, GS8, self._stride)
        self.canvas.frame.blit(picture, _LEFT, _TOP, SEE_THROUGH)
        self.shell.after_drawing(lambda: self._read((self.selected + step) % len(ALL_MODES)))

    def _read(self, index: int) -> None:
        for name in (ALL_MODES[index].name, "any"):
            if index != self._index:
                try:
                    with open(f"{FOLDER}ui/modes/{name}.txt", "rb") as file:
                        self._stride = file.readinto(self._art) // _HEIGHT
                    self._index = index
                except OSError:
                    pass
