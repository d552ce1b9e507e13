"""What a cell looks like at 4, 3 and 2 pixels, as the bits that `Canvas.flip` takes.

A cell's top row and left column are the gap between coils, and hold the joins to its upper and
left neighbours. Pictures below read row by row, left to right. Those that face right and left
give down and up by swapping rows with columns, which leaves the gap where it is.
"""

from array import array

from snake import const
from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.arena import LUMP, NORMAL, SNAKE

MOUTH_OPEN = const(16)

# fmt: off
# By cell size: the head, its holes, and its holes with the mouth open; facing right, then left.
_HEADS = (
    (0b1100_1100_0000_0000, 0b1100_1100_0000_0000, 0, 0, 0, 0),
    (0b1110_1110_1110_0000, 0b1110_1110_1110_0000) + (0b0000_0100_0000_0000,) * 4,
    (0b0000_1111_1111_1111, 0b0000_0111_0111_0111,
     0b0000_0000_0010_0000, 0b0000_0000_0010_0000,
     0b0000_0100_0011_0000, 0b0000_0001_0110_0000),
)
# By cell size: normal, medium, huge, bonus, wall. Only 4-pixel modes have all kinds of food.
_STILL = (
    (0b1100_1100_0000_0000, 0, 0, 0, 0b1000_0100_0000_0000),
    (0b0100_1110_0100_0000, 0, 0, 0, 0),
    (0b0000_0010_0111_0010, 0b0000_0101_0010_0101, 0b0110_1111_1111_0110,
     0b0110_1001_1001_0110, 0b1010_0101_1010_0101),
)
# fmt: on
# A lump bulges into whichever gap has no join in it. These are bits, not pictures.
_HUMP_ON_TOP = const(0x1100)
_HUMP_ON_LEFT = const(0x000C)
_HUMP_IN_CORNER = const(0x0001)


class Sprites:
    """Sliding parts go by `direction * 4 + lag`, plus MOUTH_OPEN. Lag is the pixels left to go."""

    def __init__(self, size: int) -> None:
        self.still = array("H", bytes(128))  # by the value of an arena cell
        for kind, picture in enumerate(_STILL[size - 2]):
            self.still[NORMAL + kind] = _bits(picture, False)
        for ways in range(16):
            body = self.still[SNAKE | ways] = _body(size, ways >> 2, ways & 3)
            self.still[SNAKE | LUMP | ways] = body | _hump(body) if size == 4 else body

        self.head = array("H")  # what has reached the head's cell
        self.neck = array("H")  # what has yet to leave the cell behind it
        self.neck_holes = array("H")
        self.vacated = array("H")  # what has yet to leave the cell behind the tail
        for face in range(8):
            direction = face & 3
            pictures = _HEADS[size - 2][direction in (UP, LEFT) :]
            head = _bits(pictures[0], direction in (UP, DOWN))
            holes = _bits(pictures[2 if face < 4 else 4], direction in (UP, DOWN))
            tail = self.tail(direction)
            for lag in (0, 1, 2 % size, 3 % size):
                self.head.append(_moved(head & ~holes, size, direction ^ 1, lag))
                self.neck.append(_moved(head, size, direction, size - lag))
                self.neck_holes.append(_moved(holes, size, direction, size - lag))
                self.vacated.append(_moved(tail, size, direction, size - lag))

    def tail(self, way_out: int) -> int:
        """Return a body that is joined on one side only."""
        return self.still[SNAKE | (way_out ^ 1) << 2 | way_out]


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


def _hump(body: int) -> int:
    if not body & _HUMP_ON_TOP:
        return _HUMP_ON_TOP
    return _HUMP_IN_CORNER if body & _HUMP_ON_LEFT else _HUMP_ON_LEFT


def _moved(bits: int, size: int, direction: int, pixels: int) -> int:
    if direction == LEFT:
        return bits >> 4 * pixels
    if direction == RIGHT:
        return bits << 4 * pixels & (1 << 4 * size) - 1
    rows = ((1 << size - pixels) - 1) * 0x1111
    return bits >> pixels & rows if direction == UP else (bits & rows) << pixels
