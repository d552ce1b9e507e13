"""Finds which rail a pin is tied to, whatever hangs on it. Play does without this."""

from time import sleep_ms, sleep_us

from machine import Pin, mem32
from micropython import const

from handheld.pulls import calm_at, pad

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.discovery.strays import Strays

_WAITS_US = (10, 1000, 2000, 2000, 3000)
_INPUT_ENABLE = const(0x40)
_PULL_TO = (Pin.PULL_DOWN, Pin.PULL_UP)


def resisting(levels: dict[int, int]) -> list[int]:
    """Pull each pin to its level. Return those that take longer to get there than 100 nF does."""
    left = [number for number in levels if _resists(number, levels[number])]
    # Counted, not timed: a collection of garbage could use the time up before the last look.
    for us in _WAITS_US:
        if not left:
            break
        sleep_us(us)
        left = [number for number in left if _resists(number, levels[number])]
    for number in left:
        Pin(number, Pin.IN, _PULL_TO[levels[number]])
    return left


def _resists(number: int, level: int) -> bool:
    """An input that is on its way down is on only for this one reading."""
    address = pad(number)
    pin = Pin(number, Pin.IN, _PULL_TO[level])
    if pin() == level:
        return False
    if not level:
        mem32[address] = _INPUT_ENABLE
    return True


def to_other_rail(strays: "Strays") -> "Pin | None":
    """Return a pin that has just been joined to the rail that it is usually pulled to."""
    # A pin that is being pulsed keeps its interrupt: one missed pulse and it would seem calm.
    rails = {
        number: rail
        for number, rail in strays.rails.items()
        if not (strays.pulses.get(Pin(number)) and calm_at[Pin(number)])
    }
    spare = [number for number in strays.spare if number in rails]
    for number in spare:
        Pin(number).irq(None)
    strays.buttons.ignore()
    before, found = strays.passed_over, None
    charging = [number for number in spare if before is None and not Pin(number)()]
    crossed = _crossed(rails, strays.released)
    strays.passed_over = crossed + charging
    for number in crossed:
        if before is not None and number not in before and Pin(number) not in strays.ignored:
            if number in spare:
                strays.buttons.listen()  # it may be a capacitor, and they must not wait for it
            one = {number: rails[number]}
            if strays.is_press(lambda: _crossed(one, strays.released, 20)):  # noqa: B023
                found = Pin(number)
            break
    strays.buttons.listen()
    strays.listen(spare)
    return found


def _crossed(rails: dict[int, int], released: list[int], then_ms: int = 0) -> list[int]:
    crossed = resisting({number: 1 - rail for number, rail in rails.items()})
    # Back again, or a capacitor that is still on its way would pass for a press.
    resisting({number: rail for number, rail in rails.items() if number not in released})
    sleep_ms(then_ms)  # and a large one would drain, and pass for a release
    return crossed
