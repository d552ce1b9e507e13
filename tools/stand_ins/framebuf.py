"""MicroPython's `framebuf` on CPython: just the calls that the game makes.

host_tests/micropython/test_framebuf.py holds it to the real one.
"""

from functools import cache

MONO_VLSB = 0
GS8 = 6

_BITS = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]


class FrameBuffer:
    blind = False  # for tests that hurry through screens: nothing is drawn

    def __init__(
        self, buffer: bytearray | memoryview, width: int, height: int, format: int, stride: int = 0
    ) -> None:
        self._buffer = buffer
        self._width = width
        self._height = height
        self._mono = format == MONO_VLSB
        self._stride = stride or width

    def fill(self, colour: int) -> None:
        self.fill_rect(0, 0, self._width, self._height, colour)

    def fill_rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        left, right = max(x, 0), min(x + width, self._width)
        top, bottom = max(y, 0), min(y + height, self._height)
        if self.blind or left >= right or top >= bottom:
            return
        if self._mono:
            for page in range(top // 8, (bottom + 7) // 8):
                rows = (1 << min(8, bottom - page * 8)) - (1 << max(0, top - page * 8))
                span = slice(page * self._stride + left, page * self._stride + right)
                self._buffer[span] = bytes(self._buffer[span]).translate(_inked(rows, colour > 0))
        else:
            for row in range(top, bottom):
                start = row * self._stride
                self._buffer[start + left : start + right] = bytes([colour]) * (right - left)

    def rect(self, x: int, y: int, width: int, height: int, colour: int) -> None:
        self.fill_rect(x, y, width, 1, colour)
        self.fill_rect(x, y + height - 1, width, 1, colour)
        self.fill_rect(x, y, 1, height, colour)
        self.fill_rect(x + width - 1, y, 1, height, colour)

    def blit(
        self,
        source: "FrameBuffer",
        x: int,
        y: int,
        key: int = -1,
        palette: "FrameBuffer | None" = None,
    ) -> None:
        left, right = max(x, 0), min(x + source._width, self._width)
        if self.blind or left >= right:
            return
        colours = palette._row(0, 0, palette._width) if palette else b""
        masks, inks = _effects(key, colours, self._mono)
        for row in range(max(y, 0), min(y + source._height, self._height)):
            # A row is one large number, a byte a pixel, so that no loop runs over pixels.
            drawn = source._row(row - y, left - x, right - x)
            line, bit = divmod(row, 8) if self._mono else (row, 0)
            span = slice(line * self._stride + left, line * self._stride + right)
            kept = int.from_bytes(self._buffer[span]) & ~(
                int.from_bytes(drawn.translate(masks)) << bit
            )
            ink = int.from_bytes(drawn.translate(inks)) << bit
            self._buffer[span] = (kept | ink).to_bytes(right - left)

    def _row(self, y: int, left: int, right: int) -> bytes:
        start = (y // 8 if self._mono else y) * self._stride
        row = bytes(self._buffer[start + left : start + right])
        return row.translate(_BITS[y % 8]) if self._mono else row


@cache
def _inked(rows: int, lit: bool) -> bytes:
    """Return what each byte of a page becomes when these rows of it are filled."""
    return bytes(byte | rows if lit else byte & ~rows for byte in range(256))


@cache
def _effects(key: int, colours: bytes, mono: bool) -> tuple[bytes, bytes]:
    """Return, by a source's pixel, the bits that it replaces and the bits that it sets."""
    masks, inks = bytearray(256), bytearray(256)
    for pixel, colour in enumerate(colours or range(256)):
        if colour != key:
            masks[pixel], inks[pixel] = (1, colour > 0) if mono else (255, colour)
    return bytes(masks), bytes(inks)
