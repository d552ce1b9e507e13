"""What a game remembers: every move for a replay, and the last steps in full for a rewind."""

from snake import const
from snake.core.food import RECORD_SIZE

REWIND_STEPS = const(64)

# Flags that share a byte with the move of a recent step.
HEAD_MOVED = const(4)
FOOD_CHANGED = const(8)


def move_at(tape: bytearray, step: int) -> int:
    return tape[step >> 2] >> (step & 3) * 2 & 3


class History:
    """The tape takes two bits a move until it is full. The rest are rings of recent steps."""

    def __init__(self, tape: bytearray) -> None:
        self.tape = tape
        self.moves = bytearray(REWIND_STEPS)
        self.tails = bytearray(REWIND_STEPS)  # the value of the tail cell that left, or 0
        self.points = bytearray(REWIND_STEPS)
        self.foods = bytearray(REWIND_STEPS * RECORD_SIZE)  # written only with FOOD_CHANGED
        self.depth = 0  # how many steps can be taken back

    def record(self, step: int, move: int) -> int:
        """Begin the record of a step, and return its slot in the rings."""
        if step >> 2 < len(self.tape):
            shift = (step & 3) * 2
            # Later moves in this byte belong to another game, or were rewound: clear them.
            self.tape[step >> 2] = self.tape[step >> 2] & (1 << shift) - 1 | move << shift
        if self.depth < REWIND_STEPS:
            self.depth += 1
        slot = step % REWIND_STEPS
        self.moves[slot] = move
        self.tails[slot] = self.points[slot] = 0
        return slot
