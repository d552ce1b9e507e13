"""Words as columns of pixels, in a small face and a large one. Both have only capitals."""

from array import array

from framebuf import FrameBuffer
from micropython import const

from snake.ui.art import columns, from_columns, read_art

HEIGHT = const(6)
LARGE_HEIGHT = const(10)

_DOTS_WIDTH = const(3)


class Face:
    """The glyphs of one size, end to end, each with the gap after it. What it lacks is a `?`."""

    def __init__(self, name: str) -> None:
        """Its file is read when it is first wanted, so that the title waits for only one."""
        self._name = name
        self._columns = b""

    def _read(self) -> None:
        glyphs = {}
        for label, rows in read_art(self._name):
            glyphs[b" " if label == b"space" else label] = columns(rows, gap=1)
        self._edges = array("H", [0])  # where each glyph begins, and the last one ends
        self._numbers = bytearray([list(glyphs).index(b"?")] * 128)  # by ASCII code
        for number, (character, glyph) in enumerate(glyphs.items()):
            self._columns += glyph
            self._edges.append(len(self._columns))
            self._numbers[character[0]] = self._numbers[character.lower()[0]] = number

    def glyphs(self, text: str) -> list[bytes]:
        """Return the columns of each character."""
        if not self._columns:
            self._read()
        packed, edges, numbers = self._columns, self._edges, self._numbers
        return [packed[edges[numbers[code]] : edges[numbers[code] + 1]] for code in plain(text)]


SMALL = Face("ui/font.txt")
LARGE = Face("ui/large-font.txt")


def text_columns(text: str) -> bytes:
    return b"".join(SMALL.glyphs(text))


def text_width(text: str) -> int:
    return len(text_columns(text)) - 1


def fit(text: str, width: int) -> str:
    """Return text that the player chose, cut to a width in pixels."""
    used = kept = 0
    for glyph in SMALL.glyphs(text):
        used += len(glyph)
        if used > width + 1:
            return plain(text)[:kept].decode() + ".."
        if used <= width - _DOTS_WIDTH:
            kept += 1
    return text


def sign(text: str) -> FrameBuffer:
    """Return text as a picture that is made ahead of time, since nothing may allocate in play."""
    return from_columns(text_columns(text), HEIGHT)


def large_columns(text: str) -> bytes:
    """Return the upper halves of the columns, then the lower. The width is half the length."""
    glyphs = LARGE.glyphs(text)
    upper = [glyph[: len(glyph) // 2] for glyph in glyphs]
    return b"".join(upper + [glyph[len(glyph) // 2 :] for glyph in glyphs])


def has_large_glyphs(text: str) -> bool:
    """Return whether the large face can show all of it."""
    return LARGE.glyphs(text).count(LARGE.glyphs("?")[0]) == plain(text).count(b"?")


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
