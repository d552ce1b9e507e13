"""The paused game, and the replay of the last one."""

from snake import const
from snake.core import MAX_MOVES
from snake.core.arena import FREE
from snake.core.food import RECORD_SIZE
from snake.core.game import Game
from snake.core.mazes import Maze
from snake.core.modes import mode_named
from snake.storage import SAVE

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.storage import Files

REPLAY = "replay"

_PROGRESS = ("head", "tail", "heading", "length", "steps", "score", "eaten", "period", "rewound")


def save(files: "Files", game: Game) -> bool:
    """Store the state itself, so that going on takes no longer after a long game."""
    fields = _setup(game)
    fields["progress"] = [getattr(game, name) for name in _PROGRESS]
    fields["depth"] = game.history.depth
    food = bytearray(RECORD_SIZE)
    game.food.pack(food, 0)
    return files.write(SAVE, fields, food, *_blobs(game))


def load(files: "Files", tape: bytearray) -> "Game | None":
    fields = files.read(SAVE)
    if not fields:
        return None
    game = _new_game(fields, tape)
    for name, value in zip(_PROGRESS, fields["progress"]):
        setattr(game, name, value)
    game.history.depth = fields["depth"]
    food = bytearray(RECORD_SIZE)
    files.read(SAVE, food, *_blobs(game))
    arena = game.arena
    for row in range(len(arena.free_in_row)):
        cells = arena.cells[row * arena.width : (row + 1) * arena.width]
        arena.free_in_row[row] = sum(value == FREE for value in cells)
    game.food.unpack(food, 0)
    return game


def save_replay(files: "Files", game: Game) -> None:
    fields = _setup(game)
    fields["steps"] = game.steps
    files.write(REPLAY, fields, _used_tape(game) if game.steps <= MAX_MOVES else bytearray())


def load_replay(files: "Files", tape: bytearray) -> "tuple[Game, int] | None":
    """Fill the tape. Return the game at its start and its steps, which may be too many to hold."""
    fields = files.read(REPLAY, tape)
    return (_new_game(fields, None), fields["steps"]) if fields else None


def _setup(game: Game) -> "dict[str, Any]":
    maze = game.maze
    return {
        "mode": game.mode.name,
        "code": game.code,
        "level": game.level,
        "maze": (maze.name, maze.rows, maze.wraps),
    }


def _new_game(fields: "dict[str, Any]", tape: "bytearray | None") -> Game:
    name, rows, wraps = fields["maze"]
    maze = Maze(name, tuple(rows), wraps)
    return Game(mode_named(fields["mode"]), fields["code"], fields["level"], maze, tape)


def _blobs(game: Game) -> "tuple[bytearray | memoryview, ...]":
    history = game.history
    return (
        game.arena.cells, history.moves, history.tails, history.points, history.foods,
        _used_tape(game),
    )  # fmt: skip


def _used_tape(game: Game) -> memoryview:
    return memoryview(game.history.tape)[: (game.steps + 3) // 4]
