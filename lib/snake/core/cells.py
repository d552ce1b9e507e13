"""What a cell's byte means. No other module looks at its bits: they ask these tables.

A snake's cell holds the directions in which the head entered and left it. That links the body both
ways, so it needs no list.
"""

from micropython import const

# A portal is PORTAL plus its digit.
FREE, NORMAL, MEDIUM, HUGE, BONUS, WALL, KEY, DOOR, SHUT_EXIT, OPEN_EXIT, PORTAL = range(11)

_LUMP = const(16)  # the snake ate here
_SNAKE = const(32)  # the second snake has twice this
VALUES = const(96)


def snake_cell(way_in: int, way_out: int, side: int = 0) -> int:
    """`side` is 0 for the first snake and 1 for the second."""
    return _SNAKE << side | way_in << 2 | way_out


# By a cell's value. A look-up costs less than a call, and these are read at every step.
EDIBLE = bytes(NORMAL <= value <= BONUS for value in range(VALUES))
BLOCKS = bytes(value >= WALL and value not in (KEY, OPEN_EXIT) for value in range(VALUES))
IS_SNAKE = bytes(value >= _SNAKE for value in range(VALUES))
WAY_IN = bytes(value >> 2 & 3 for value in range(VALUES))
WAY_OUT = bytes(value & 3 for value in range(VALUES))
WITH_LUMP = bytes(value | _LUMP for value in range(VALUES))

# By direction: what a snake's cell becomes once the head has left it that way.
LEFT_BY = tuple(bytes(value & ~3 | way for value in range(VALUES)) for way in range(4))
