"""The rules, in grid cells. Nothing here knows about pixels, buttons or files."""

from snake import const

# `direction ^ 1` is the reverse of a direction.
UP = const(0)
DOWN = const(1)
LEFT = const(2)
RIGHT = const(3)
NO_MOVE = const(-1)

MAX_CODE = const(999999)
MAX_MOVES = const(65536)  # a longer game plays on, but has no replay
