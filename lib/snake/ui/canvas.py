"""The picture, drawn with `framebuf`, and a record of which parts the panel has yet to be sent."""

from framebuf import GS8, MONO_VLSB, FrameBuffer
from micropython import const

from snake.ui.art import from_columns
from snake.ui.text import (
    HEIGHT,
    LARGE_HEIGHT,
    has_large_glyphs,
    large_columns,
    text_columns,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.board import Display

OFF = const(0)
ON = const(1)

_WIDTH = const(128)
_HEIGHT = const(64)
_BYTES = const(1024)
_MAX_SPANS = const(24)

_NEGATIVE = FrameBuffer(bytearray([ON, OFF]), 2, 1, GS8)  # a palette that swaps lit and dark


class Digits:
    """The ten digits of one face, from which a number is drawn without allocating."""

    def __init__(self, columns: bytes, width: int, height: int) -> None:
        """`width` includes the gap after each."""
        self.width = width
        self.height = height
        self._all = from_columns(columns, height)
        self._one = FrameBuffer(bytearray(2 * width), width - 1, height, MONO_VLSB)

    def draw(self, frame: FrameBuffer, x: int, y: int, value: int) -> None:
        power = 1
        while power * 10 <= value:
            power *= 10
        while power:
            self._one.blit(self._all, value // power % 10 * -self.width, 0)
            frame.blit(self._one, x, y)
            x += self.width
            power //= 10


_DIGITS = Digits(text_columns("0123456789"), 5, HEIGHT)


class Canvas:
    """The screen: 128x64 pixels in 8 pages of 128 bytes.

    A byte is 8 pixels of a column, lowest bit on top.
    Whatever leaves the screen is cut off. Only `invert`, pictures and text allocate.
    """

    def __init__(self) -> None:
        self.pixels = bytearray(_BYTES)
        self.frame = FrameBuffer(self.pixels, _WIDTH, _HEIGHT, MONO_VLSB)
        self.spans = 0  # how many of these ranges of bytes were drawn on since the last flush
        self.sprites: Any = None  # the last that were made for it, while a game may want them
        self._starts = [0] * _MAX_SPANS
        self._ends = [0] * _MAX_SPANS

    def flush(self, display: "Display") -> None:
        span = 0
        while span < self.spans:
            display.show(self.pixels, self._starts[span], self._ends[span])
            span += 1
        self.spans = 0

    def clear(self) -> None:
        self.frame.fill(OFF)
        self._touch_all()

    def fill(self, x: int, y: int, width: int, height: int, ink: int = ON) -> None:
        self.frame.fill_rect(x, y, width, height, ink)
        self.touch(x, y, width, height)

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.frame.rect(x, y, width, height, ON)
        self.touch(x, y, width, height)

    def invert(self, x: int, y: int, width: int, height: int) -> None:
        part = FrameBuffer(bytearray(width * height), width, height, GS8)
        part.blit(self.frame, -x, -y)
        self.frame.blit(part, x, y, -1, _NEGATIVE)
        self.touch(x, y, width, height)

    def picture(self, x: int, y: int, columns: bytes, height: int, ink: int = ON) -> None:
        """Draw the lit pixels of a picture from `art.columns`, over what is there."""
        if columns:
            frame = from_columns(columns, height)
            self.frame.blit(frame, x, y, OFF if ink else ON, None if ink else _NEGATIVE)
            self.touch(x, y, len(columns) // ((height + 7) // 8), height)

    def text(self, x: int, y: int, text: str, ink: int = ON) -> None:
        """Draw text from its top left corner. Lower case shows as capitals."""
        self.picture(x, y, text_columns(text), HEIGHT, ink)

    def text_right(self, right: int, y: int, text: str, ink: int = ON) -> None:
        columns = text_columns(text)
        self.picture(right + 1 - len(columns), y, columns, HEIGHT, ink)

    def text_centred(self, y: int, text: str, centre: int = 64, ink: int = ON) -> None:
        columns = text_columns(text)
        self.picture(centre - (len(columns) - 1) // 2, y, columns, HEIGHT, ink)

    def large(self, x: int, y: int, text: str, ink: int = ON) -> None:
        """Draw text in the large face, from its top left corner."""
        self.picture(x, y, large_columns(text), LARGE_HEIGHT, ink)

    def large_centred(self, y: int, text: str, centre: int = 64, ink: int = ON) -> None:
        columns = large_columns(text)
        self.picture(centre - (len(columns) - 2) // 4, y, columns, LARGE_HEIGHT, ink)

    def heading(self, text: str) -> None:
        """Fill the top 16 rows. Words that are too wide, or have rare signs, are drawn small."""
        columns = large_columns(text)
        if len(columns) <= 2 * 126 and has_large_glyphs(text):
            self.picture(3, 1, columns, LARGE_HEIGHT)
        else:
            self.text(3, 4, text)
        self.fill(0, 13, _WIDTH, 1)

    def number(self, x: int, y: int, value: int, digits: int, face: Digits = _DIGITS) -> None:
        """Replace a field of `digits` digits with a number, set from the left."""
        self.fill(x, y, digits * face.width - 1, face.height, OFF)
        face.draw(self.frame, x, y, min(value, 10**digits - 1))

    def touch(self, x: int, y: int, width: int, height: int) -> None:
        """Note that a rectangle was drawn on. Whoever draws on `frame` must call this."""
        width = min(x + width, _WIDTH) - max(x, 0)
        pages = (min(y + height, _HEIGHT) + 7) // 8 - max(y, 0) // 8
        if width > 0:
            x = max(y, 0) // 8 * _WIDTH + max(x, 0)
            self.touch_bytes(x, width, pages)

    def touch_bytes(self, start: int, length: int, pages: int) -> None:
        """The same, for a run of bytes in one page and in each of the next."""
        count = self.spans
        while pages > 0:
            if count == _MAX_SPANS:
                self._touch_all()
                return
            if (
                not count
                or start < self._starts[count - 1]
                or start + length > self._ends[count - 1]
            ):
                self._starts[count] = start
                self._ends[count] = start + length
                count += 1
            start += _WIDTH
            pages -= 1
        self.spans = count

    def _touch_all(self) -> None:
        self.spans = 1
        self._starts[0] = 0
        self._ends[0] = _BYTES
