"""How a round of a duel ended, and how the duel stands. Each kind of duel adds its entries."""

from snake.core.duel import FOODS_TO_WIN, ROUNDS_TO_WIN, START_LENGTH, Duel
from snake.shell.menu import Menu
from snake.shell.stack import Stack
from snake.ui import tunes
from snake.ui.large import large_centred


class Result(Menu):
    top = 40
    rows = 2

    def __init__(self, stack: Stack, game: Duel, names: tuple[str, ...]) -> None:
        """`names` are those of each snake's player."""
        super().__init__(stack)
        self.game = game
        self._names = names
        self.decided = ROUNDS_TO_WIN in game.wins()
        if self.decided:
            self.heading = "YOU WIN!" if game.winner == 1 else "YOU LOSE"
            if game.winner == 1:
                self.shell.after_drawing(lambda: self.shell.sound(tunes.WIN))
        else:
            self.heading = ("A DRAW", "ROUND WON", "ROUND LOST")[game.winner]

    def draw(self) -> None:
        super().draw()
        ours, theirs = self.game.wins()
        large_centred(self.canvas, 18, f"{ours} - {theirs}")
        self.canvas.text_right(42, 20, self._names[0])
        self.canvas.text(86, 20, self._names[1])
        self.canvas.text_centred(31, self._reason())

    def _reason(self) -> str:
        game = self.game
        if game.snake.blocked != game.rival.blocked:
            return self._names[game.rival.blocked] + " CRASHED"
        if max(game.snake.length, game.rival.length) == START_LENGTH + FOODS_TO_WIN:
            return f"{self._names[game.winner - 1]} ATE {FOODS_TO_WIN}"
        cause = "BOTH CRASHED" if game.snake.blocked else "TIME UP"
        return cause + (": LONGER WINS" if game.winner else ": EQUAL LENGTH")
