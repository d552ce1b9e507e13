"""What a cell looks like at 4, 3 and 2 pixels, as the bits that `Canvas.tile` takes.

A cell's top row and left column are the gap between coils, and hold the joins to its upper and
left neighbours. Pictures below read row by row, left to right. Those that face right and left
give down and up by swapping rows with columns, which leaves the gap where it is.
"""

from array import array

from snake import const
from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.arena import LUMP, NORMAL, SNAKE

# Sliding sprites. Add `direction * 4 + lag`, where lag is the pixels left to slide.
HEAD = const(0)
EYE = const(16)  # holes in the head
EYE_AND_MOUTH = const(32)
TAIL = const(48)
TAPER = const(64)  # holes in the tail

# fmt: off
# By cell size: facing right, then facing left, for each sliding sprite in order.
_SLIDING = (
    (
        0b1100_1100_0000_0000, 0b1100_1100_0000_0000,
        0, 0,
        0, 0,
        0b0000_0100_0000_0000, 0b0000_1100_0000_0000,
        0, 0,
    ),
    (
        0b1110_1110_1110_0000, 0b1110_1110_1110_0000,
        0b0000_0100_0000_0000, 0b0000_0100_0000_0000,
        0b0000_0100_0000_0000, 0b0000_0100_0000_0000,
        0b0000_0110_0110_0000, 0b0000_1110_1110_0000,
        0, 0,
    ),
    (
        0b0000_1111_1111_1111, 0b0000_0111_0111_0111,
        0b0000_0000_0010_0000, 0b0000_0000_0010_0000,
        0b0000_0100_0011_0000, 0b0000_0001_0110_0000,
        0b0000_0011_0111_0011, 0b0000_1110_1111_1110,
        0b0000_0100_0000_0100, 0b0000_0001_0000_0001,
    ),
)
# By cell size: normal, medium, huge, bonus, wall. Only 4-pixel modes have all kinds of food.
_STILL = (
    (0b1100_1100_0000_0000, 0, 0, 0, 0b1000_0100_0000_0000),
    (0b0100_1110_0100_0000, 0, 0, 0, 0),
    (0b0000_0010_0111_0010, 0b0000_0101_0010_0101, 0b0110_1111_1111_0110,
     0b1001_0110_0110_1001, 0b1010_0101_1010_0101),
)
_HUMP = 0b0011_0000_0000_0000  # on a body that lies across
# fmt: on


class Sprites:
    def __init__(self, size: int) -> None:
        self.cells = array("H", bytes(128))  # by the value of an arena cell
        for kind, picture in enumerate(_STILL[size - 2]):
            self.cells[NORMAL + kind] = _bits(picture, False)
        for ways in range(16):
            body = self.cells[SNAKE | ways] = _body(size, ways >> 2, ways & 3)
            if size == 4:
                body |= _bits(_HUMP, ways & 3 < LEFT)
            self.cells[SNAKE | LUMP | ways] = body

        self.near = array("H")  # the part of a sliding sprite that is in its own cell
        self.far = array("H")  # and the part that is still in the cell behind
        for sprite in range(0, 10, 2):
            for direction in range(4):
                picture = _SLIDING[size - 2][sprite + (direction in (UP, LEFT))]
                bits = _bits(picture, direction in (UP, DOWN))
                for lag in range(4):
                    self.near.append(_moved(bits, size, direction ^ 1, lag % size))
                    self.far.append(_moved(bits, size, direction, size - lag % size))


def _bits(picture: int, swapped: bool) -> int:
    bits = 0
    for index in range(16):
        if picture << index & 0x8000:
            bits |= 1 << (index if swapped else (index & 3) * 4 + (index >> 2))
    return bits


def _body(size: int, way_in: int, way_out: int) -> int:
    column = (1 << size) - 2
    row = 0x1110 & (1 << size * 4) - 1
    bits = column * row
    if way_in == RIGHT or way_out == LEFT:
        bits |= column
    if way_in == DOWN or way_out == UP:
        bits |= row
    return bits


def _moved(bits: int, size: int, direction: int, pixels: int) -> int:
    if direction == LEFT:
        return bits >> 4 * pixels
    if direction == RIGHT:
        return bits << 4 * pixels & (1 << 4 * size) - 1
    rows = ((1 << size - pixels) - 1) * 0x1111
    return bits >> pixels & rows if direction == UP else (bits & rows) << pixels
