"""A game that was played before, and makes one step for each of the player's."""

from snake.core.game import RUNNING, Game
from snake.core.tape import Tape


class Ghost:
    def __init__(self, game: Game, tape: Tape, steps: int, result: int = 0) -> None:
        """`game` is a new one, and the tape holds its `steps` moves.

        `result` is what a race is to beat: its score, or in a stage its steps.
        """
        self.game = game
        self.result = result
        self._tape = tape
        self._steps = steps

    def is_short_of(self, steps: int) -> bool:
        """Return whether it has moves yet to make before that step."""
        return self.game.steps < min(steps, self._steps) and self.game.state == RUNNING

    def keep_up(self, steps: int) -> None:
        """Go to that step, forward or back, or as near as its moves reach. It allocates nothing."""
        game = self.game
        while game.steps > steps:
            game.undo()
        while self.is_short_of(steps):
            game.play(self._tape.move_at(self._tape.owner, game.steps))
