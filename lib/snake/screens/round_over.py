"""After a round against the computer."""

from micropython import const

from snake.core.duel import Duel, DuelSetup
from snake.screens import flow
from snake.screens.result import Result
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.storage.keeper import Keeper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.shell.menu import Entry
    from snake.storage.saves import Save


class RoundOver(Result):
    def __init__(self, stack: Stack, session: Session) -> None:
        game: Any = session.game
        last = game.setup
        super().__init__(stack, game, ("YOU", last.rival))
        wins = (0, 0) if self.decided else game.wins()
        self._next = DuelSetup(self.shell.fresh_code(), last.level, last.maze, last.rival, wins)
        self._save: Save | None = None
        if not self.decided:
            self.hints = "{choose} OK   {back} TITLE"
            self.shell.after_drawing(self.interrupt)  # people switch off between rounds

    def list_entries(self) -> "list[Entry]":
        if self.decided:
            rematch = self.entry("REMATCH", flow.play, self.stack, self._next)
            return [rematch, self.entry("ANOTHER RIVAL", self.stack.switch, "rival")]
        return [("NEXT ROUND", self._play_on)]

    def leave(self) -> None:
        self.stack.home()

    def interrupt(self) -> None:
        if not (self.decided or self._save):
            keeper = Keeper(self.shell.files, Duel(self._next), self.shell.entropy(), None)
            keeper.save()
            self._save = keeper.saved

    def _play_on(self) -> None:
        stack, shell, setup, save = self.stack, self.shell, self._next, self._save
        stack.make_way(
            lambda: flow.stand_ready(stack, Session(shell, Duel(setup, shell.tape), save))
        )
