"""The moves of the last game that ended, and the ghosts: the best of each table and stage."""

from micropython import const

from snake.core import MAX_MOVES
from snake.core.modes import ADVENTURE, DUEL
from snake.core.setup import Setup, setup_from
from snake.core.tape import Tape
from snake.storage import GHOSTS
from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.core.game import Game
    from snake.storage.files import Fill

FILE = "replay"


def _allow_portals(fields: "dict[str, Any]") -> "dict[str, Any]":
    fields["maze"].append([])
    return fields


KIND = Kind("REPLAY FILE", _allow_portals)


class Recording:
    """What a replay or a ghost says of its game, besides the moves."""

    def __init__(self, fields: "dict[str, Any]") -> None:
        self.setup = stored_setup(fields)
        self.steps = max(0, int(fields["steps"]))
        self.game_id: int = fields.get("id", 0)


def stored_setup(fields: "dict[str, Any]") -> Setup:
    """Raise as `setup_from` does. Saves begin with the same fields."""
    if fields["mode"] == ADVENTURE.name:
        from snake.storage import stages

        return stages.load(int(fields["stage"]))
    if fields["mode"] == DUEL.name:
        from snake.core.duel import duel_setup_from

        return duel_setup_from(setup_from(fields), fields)
    return setup_from(fields)


def ghost_name(setup: "Any") -> str:
    if setup.mode is ADVENTURE:
        return f"{GHOSTS}stage-{setup.number}"
    from snake.storage.scores import key_of

    return GHOSTS + key_of(setup)


def store(files: Files, game: "Game", game_id: int, name: str = FILE) -> None:
    fields = game.setup.fields()
    fields["steps"] = game.steps
    fields["id"] = game_id
    steps = game.steps if game.steps <= MAX_MOVES else 0
    files.write(KIND, name, fields, *game.tape.contents(game, steps))


def load(files: Files, tape: Tape, name: str = FILE) -> "Recording | None":
    """Fill the tape with its moves, unless there are too many for it to hold."""

    def parse(fields: "Any", fill: "Fill") -> Recording:
        found = Recording(fields)
        tape.owner = found.setup
        for reel in tape.contents(found.setup, found.steps if found.steps <= MAX_MOVES else 0):
            fill(reel)
        return found

    return files.read(KIND, name, parse)


def header(files: Files, name: str = FILE) -> "Recording | None":
    """Read all but the moves."""
    return files.read(KIND, name, lambda fields, _: Recording(fields))
