"""Classic's arenas: the box, the open field and five drawn mazes."""

from snake.core.stage import MAZE_HEIGHT, MAZE_WIDTH, portals_in

MAX_FILE_BYTES = 4096
START = range(6 * MAZE_WIDTH + 2, 6 * MAZE_WIDTH + 7)  # the snake and two cells ahead: all floor


class MazeError(ValueError):
    """Says what is wrong with a maze file, where, and how to mend it."""

    line = 0  # counted from 1, if the fault has a place
    fault: "tuple[Maze, int, str] | None" = None  # what broke a rule, in which cell, and in brief


class Maze:
    def __init__(self, name: str, art: bytes = b"", wraps: bool = True) -> None:
        """The art is a `Stage`'s drawing. None at all means no walls."""
        self.name = name
        self._art = art
        self.wraps = wraps

    def drawing(self) -> bytes:
        """Return a character for each cell, in reading order."""
        return self._art

    def rows(self) -> list[int]:
        """Return each row as files store it: a number whose bits, highest first, are 1 for wall."""
        bits = self.drawing()
        for digit, _, _ in self.portals():
            bits = bits.replace(b"%d" % digit, b"#")
        bits = bits.replace(b"#", b"1").replace(b".", b"0")
        return [int(bits[at : at + MAZE_WIDTH], 2) for at in range(0, len(bits), MAZE_WIDTH)]

    def portals(self) -> list[tuple[int, int, int]]:
        """In `rows` they count as wall."""
        return portals_in(self.drawing())


def maze_from_rows(name: str, rows: list[int], wraps: bool, portals: list[list[int]]) -> Maze:
    bits = "".join(f"{row:030b}" for row in rows).encode()
    if len(bits) not in (0, MAZE_WIDTH * MAZE_HEIGHT) or b"-" in bits:
        raise ValueError
    art = bytearray(bits.replace(b"1", b"#").replace(b"0", b"."))
    for digit, one, other in portals:
        art[one] = art[other] = b"0123456789"[digit]
    return Maze(name, bytes(art), wraps)


def maze_name(file_name: str) -> str:
    return file_name.rsplit(".", 1)[0].lower()


class _Drawn(Maze):
    def drawing(self) -> bytes:
        from snake.core.maze_art import ART

        return ART[self.name].replace(b"\n", b"")


BOX = Maze("box", wraps=False)
MAZES = (BOX, Maze("open")) + tuple(map(_Drawn, ("gates", "pillars", "rails", "comb", "vault")))
