"""Pixels and tones: reads the core, never the other way round. This file holds the canvas."""

from snake import const
from snake.ui.font import GLYPH_BYTES, GLYPHS, INK, glyph_at, text_width

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.board import Display

OFF = const(0)
ON = const(1)
FLIP = const(2)

_WIDTH = const(128)
_BYTES = const(1024)
_MAX_SPANS = const(16)


class Canvas:
    """128x64 pixels in 8 pages of 128 bytes. A byte is 8 pixels of a column, lowest bit on top.

    Methods that take text as `str` allocate. The others do not.
    """

    def __init__(self) -> None:
        self.pixels = bytearray(_BYTES)
        self.spans = 0  # how many runs of bytes wait to be sent
        self._starts = [0] * _MAX_SPANS
        self._ends = [0] * _MAX_SPANS

    def flush(self, display: "Display") -> None:
        for span in range(self.spans):
            display.send(self.pixels, self._starts[span], self._ends[span])
        self.spans = 0

    def clear(self) -> None:
        self.pixels[:] = bytes(_BYTES)
        self._touch_all()

    def fill(self, x: int, y: int, width: int, height: int, ink: int = ON) -> None:
        """Paint a rectangle, which must lie on the screen."""
        pixels = self.pixels
        bottom = y + height
        while y < bottom:
            rows = min(bottom - y, 8 - (y & 7))
            mask = (1 << rows) - 1 << (y & 7)
            keep = 0xFF if ink == FLIP else ~mask
            flip = 0 if ink == OFF else mask
            start = (y >> 3) * _WIDTH + x
            for at in range(start, start + width):
                pixels[at] = pixels[at] & keep ^ flip
            self._touch(start, start + width)
            y += rows

    def outline(self, x: int, y: int, width: int, height: int) -> None:
        self.fill(x, y, width, 1)
        self.fill(x, y + height - 1, width, 1)
        self.fill(x, y, 1, height)
        self.fill(x + width - 1, y, 1, height)

    def tile(self, x: int, y: int, size: int, bits: int) -> None:
        """Replace a square of up to 4x4 pixels. Each nibble of `bits` is a column."""
        x += (y >> 3) * _WIDTH
        y &= 7
        self._columns(x, size, y + 8, bits)
        if y + size > 8:
            self._columns(x + _WIDTH, size, y, bits)

    def text(self, x: int, y: int, text: str) -> None:
        """Draw over what is there. A line stays in one page, so `y % 8` is at most 2."""
        for code in text.encode():
            x += self.glyph(x, y, code)

    def text_right(self, right: int, y: int, text: str) -> None:
        self.text(right - text_width(text), y, text)

    def text_centred(self, y: int, text: str, centre: int = 64) -> None:
        self.text(centre - text_width(text) // 2, y, text)

    def number(self, x: int, y: int, value: int, digits: int) -> None:
        """Replace a field of `digits` digits with a number, set from the left."""
        self.fill(x, y, digits * 5 - 1, 6, OFF)
        power = 1
        while digits > 1 and power * 10 <= value:
            power *= 10
            digits -= 1
        while power:
            x += self.glyph(x, y, 48 + value // power % 10)
            power //= 10

    def glyph(self, x: int, y: int, code: int) -> int:
        """Draw one character, and return how far to move on."""
        at = x = x + (y >> 3) * _WIDTH
        code = glyph_at(code)
        while at - x < GLYPH_BYTES and GLYPHS[code]:
            self.pixels[at] |= (GLYPHS[code] & INK) << (y & 7)
            at += 1
            code += 1
        self._touch(x, at)
        return at - x + 1

    def _columns(self, at: int, size: int, shift: int, bits: int) -> None:
        """Write a tile's share of one page. `shift` is 8 more than the row of its top edge."""
        self._touch(at, at + size)
        pixels = self.pixels
        keep = ~((1 << size) - 1 << shift >> 8)
        size += at
        while at < size:
            pixels[at] = (pixels[at] & keep | (bits & 15) << shift >> 8) & 0xFF
            bits >>= 4
            at += 1

    def _touch(self, start: int, end: int) -> None:
        """Note drawn bytes. Runs that meet are joined, as each costs 8 bytes of addressing."""
        span = self.spans
        while span:
            span -= 1
            if start <= self._ends[span] + 1 and self._starts[span] <= end:
                if start < self._starts[span]:
                    self._starts[span] = start
                if end > self._ends[span]:
                    self._ends[span] = end
                return
        span = self.spans
        if span == _MAX_SPANS:
            self._touch_all()
        else:
            self._starts[span] = start
            self._ends[span] = end
            self.spans = span + 1

    def _touch_all(self) -> None:
        self.spans = 1
        self._starts[0] = 0
        self._ends[0] = _BYTES
