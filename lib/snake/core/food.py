"""Where food appears, what it is worth and when it goes."""

from struct import pack_into, unpack_from

from snake import const
from snake.core.arena import BONUS, FREE, HUGE, MEDIUM, NORMAL, NOWHERE, Arena
from snake.core.modes import BATCHES, BONUSES, OPTIONS, Mode
from snake.core.rng import Random

RECORD_SIZE = const(13)

_BONUS_EVERY = const(5)
_BONUS_PERIODS = const(40)
_BATCH_POINTS = (0, 1, 3, 5)  # by kind
_BATCH_LIVES = (0, 60000, 30000, 15000)


class Food:
    """No mode has more than two foods out, and its timed ones all arrive together.

    So two cells and one age say all that the arena does not. A bonus is always `second`.
    """

    def __init__(self, arena: Arena, mode: Mode, level: int, code: int) -> None:
        self._arena = arena
        self._traits = mode.traits
        self._points = mode.points * level if mode.traits & OPTIONS else mode.points
        self._bonus_period = mode.period(level, 0)
        self._random = Random(code)
        for _ in range(8):
            self._random.below(1)
        self._since_bonus = 0
        self.first = self.second = NOWHERE
        self.last_eaten = FREE
        self.changes = 0  # lets a picture tell that it is out of date
        self.age = 0
        self.expiry = 0  # the age at which a food next goes, or 0 with no timed food out
        if mode.first_food:
            self.first = mode.first_food[1] * arena.width + mode.first_food[0]
            arena.put(self.first, NORMAL)
        self.refresh()

    def life(self, cell: int) -> int:
        """Return the whole life of the food in a cell, or 0 if it is not timed."""
        if cell == NOWHERE:
            return 0
        if self._traits & BATCHES:
            return _BATCH_LIVES[self._arena.cells[cell]]
        return _BONUS_PERIODS * self._bonus_period if cell == self.second else 0

    def eat(self, cell: int) -> int:
        """Forget the food in a cell, and return its points."""
        kind = self.last_eaten = self._arena.cells[cell]
        if cell == self.first:
            self.first = NOWHERE
        else:
            self.second = NOWHERE
        if self._traits & BATCHES:
            return _BATCH_POINTS[kind]
        if kind == BONUS:
            return 5 * self._points + _BONUS_PERIODS - self.age // self._bonus_period
        if self._traits & BONUSES:
            self._since_bonus += 1
        return self._points

    def refresh(self) -> None:
        """Take away the food that has run out, and place what is missing."""
        if 0 < self.expiry <= self.age:
            self.first = self._unless_expired(self.first)
            self.second = self._unless_expired(self.second)
        if self._traits & BATCHES:
            if self.first == self.second:  # both are NOWHERE
                self._place_batch()
        elif self.first == NOWHERE:
            self.first = self._place(NORMAL)
        if self._since_bonus == _BONUS_EVERY:
            self._since_bonus = 0
            if self.second == NOWHERE:
                self.second = self._place(BONUS)
                self.age = 0
        self._note_change()

    def pack(self, buffer: bytearray, offset: int) -> None:
        """Write RECORD_SIZE bytes. Small calls keep this function's frame off the heap."""
        pack_into("<HH", buffer, offset, self._random.high, self._random.low)
        pack_into("<hhH", buffer, offset + 4, self.first, self.second, self.age)
        buffer[offset + 10] = self._arena.cells[self.first]
        buffer[offset + 11] = self._arena.cells[self.second]
        buffer[offset + 12] = self._since_bonus

    def lift(self) -> None:
        """Clear the food off the arena, to make way for `unpack`."""
        self._lay(self.first, FREE)
        self._lay(self.second, FREE)

    def unpack(self, buffer: bytearray, offset: int) -> None:
        self._random.high, self._random.low = unpack_from("<HH", buffer, offset)
        self.first, self.second, self.age = unpack_from("<hhH", buffer, offset + 4)
        self._lay(self.first, buffer[offset + 10])
        self._lay(self.second, buffer[offset + 11])
        self._since_bonus = buffer[offset + 12]
        self._note_change()

    def _lay(self, cell: int, kind: int) -> None:
        if cell != NOWHERE:
            self._arena.put(cell, kind)

    def _note_change(self) -> None:
        self.changes += 1
        # A second food never outlives the first.
        self.expiry = self.life(self.first if self.second == NOWHERE else self.second)

    def _unless_expired(self, cell: int) -> int:
        if 0 < self.life(cell) <= self.age:
            self._arena.put(cell, FREE)
            return NOWHERE
        return cell

    def _place_batch(self) -> None:
        self.age = 0
        pair = self._random.below(10) == 9
        roll = self._random.below(10)
        if pair:
            self.first = self._place(NORMAL)
            self.second = self._place(MEDIUM if roll < 7 else HUGE)
        else:
            self.first = self._place(NORMAL if roll < 6 else MEDIUM if roll < 9 else HUGE)

    def _place(self, kind: int) -> int:
        arena = self._arena
        free = sum(arena.free_in_row)
        if not free:
            return NOWHERE
        cell = arena.free_cell(self._random.below(free))
        arena.put(cell, kind)
        return cell
