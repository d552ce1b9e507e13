"""The fewest steps and the medals of each stage that has been cleared."""

from micropython import const

from snake.core.game import WON
from snake.storage import replay
from snake.storage.files import Files, Kind
from snake.storage.keeper import Keeper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

KIND = Kind("PROGRESS FILE")

_FILE = "progress"


def load(files: Files) -> dict[int, tuple[int, int]]:
    """Return steps and medals by the number of the stage."""
    return files.read(KIND, _FILE, _parse) or {}


def store(files: Files, cleared: dict[int, tuple[int, int]]) -> bool:
    rows = [(number,) + cleared[number] for number in sorted(cleared)]
    return files.write(KIND, _FILE, {"stages": rows})


def medals_in(cleared: dict[int, tuple[int, int]]) -> int:
    return sum(medals for _, medals in cleared.values())


def _parse(fields: "Any", _: object) -> dict[int, tuple[int, int]]:
    return {int(number): (int(steps), int(medals)) for number, steps, medals in fields["stages"]}


class StageKeeper(Keeper):
    """`record` is the fewest steps before this game, or 0; `place` is 1 if it took fewer."""

    def keep_replay(self) -> None:
        """A crash is not worth a write to flash: the next try follows at once."""
        if self._game.state == WON:
            self.keep_ghost()
            replay.store(self._files, self._game, self._game_id())

    def _enter_score(self, initials: str) -> None:
        game: Any = self._game
        if game.state == WON:
            cleared = load(self._files)
            self.record = cleared.get(game.setup.number, (0, 0))[0]
            self.owed = 0
            if not 0 < self.record <= game.steps:
                cleared[game.setup.number] = (game.steps, game.setup.medals(game.steps))
                self.place = int(store(self._files, cleared))
                self.owed = 1 - self.place
