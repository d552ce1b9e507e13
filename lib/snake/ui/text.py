"""Words as columns of pixels."""

from micropython import const

from snake.ui.font import GLYPHS

HEIGHT = const(6)

_DOTS_WIDTH = const(3)


def plain(text: str) -> bytes:
    """Return text as ASCII."""
    data = text.encode()
    if len(data) == len(text):
        return data
    from snake.ui.accents import without_accents  # few boards need it

    return without_accents(text)


def text_columns(text: str) -> bytes:
    try:  # this costs ASCII nothing
        return b"".join([GLYPHS[code] for code in text.encode()])
    except IndexError:
        return text_columns(plain(text).decode())


def text_width(text: str) -> int:
    return len(text_columns(text)) - 1


def fit(text: str, width: int) -> str:
    """Return text that the player chose, cut to a width in pixels."""
    data = plain(text)
    used = kept = 0
    for code in data:
        used += len(GLYPHS[code])
        if used > width + 1:
            return data[:kept].decode() + ".."
        if used <= width - _DOTS_WIDTH:
            kept += 1
    return text
