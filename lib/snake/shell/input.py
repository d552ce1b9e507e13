"""Turns the mask of buttons into the events that a screen acts on, and names them for its hints."""

from micropython import const

from snake.shell.shell import Shell

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

# Bit n of the mask is button n: the four directions of snake.core, then these.
A = const(4)
B = const(5)
DIRECTION_BITS = const(15)

# The events. A screen that steers gets the directions too, so these come after them.
PREVIOUS = const(4)
NEXT = const(5)
CHOOSE = const(6)
BACK = const(7)

NO_HURRY = const(60_000)

MENU_KEYS = (PREVIOUS, NEXT, BACK, CHOOSE, CHOOSE, BACK)  # by button

_FIRST_REPEAT_MS = const(400)
_REPEAT_MS = const(100)
filled_hints: dict[object, str] = {}  # filling one in takes a Pico as long as drawing a menu


class Input:
    """Each screen has its own, so a button that is down as it opens is nothing to it."""

    def __init__(
        self, shell: Shell, act: "Callable[[int], object]", keys: tuple[int, ...] = MENU_KEYS
    ) -> None:
        self.shell = shell
        self.act = act
        self._keys = keys
        self._last = self.repeat_in = 0
        self.held = 0

    def read(self, pressed: int, buttons: int, elapsed: int) -> None:
        """Take a pass in which a button went down, or one of those that did is still down."""
        pressed = self.unless_steering(pressed)
        self.held = self.held & buttons | pressed
        self.repeat_in -= elapsed
        for button in range(6):
            if pressed & self.held & 1 << button:  # an earlier one may have closed the screen
                self._last, self.repeat_in = button, _FIRST_REPEAT_MS
                self.act(self._keys[button])
        if self.wait() <= 0:
            self.repeat_in = _REPEAT_MS
            self.act(self._keys[self._last])

    def wait(self) -> int:
        """Return the milliseconds until a held button next makes an event."""
        repeats = self.held & 1 << self._last and self._keys[self._last] in (PREVIOUS, NEXT)
        return self.repeat_in if repeats else NO_HURRY

    def let_go(self) -> None:
        """The screen is no longer looked at, so what is down now is nothing to it."""
        self.held = 0

    def unless_steering(self, pressed: int) -> int:
        """Leave out the directions of hands that have not been still since the snake was."""
        if pressed & DIRECTION_BITS and self.shell.steering_for > 0:
            self.shell.ignore_steering()
            return pressed & ~DIRECTION_BITS
        if pressed:
            self.shell.steering_for = 0
        return pressed

    def hint(self, words: str, room: int = 128) -> str:
        """Fill in {previous}, {next}, {move}, {choose} and {back} with this board's controls."""
        key = (words, self._keys, self.shell.controls)
        if key not in filled_hints:
            filled_hints[key] = self.shell.fit_hint(self.fill_in(words, room), room)
        return filled_hints[key]

    def fill_in(self, words: str, room: int) -> str:
        previous, following = self._name(PREVIOUS), self._name(NEXT)
        names = {"previous": previous, "next": following, "move": previous + following}
        return words.format(choose=self._name(CHOOSE), back=self._name(BACK), **names)

    def _name(self, event: int) -> str:
        names = self.shell.controls
        return "/".join(
            [names[n] for n in (A, B, 0, 1, 2, 3) if self._keys[n] == event and names[n]]
        )
