"""What is stored of a duel against the computer: one save, which passes from round to round."""

from snake.core import MAX_CODE
from snake.core.duel import ROUNDS_TO_WIN, Duel, DuelSetup
from snake.core.game import RUNNING
from snake.storage.keeper import Keeper


class DuelKeeper(Keeper):
    """Once a round is over it keeps the next, whose save takes the place of the last."""

    _game: Duel

    def end(self, initials: str) -> None:
        last, wins = self._game.setup, self._game.wins()
        if self._game.state == RUNNING or ROUNDS_TO_WIN in wins:
            self.drop_save()
            return
        code = self._seed % MAX_CODE + 1
        self.next_round = DuelSetup(code, last.level, last.maze, last.rival, wins)
        self._game = Duel(self.next_round)
        self.expect_another_way()
        self.save()
