"""Snake, with no hardware in it. docs/design.md shows how the folders fit together."""

FOLDER = __file__[: __file__.rfind("__init__")]


def read_text(name: str) -> bytes:
    """Return a text file from beside the code, such as "ui/font.txt"."""
    if not __file__.endswith(".mpy"):
        with open(FOLDER + name, "rb") as file:
            return file.read()
    # What compiles the code also compresses the text, since flash is scarce on a Pico W.
    from deflate import GZIP, DeflateIO

    with open(FOLDER + name + ".gz", "rb") as file:
        return bytes(DeflateIO(file, GZIP, 9).read())
