"""Reads a maze that a player drew in a text file."""

from snake import const
from snake.core.arena import FREE, WALL, Arena
from snake.core.mazes import HEIGHT, MAZES, WIDTH, Maze, maze_name

MAX_BYTES = const(4096)
_START = const(6 * 30 + 2)  # the first of the five cells that must be floor


class MazeError(ValueError):
    """Says what is wrong with a maze file, where, and how to mend it."""


def parse_maze(file_name: str, data: bytes) -> Maze:
    name = maze_name(file_name)
    if any(maze.name == name for maze in MAZES):
        raise MazeError("a built-in maze has that name; rename the file")
    if len(data) > MAX_BYTES:
        raise MazeError("over 4096 bytes; a maze is 13 lines of 30 characters")
    try:
        text = data.decode()
    except UnicodeError:
        raise MazeError("not UTF-8 text; save it as UTF-8") from None
    if text.startswith("\ufeff"):
        text = text[1:]
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    if not lines[-1]:
        lines.pop()
    lines = [line.rstrip(" ") for line in lines]
    top = _find_top(lines)
    maze = Maze(name, tuple(_read_row(lines[top + y], top + y) for y in range(HEIGHT)))
    _check_floor(maze, top)
    return maze


def _error(line: int, column: int, problem: str) -> MazeError:
    return MazeError(f"line {line + 1}, column {column + 1}: {problem}")


def _find_top(lines: list[str]) -> int:
    """Return where the one run of 13 lines starts that holds all that is drawn."""
    drawn = [number for number, line in enumerate(lines) if line]
    if not drawn:
        raise _error(0, 0, "empty; draw 13 lines, # for wall and . for floor")
    earliest = max(0, drawn[-1] + 1 - HEIGHT)
    latest = min(drawn[0], len(lines) - HEIGHT)
    if earliest > latest:
        count = drawn[-1] + 1 - drawn[0]
        raise _error(drawn[0] + min(count, HEIGHT), 0, f"{count} lines are drawn; draw 13")
    if earliest < latest:
        raise _error(drawn[0], 0, "blank lines leave its position in doubt; draw floor as dots")
    return earliest


def _read_row(line: str, number: int) -> int:
    row = 0
    for x, character in enumerate(line):
        if character not in "#. ":
            raise _error(number, x, repr(character) + " is neither wall nor floor; use # or .")
        if x == WIDTH:
            raise _error(number, x, "too wide; keep to 30 characters")
        if character == "#":
            row |= 1 << (WIDTH - 1 - x)
    return row


def _check_floor(maze: Maze, top: int) -> None:
    arena = Arena(WIDTH, HEIGHT, True)
    cells = arena.cells
    for cell in maze.walls():
        cells[cell] = WALL

    def refuse(cell: int, problem: str) -> MazeError:
        return _error(top + cell // WIDTH, cell % WIDTH, problem)

    for cell in range(_START, _START + 5):
        if cells[cell]:
            raise refuse(cell, "the snake starts here; make it floor")
    exits = {_START: 0}
    frontier = [_START]
    while frontier:
        cell = frontier.pop()
        for direction in range(4):
            neighbour = arena.neighbour(cell, direction)
            if cells[neighbour] == FREE:
                exits[cell] += 1
                if neighbour not in exits:
                    exits[neighbour] = 0
                    frontier.append(neighbour)
    for cell in range(arena.size):
        if cells[cell] == FREE and cell not in exits:
            raise refuse(cell, "this floor cannot be reached; open a way or fill it")
    for cell in range(arena.size):
        if exits.get(cell, 2) < 2:
            raise refuse(cell, "a dead end; open a second way or fill it")
