"""The only code that knows a Pico."""


def light(on: bool) -> None:
    """Switch the board's own light, which speaks when the panel cannot."""
    from machine import Pin  # here, since the PC imports this package too

    try:
        Pin("LED", Pin.OUT)(on)
    except (TypeError, ValueError):  # an RP2040-Zero has no pin of that name
        pass
