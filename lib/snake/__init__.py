"""Snake with no hardware in it. Runs unchanged on MicroPython and CPython."""


def const(value: int) -> int:
    """Stand in for MicroPython's `const`, which its compiler replaces with the value."""
    return value
