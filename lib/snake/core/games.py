"""Which rules go with a set-up. Those of the adventure and the duel load only when wanted."""

from micropython import const

from snake.core.game import Game
from snake.core.modes import ADVENTURE, DUEL
from snake.core.tape import Tape

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any


def new_game(setup: "Any", tape: "Tape | None" = None) -> Game:
    if setup.mode is ADVENTURE:
        from snake.core.adventure import Adventure

        return Adventure(setup, tape)
    if setup.mode is DUEL:
        from snake.core.duel import Duel

        return Duel(setup, tape)
    return Game(setup, tape)
