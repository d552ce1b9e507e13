"""Pictures that are written as text: # is lit, o is dark, and . leaves what is beneath.

A file of art has strips with blank lines between them. A strip's first line names the pictures that
stand side by side under it. A line that starts with // is a comment.
"""

from framebuf import GS8, MONO_VLSB, FrameBuffer
from micropython import const

from snake import open_text

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    Rows = Sequence[bytes]

SEE_THROUGH = ord(".")


def read_art(name: str) -> "Iterator[tuple[bytes, Rows]]":
    """Yield the label and the rows of each picture in a file."""
    strip: list[list[bytes]] = []
    with open_text(name) as file:
        while True:
            line = file.readline()  # the whole file would need a large gap in the heap
            if not line.strip():
                for picture in zip(*strip):
                    yield picture[0], picture[1:]
                strip = []
            elif not line.startswith(b"//"):
                strip.append(line.split())
            if not line:
                return


def frame_of(text: bytes, width: int) -> FrameBuffer:
    """Return a picture to blit with SEE_THROUGH. Text is an image already, at a byte a pixel."""
    return FrameBuffer(bytearray(text.replace(b"o", b"\0")), width, len(text) // width, GS8)


def columns(rows: "Rows", gap: int = 0) -> bytes:
    """Return a picture as the panel stores it, with `gap` dark columns after it."""
    width, height = len(rows[0]) + gap, len(rows)
    packed = bytearray(width * ((height + 7) // 8))
    picture = frame_of(b"".join(rows), len(rows[0]))
    FrameBuffer(packed, width, height, MONO_VLSB).blit(picture, 0, 0, SEE_THROUGH)
    return bytes(packed)


def from_columns(packed: bytes, height: int) -> FrameBuffer:
    return FrameBuffer(bytearray(packed), len(packed) // ((height + 7) // 8), height, MONO_VLSB)


def draw_logo(frame: FrameBuffer) -> None:
    """Draw the game's name at the top. A Pico shows it while the rest loads."""
    frame.blit(_LOGO, 16, 0)


_LOGO = from_columns(columns(dict(read_art("ui/logo.txt"))[b"logo"]), 16)
