"""One game, with its picture and its keeper, as it passes from screen to screen."""

from micropython import const

from snake.core.game import Game
from snake.core.modes import ADVENTURE
from snake.shell.shell import Shell
from snake.storage.keeper import Keeper
from snake.storage.saves import Save
from snake.ui.view import View

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.pilots.ghost import Ghost


class Session:
    """The code that only one kind of game needs is loaded with its first session."""

    def __init__(
        self, shell: Shell, game: "Any", save: "Save | None" = None, ghost: "Ghost | None" = None
    ) -> None:
        self.game: Game = game
        self._canvas, self._ghost = shell.canvas, ghost
        self.view = View(shell.canvas, game, ghost)
        self.racing = ghost is not None
        self.to_beat = ghost.result if ghost else 0
        self.rival = None  # the second snake's pilot
        if not ghost:  # a long one has some of the tape's room
            shell.tape.lengthen()
        keeper: Any = Keeper
        if game.mode.ranked:
            from snake.storage.score_keeper import ScoreKeeper

            keeper = ScoreKeeper
        elif game.mode is ADVENTURE:
            from snake.storage.progress import StageKeeper

            keeper = StageKeeper
        else:
            from snake.pilots.rival import Rival
            from snake.storage.duel_keeper import DuelKeeper

            keeper = DuelKeeper
            self.rival = Rival(game, game.setup.rival)
            shell.after_drawing(self.rival.choose)
        self.keeper = keeper(shell.files, game, shell.entropy(), save)
        self.keeper.racing = self.racing

    def close(self) -> None:
        """Keep only what a screen of results needs."""
        self.hide()
        self.rival = self._ghost = None

    def hide(self) -> None:
        """Make room for another picture, until `show`."""
        self.view = None  # type: ignore[assignment]

    def show(self) -> None:
        self.view = self.view or View(self._canvas, self.game, self._ghost)


def look_up_best(shell: Shell, view: View) -> None:
    """Among many tables that takes a while, so the picture goes first."""
    if view.game.mode.ranked:
        from snake.storage.scores import table_for

        setup = view.game.setup
        shell.after_drawing(lambda: view.hud.show_best(table_for(shell.files, setup).best()))
