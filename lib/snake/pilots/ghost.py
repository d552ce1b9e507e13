"""A game that was played before, and makes one step for each of the player's."""

from snake.core.game import RUNNING, Game
from snake.core.tape import Tape


class Ghost:
    def __init__(self, game: Game, tape: Tape, steps: int) -> None:
        """`game` is a new one, and the tape holds its `steps` moves."""
        self.game = game
        self._tape = tape
        self._steps = steps

    def keep_up(self, steps: int) -> None:
        """Go to that step, forward or back, or as near as its moves reach. It allocates nothing."""
        game = self.game
        while game.steps > steps:
            game.undo()
        while game.steps < min(steps, self._steps) and game.state == RUNNING:
            game.play(self._tape.move_at(self._tape.owner, game.steps))
