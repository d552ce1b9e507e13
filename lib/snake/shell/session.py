"""One game, with its picture and its keeper, as it passes from screen to screen."""

from micropython import const

from snake.core.game import Game
from snake.core.modes import ADVENTURE, DUEL
from snake.shell.shell import Shell
from snake.storage import scores
from snake.storage.keeper import Keeper
from snake.storage.saves import Save
from snake.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.pilots.ghost import Ghost


class Session:
    """The code that only a stage or a duel needs is loaded with its first session."""

    def __init__(
        self, shell: Shell, game: "Any", save: "Save | None" = None, ghost: "Ghost | None" = None
    ) -> None:
        self.game: Game = game
        self.view = View(shell.canvas, game, ghost)
        self.racing = ghost is not None
        self.rival = None  # the second snake's pilot
        keeper = Keeper
        if game.mode is ADVENTURE:
            from snake.storage.progress import StageKeeper

            keeper = StageKeeper
        elif game.mode is DUEL:
            from snake.pilots.rival import Rival

            self.rival = Rival(game, game.setup.rival)
        self.keeper = keeper(shell.files, game, shell.entropy(), save)


def look_up_best(shell: Shell, view: View) -> None:
    """Among many tables that takes a while, so the picture goes first."""
    shell.after_drawing(
        lambda: view.hud.show_best(scores.table_for(shell.files, view.game.setup).best())
    )
