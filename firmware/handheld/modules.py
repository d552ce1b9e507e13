"""Which modules are in the heap, what holds them there, and dropping them."""

import sys

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def unused_by(names: list[str], kept: list[str]) -> list[str]:
    """Return the modules that are not `kept`, nor among these, nor imported by one of these."""
    unused, to_visit = [name for name in sys.modules if name not in kept], list(names)
    while to_visit:
        name = to_visit.pop()
        if name in unused:
            unused.remove(name)
            to_visit.extend({_home_of(value) for value in sys.modules[name].__dict__.values()})
    return unused


def drop(names: list[str]) -> None:
    """Whatever still refers to a module keeps it alive, so this is always safe."""
    for name in names:
        if name in sys.modules and "." in name and not hasattr(sys.modules[name], "__path__"):
            package, _, leaf = name.rpartition(".")
            del sys.modules[name]
            delattr(sys.modules[package], leaf)


def _home_of(value: "Any") -> "Any":
    if isinstance(value, type(_home_of)):
        return value.__globals__["__name__"]
    return getattr(value, "__module__", None) or getattr(value, "__name__", "")


def in_snake(names: str) -> list[str]:
    """On a Pico, bytes split many times faster than a str does."""
    return [(b"snake." + name).decode() for name in names.encode().split()]
