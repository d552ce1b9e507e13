"""Snake, with no hardware in it. docs/design.md shows how the folders fit together."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

FOLDER = __file__[: __file__.rfind("__init__")]

# Reading a text needs two large pieces of heap, so the last one keeps them for the next.
_last: "list[Any]" = []


def open_text(name: str) -> "Any":
    """Open a text file from beside the code, such as "ui/font.txt", to read its bytes."""
    if not __file__.endswith(".mpy"):
        return open(FOLDER + name, "rb")
    # What compiles the code also compresses the text, since flash is scarce on a Pico W.
    from deflate import GZIP, DeflateIO

    _last.clear()
    file = open(FOLDER + name + ".gz", "rb")  # noqa: SIM115
    _last.extend((file, DeflateIO(file, GZIP, 9, True)))
    return _last[1]
