"""After a round against the computer."""

from micropython import const

from snake.core.duel import Duel, DuelSetup
from snake.screens import flow
from snake.screens.result import Result
from snake.shell.session import Session
from snake.shell.stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.shell.menu import Entry


class RoundOver(Result):
    def __init__(self, stack: Stack, session: Session) -> None:
        game: Any = session.game
        super().__init__(stack, game, ("YOU", game.setup.rival))
        self._keeper = session.keeper
        if not self.decided:
            self.hints = "{choose} OK   {back} TITLE"

    def list_entries(self) -> "list[Entry]":
        if self.decided:
            other = self.entry("ANOTHER RIVAL", self.stack.switch, "rival")
            return [("REMATCH", self._rematch), other]
        return [("NEXT ROUND", self._play_on)]

    def leave(self) -> None:
        if self.decided or self._keeper.make_sure_of_save():
            self.stack.home()
        else:
            yes = ("YES, LEAVE", self.stack.home)
            self.stack.open("question", "LEAVE UNSAVED?", yes, "NO, STAY")

    def interrupt(self) -> None:
        if not self.decided:
            self._keeper.save()  # the flash may have been full as the round ended

    def _rematch(self) -> None:
        last = self.game.setup
        flow.play(self.stack, DuelSetup(self.shell.fresh_code(), last.level, last.maze, last.rival))

    def _play_on(self) -> None:
        stack, kept = self.stack, self._keeper

        def begin() -> None:
            session = Session(stack.shell, Duel(kept.next_round, stack.shell.tape), kept.saved)
            if not kept.is_saved():
                session.keeper.expect_another_way()
            flow.stand_ready(stack, session)

        stack.make_way(begin)
