"""A game in mid-play as plain values and bytes, and back. docs/formats.md gives the layout.

It is the state itself, not the moves, so going on takes no longer after a long game.
"""

from micropython import const

from snake.core import RIGHT
from snake.core.cells import IS_SNAKE, VALUES
from snake.core.food import RECORD_SIZE
from snake.core.game import Game
from snake.core.games import new_game
from snake.core.rewind import REWIND_STEPS
from snake.core.setup import Setup
from snake.core.tape import Tape

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    Buffer = bytearray | memoryview


def take(game: Game) -> "tuple[dict[str, Any], tuple[Buffer, ...]]":
    """The buffers are the game's own: store them before it goes on."""
    fields = game.setup.fields()
    fields["depth"] = game.history.depth
    fields["snakes"] = [(each.head, each.tail, each.heading, each.length) for each in game.snakes]
    fields["counts"] = (game.steps, game.score, game.eaten, game.period, game.rewound)
    food = bytearray(RECORD_SIZE)
    game.food.pack(food, 0)
    return fields, _buffers(game, food)


def restore(
    setup: Setup, fields: "dict[str, Any]", fill: "Callable[[Buffer], None]", tape: Tape
) -> Game:
    """`fill` loads each buffer in turn. Raise as `setup_from` does if the game does not fit."""
    game = tape.owner = new_game(setup, tape)
    cells = game.arena.cells
    game.steps, game.score, game.eaten, game.period, rewound = _counts(fields["counts"])
    game.rewound = bool(rewound)
    game.history.depth = int(fields["depth"])
    if not (game.period and 0 <= game.history.depth <= min(game.steps, REWIND_STEPS)):
        raise ValueError
    food = bytearray(RECORD_SIZE)
    for buffer in _buffers(game, food):
        fill(buffer)
    if max(cells) >= VALUES:
        raise ValueError
    for snake in game.snakes:
        snake.head, snake.tail, snake.heading, snake.length = _counts(fields["snakes"][snake.side])
        if snake.heading > RIGHT or not IS_SNAKE[cells[snake.head]] & IS_SNAKE[cells[snake.tail]]:
            raise ValueError
    game.arena.count_free()
    game.food.unpack(food, 0)
    return game


def _counts(values: "Any") -> list[int]:
    counts = [int(value) for value in values]
    if min(counts) < 0:
        raise ValueError
    return counts


def _buffers(game: Game, food: bytearray) -> "tuple[Buffer, ...]":
    return (food, game.arena.cells) + game.history.rings + game.tape.contents(game, game.steps)
