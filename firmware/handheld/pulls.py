"""What is known of the pins that are read through their pull resistors."""

import sys
from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin
from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_CALM_MS = const(1100)  # so that a pulse each second is never calm
# Bits written here are cleared in GP0's pad register, and the other pins' follow it.
_PAD_CLEAR = 0x4003B004 if "RP2350" in repr(sys.implementation) else 0x4001F004

# The pins that have not yet kept still for long enough to be buttons, and when each will have.
calm_at: "dict[Pin, Any]" = {}
held: list[int] = []  # the buttons that a thumb was on when the game let go of them


def pad(number: int) -> int:
    """`mem32[pad(n)] = 0x40` turns an input off until `Pin.init`, and with it erratum E9's leak."""
    return _PAD_CLEAR + 4 * number


def by_hand(pin: Pin, new: bool = False) -> bool:
    """Note that a pin moved, or is `new`. Return False while it may be another device's.

    A hard interrupt calls this, so it must not allocate.
    """
    due, now = calm_at.get(pin), ticks_ms()
    if new or due is not None:
        wary = new or 0 < ticks_diff(due or 0, now) <= 2 * _CALM_MS
        calm_at[pin] = due = ticks_add(now, _CALM_MS) if wary else None
    return due is None


def look_away(pin: Pin) -> None:
    """Nobody will watch a pulsed pin for a moment. One missed pulse must not make it calm."""
    if not by_hand(pin):
        calm_at[pin] = ticks_add(ticks_ms(), 2 * _CALM_MS)
