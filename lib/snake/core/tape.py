"""Every move of a game, at two bits each, for its replay."""

from micropython import const

from snake.core import MAX_MOVES

_REEL_BYTES = const(1024)  # small pieces are easier to find room for
_REEL_MOVES = const(4096)


class Tape:
    """At 16 KB a full one is the largest thing in memory, so games take turns with it."""

    def __init__(self, reserved: int = MAX_MOVES, limit: int = MAX_MOVES) -> None:
        """It holds `limit` moves. Recording the first `reserved` of them allocates nothing."""
        self._reels: list[bytearray] = []
        self._limit = limit
        self.owner: object = None  # whose moves it holds
        self._reserved = min(reserved, limit)
        self.lengthen()

    def shorten(self, steps: int = 0) -> None:
        """Give back the room beyond these moves, until `lengthen`."""
        del self._reels[steps // _REEL_MOVES + 1 :]

    def lengthen(self) -> None:
        self._reserve(self._reserved)

    def given_back(self) -> int:
        """Return the bytes that `lengthen` would take."""
        return max(0, self._reserved // 4 - len(self._reels) * _REEL_BYTES)

    def record(self, owner: object, step: int, move: int) -> None:
        self.owner = owner
        if step < self._limit:
            if not step % _REEL_MOVES:
                self._reserve(step + 1)
            reel, at = self._reels[step // _REEL_MOVES], step % _REEL_MOVES >> 2
            shift = (step & 3) * 2
            # Later moves in this byte belong to another game, or were rewound: clear them.
            reel[at] = reel[at] & (1 << shift) - 1 | move << shift

    def move_at(self, owner: object, step: int) -> int:
        assert owner is self.owner, "another game has recorded over these moves"
        return self._reels[step // _REEL_MOVES][step % _REEL_MOVES >> 2] >> (step & 3) * 2 & 3

    def contents(self, owner: object, steps: int) -> tuple[memoryview, ...]:
        """Return the bytes that hold the first steps, to be stored or filled."""
        assert owner is self.owner or not steps, "another game has recorded over these moves"
        self._reserve(min(steps, self._limit))
        used = (steps + 3) // 4
        starts = range(0, used, _REEL_BYTES)
        return tuple(memoryview(reel)[: used - start] for start, reel in zip(starts, self._reels))

    def _reserve(self, moves: int) -> None:
        while len(self._reels) * _REEL_MOVES < moves:
            self._reels.append(bytearray(_REEL_BYTES))
