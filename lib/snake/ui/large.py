"""Headings and scores, in the bold face."""

from framebuf import MONO_VLSB, FrameBuffer
from micropython import const

from snake.ui.canvas import OFF, ON, Canvas
from snake.ui.large_font import COLUMNS, GLYPHS, SHEET, WIDTH
from snake.ui.text import plain

LARGE_HEIGHT = const(10)

_DIGIT_WIDTH = const(7)  # with the gap after it
_DIGIT = FrameBuffer(bytearray(_DIGIT_WIDTH * 2), _DIGIT_WIDTH - 1, LARGE_HEIGHT, MONO_VLSB)


def large_columns(text: str) -> bytes:
    """Two bytes a column, so the width is half the length. What the face lacks is a `?`."""
    upper, lower = bytearray(), bytearray()
    for code in plain(text).upper():
        glyph = GLYPHS.get(code) or GLYPHS[ord("?")]
        start = glyph >> 4
        end = start + (glyph & 15)
        upper += COLUMNS[start:end]
        lower += COLUMNS[WIDTH + start : WIDTH + end]
    return bytes(upper + lower)


def large_centred(canvas: Canvas, y: int, text: str, centre: int = 64, ink: int = ON) -> None:
    columns = large_columns(text)
    canvas.picture(centre - (len(columns) - 2) // 4, y, columns, LARGE_HEIGHT, ink)


def large_number(canvas: Canvas, x: int, y: int, value: int, digits: int) -> None:
    """Replace a field of `digits` digits with a number, set from the left. It allocates nothing."""
    canvas.fill(x, y, digits * _DIGIT_WIDTH - 1, LARGE_HEIGHT, OFF)
    power = 1
    while digits > 1 and power * 10 <= value:
        power *= 10
        digits -= 1
    while power:
        _DIGIT.blit(SHEET, value // power % 10 * -_DIGIT_WIDTH, 0)
        canvas.frame.blit(_DIGIT, x, y)
        x += _DIGIT_WIDTH
        power //= 10


def draw_heading(canvas: Canvas, text: str) -> None:
    """In the top 16 rows. Words that are too wide, or have rare signs, take the small face."""
    columns = large_columns(text)
    if len(columns) <= 2 * 126 and all(code in GLYPHS for code in plain(text).upper()):
        canvas.picture(3, 1, columns, LARGE_HEIGHT)
    else:
        canvas.text(3, 4, text)
    canvas.fill(0, 13, 128, 1)
