"""How a round of a duel ended, and how the duel stands."""

from micropython import const

from snake.core.duel import FOODS_TO_WIN, ROUNDS_TO_WIN, START_LENGTH, Duel, DuelSetup
from snake.screens import flow
from snake.shell.menu import Menu
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.storage.keeper import Keeper
from snake.ui import tunes
from snake.ui.large import large_centred

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.shell.menu import Entry
    from snake.storage.saves import Save


class RoundOver(Menu):
    top = 40
    rows = 2

    def __init__(self, stack: Stack, session: Session) -> None:
        super().__init__(stack)
        game: Any = session.game
        self.game: Duel = game
        self._decided = ROUNDS_TO_WIN in self.game.wins()
        if self._decided:
            self.heading = "YOU WIN!" if self.game.winner == 1 else "YOU LOSE"
            if self.game.winner == 1:
                self.shell.after_drawing(lambda: self.shell.sound(tunes.WIN))
        else:
            self.heading = ("A DRAW", "ROUND WON", "ROUND LOST")[self.game.winner]
            self.hints = "{choose} OK   {back} TITLE"
            self._round = self._next(self.game.wins())
            self._save: Save | None = None
            self.shell.after_drawing(self.interrupt)  # people switch off between rounds

    def list_entries(self) -> "list[Entry]":
        if self._decided:
            rematch = self.entry("REMATCH", lambda: flow.play(self.stack, self._next((0, 0))))
            return [rematch, self.entry("ANOTHER RIVAL", self.stack.switch, "rival")]
        return [self.entry("NEXT ROUND", self._play_on)]

    def draw(self) -> None:
        super().draw()
        ours, theirs = self.game.wins()
        large_centred(self.canvas, 18, f"{ours} - {theirs}")
        self.canvas.text_right(42, 20, "YOU")
        self.canvas.text(86, 20, self.game.setup.rival)
        self.canvas.text_centred(31, self._reason())

    def leave(self) -> None:
        self.interrupt()
        if self._decided or self._save:
            self.stack.home()

    def interrupt(self) -> None:
        if not (self._decided or self._save):
            keeper = Keeper(self.shell.files, Duel(self._round), self.shell.entropy(), None)
            keeper.save()
            self._save = keeper.saved

    def _next(self, wins: tuple[int, int]) -> DuelSetup:
        last = self.game.setup
        return DuelSetup(self.shell.fresh_code(), last.level, last.maze, last.rival, wins)

    def _play_on(self) -> None:
        stack, shell, setup, save = self.stack, self.shell, self._round, self._save
        stack.make_way(
            lambda: flow.stand_ready(stack, Session(shell, Duel(setup, shell.tape), save))
        )

    def _reason(self) -> str:
        game = self.game
        if game.snake.blocked != game.rival.blocked:
            return "YOU CRASHED" if game.snake.blocked else "IT CRASHED"
        if max(game.snake.length, game.rival.length) == START_LENGTH + FOODS_TO_WIN:
            return f"{'YOU' if game.winner == 1 else 'IT'} ATE {FOODS_TO_WIN}"
        cause = "BOTH CRASHED" if game.snake.blocked else "TIME UP"
        return cause + (": LONGER WINS" if game.winner else ", JUST AS LONG")
