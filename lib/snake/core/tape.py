"""Every move of a game, at two bits each, for its replay."""

from micropython import const

from snake.core import MAX_MOVES

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

_REEL_BYTES = const(1024)  # small pieces are easier to find room for
_REEL_MOVES = const(4096)


class Tape:
    """At 16 KB a full one is the largest thing in memory, so games take turns with it."""

    def __init__(self, reserved: int = MAX_MOVES, limit: int = MAX_MOVES) -> None:
        """It holds `limit` moves. Recording the first `reserved` of them allocates nothing."""
        self._reels: list[bytearray] = []
        self._limit = limit
        self.owner: object = None  # whose moves it holds
        self.make_room: Callable[[int], None] | None = None  # told of the bytes of many moves
        self._reserved = min(reserved, limit)
        self.lengthen()

    def let_go(self) -> None:
        """Or the last game would stay in the heap, with any room that it added."""
        self.owner = None
        del self._reels[-(-self._reserved // _REEL_MOVES) :]

    def give_back(self) -> None:
        """Free the room that holds no game's moves, until `lengthen`."""
        del self._reels[getattr(self.owner, "steps", 0) // _REEL_MOVES + 1 :]

    def trim(self, steps: int) -> None:
        """It was filled with this many moves, which from now on are only read."""
        self.owner = None
        if steps % _REEL_MOVES:
            self._reels[-1] = self._reels[-1][: (steps % _REEL_MOVES + 3) // 4]

    def lengthen(self) -> None:
        self._reserve(self._reserved)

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
        used = (steps + 3) // 4
        if self.make_room and used > _REEL_BYTES:
            self.make_room(used)
        self._reserve(min(steps, self._limit))
        starts = range(0, used, _REEL_BYTES)
        return tuple(memoryview(reel)[: used - start] for start, reel in zip(starts, self._reels))

    def _reserve(self, moves: int) -> None:
        while len(self._reels) * _REEL_MOVES < moves:
            self._reels.append(bytearray(_REEL_BYTES))
