"""Quietens what boot.py has left running, since its output would be taken for the board's answers.

Nothing is written to flash, so the next reset starts it all again.
"""

from typing import Any

from pico_snake import UserError
from pico_snake.pico.interrupt import TIDYING_S, listen, run_through_noise

KEEPS_PRINTING = (
    "something that boot.py starts keeps printing, and could not be stopped; rename boot.py in "
    "Thonny, or plug the board in with BOOTSEL held and run `pico-snake flash --rescue`"
)

_ASK_FOR_BOOT = b"""if sys.platform == "rp2" and "boot.py" in os.listdir("/"):
    print("has boot.py")
\x04"""
_HUSH = b"""import builtins, gc, machine, micropython, sys
def _stop_timers():
    waiting, seen = [globals(), sys.modules], set()
    while waiting:
        thing = waiting.pop()
        if isinstance(thing, machine.Timer):
            thing.deinit()
        elif id(thing) not in seen:
            if isinstance(thing, dict):
                parts = thing.values()
            elif isinstance(thing, (list, tuple, set)):
                parts = thing
            else:
                parts = getattr(thing, "__dict__", {}).values()
            if parts:
                seen.add(id(thing))
                waiting.extend(p for p in parts if not isinstance(p, (int, float, str, bytes)))
def _forget_callbacks():
    # A timer with no name stops when it is collected, but the queue of 8 callbacks may hold it.
    for _ in range(16):
        try:
            micropython.schedule(id, None)
        except RuntimeError:
            pass
def _mute_other_threads(say):
    # A thread cannot be stopped from outside.
    from _thread import get_ident
    ours = get_ident()
    builtins.print = lambda *words, **how: say(*words, **how) if get_ident() == ours else None
for _pin in list(range(23)) + [26, 27, 28]:
    machine.Pin(_pin).irq(None)
_stop_timers()
for _ in range(3):
    _forget_callbacks()
    gc.collect()
_mute_other_threads(print)
"""


def hush(transport: Any) -> None:
    """Stop timers and pins' handlers, and keep a thread from printing."""
    if _has_boot(transport) and not run_through_noise(transport, _HUSH, TIDYING_S):
        raise UserError(KEEPS_PRINTING)


def _has_boot(transport: Any) -> bool:
    """Without one, `bench` should not find this code in the heap that it measures."""
    transport.serial.write(_ASK_FOR_BOOT)
    return b"has boot.py" in listen(transport, b"\x04\x04", TIDYING_S)
