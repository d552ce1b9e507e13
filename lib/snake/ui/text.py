"""Words as columns of pixels, in a small face and a large one. Both have only capitals."""

from framebuf import FrameBuffer
from micropython import const

from snake.ui.art import columns, from_columns, read_art

HEIGHT = const(6)
LARGE_HEIGHT = const(10)

_DOTS_WIDTH = const(3)


def _read_face(name: str) -> list[bytes]:
    """Return each glyph's columns, and the gap after it, by ASCII code. What it lacks is a `?`."""
    glyphs = [b""] * 128
    for label, rows in read_art(name):
        character = b" " if label == b"space" else label
        glyphs[character[0]] = glyphs[character.lower()[0]] = columns(rows, gap=1)
    return [glyph or glyphs[ord("?")] for glyph in glyphs]


GLYPHS = _read_face("ui/font.txt")
LARGE_GLYPHS = _read_face("ui/large-font.txt")


def text_columns(text: str) -> bytes:
    try:  # this costs ASCII nothing
        return b"".join([GLYPHS[code] for code in text.encode()])
    except IndexError:
        return text_columns(plain(text).decode())


def text_width(text: str) -> int:
    return len(text_columns(text)) - 1


def fit(text: str, width: int) -> str:
    """Return text that the player chose, cut to a width in pixels."""
    data = plain(text)
    used = kept = 0
    for code in data:
        used += len(GLYPHS[code])
        if used > width + 1:
            return data[:kept].decode() + ".."
        if used <= width - _DOTS_WIDTH:
            kept += 1
    return text


def sign(text: str) -> FrameBuffer:
    """Return text as a picture that is made ahead of time, since nothing may allocate in play."""
    return from_columns(text_columns(text), HEIGHT)


def large_columns(text: str) -> bytes:
    """Return the upper halves of the columns, then the lower. The width is half the length."""
    upper = lower = b""
    for code in plain(text):
        glyph = LARGE_GLYPHS[code]
        upper += glyph[: len(glyph) // 2]
        lower += glyph[len(glyph) // 2 :]
    return upper + lower


def has_large_glyphs(text: str) -> bool:
    """Return whether the large face can show all of it."""
    missing = LARGE_GLYPHS[ord("?")]
    return missing not in [LARGE_GLYPHS[code] for code in plain(text).replace(b"?", b"")]


def plain(text: str) -> bytes:
    """Return text as ASCII. A letter loses its accent, and any other character becomes a `?`."""
    data = text.encode()
    if len(data) == len(text):
        return data
    return b"".join([_letters(ord(character)) for character in text])


_PAIRS = (b"AE", b"TH", b"SS", b"IJ", b"OE")
# The first code point of a run, and a letter for each in it. A digit stands for one of the pairs.
_RUNS = (
    (0xA0, b" "),
    (0xC0, b"AAAAAA0CEEEEIIIIDNOOOOO?OUUUUY12AAAAAA0CEEEEIIIIDNOOOOO?OUUUUY1Y"),
    (0x100, b"AAAAAACCCCCCCCDDDDEEEEEEEEEEGGGGGGGGHHHHIIIIIIIIII33JJKKKLLLLLLL"),
    (0x140, b"LLLNNNNNNNNNOOOOOO44RRRRRRSSSSSSSSTTTTTTUUUUUUUUUUUUWWYYYZZZZZZS"),
    (0x1A0, b"OO"),
    (0x1AF, b"UU"),
    (0x218, b"SSTT"),
    (0x1E9E, b"2?AAAAAAAAAAAAAAAAAAAAAAAAEEEEEEEEEEEEEEEEIIII"),
    (0x1ECC, b"OOOOOOOOOOOOOOOOOOOOOOOOUUUUUUUUUUUUUUYYYYYYYY"),
    (0x2018, b"''"),
)


def _letters(code: int) -> bytes:
    if code < 128:
        return bytes([code])
    if 0x300 <= code < 0x370:  # an accent that follows its letter, as in file names from macOS
        return b""
    for first, run in _RUNS:
        if first <= code < first + len(run):
            letter = run[code - first : code - first + 1]
            return _PAIRS[int(letter)] if letter.isdigit() else letter
    return b"?"
