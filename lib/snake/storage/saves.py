"""Paused games, a file each. Its name says what it holds, so a list of them opens no file."""

from micropython import const

from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

LIMIT = const(20)

_FOLDER = "saves"


def _allow_two_snakes_and_portals(fields: "dict[str, Any]") -> "dict[str, Any]":
    progress = fields.pop("progress")
    fields["snakes"], fields["counts"] = [progress[:4]], progress[4:]
    fields["maze"].append([])
    return fields


KIND = Kind("SAVED GAME", _allow_two_snakes_and_portals)


class Save:
    """The name changes as the game goes on, so a window can tell that another has played it."""

    racing = False  # known once its game is loaded

    def __init__(self, name: str) -> None:
        """Raise ValueError for a name that is not a save's."""
        # On a Pico, bytes split many times faster than a str does.
        order, game_id, steps, score, self._mode = name.encode().split(b"-", 4)
        self.name = name
        self.order, self.game_id, self.score = int(order), int(game_id), int(score)
        self._steps = int(steps)

    def path(self) -> str:
        return f"{_FOLDER}/{self.name}"

    def mode(self) -> str:
        return self._mode.decode()[:9]

    def caption(self) -> str:
        words = "duel, round" if self._mode == b"duel" else self.mode()
        return f"{words} {self.score}"

    def label(self) -> str:
        """For a list. A stage and a duel have no score, so their steps tell them apart."""
        if self._mode in (b"stage", b"duel"):
            return f"{self.caption()}\tSTEP {self._steps}"
        return f"{self.mode()}\t{self.score}"


def named(order: int, game_id: int, steps: int, score: int, mode: str) -> Save:
    return Save(f"{order}-{game_id}-{steps}-{score}-{mode}")


def newest_first(files: Files) -> list[Save]:
    by_order = []
    for index, name in enumerate(files.names(_FOLDER)):
        try:
            save = Save(name)
        except ValueError:
            continue
        by_order.append((-save.order, index, save))
    return [save for _, _, save in sorted(by_order)]


def exists(files: Files, save: Save) -> bool:
    return save.name in files.store.names(_FOLDER)


def at_the_limit(files: Files) -> bool:
    if len(files.store.names(_FOLDER)) < LIMIT:
        return False
    return sum(save.score > 0 for save in newest_first(files)) >= LIMIT
