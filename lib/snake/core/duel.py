"""A round of a duel: two snakes, one food, and who wins."""

from micropython import const

from snake.core.game import OVER, RUNNING, WON, Game
from snake.core.mazes import Maze
from snake.core.modes import DUEL
from snake.core.setup import Setup
from snake.core.stage import MAZE_WIDTH, Stage, portals_in
from snake.core.tape import Tape

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

RIVALS = ("easy", "normal", "hard")
ROUNDS_TO_WIN = const(3)
FOODS_TO_WIN = const(15)
START_LENGTH = const(3)

_LAST_STEP = const(2000)


def suits_a_duel(maze: Maze) -> bool:
    """The second snake needs the floor that the first has, seen from the other side."""
    drawing, start = maze.drawing(), 6 * MAZE_WIDTH + 23
    return b"#" not in drawing[start : start + 5] and not portals_in(drawing)


class DuelSetup(Setup):
    from_the_right = False  # the snakes change places, as on the second of two boards

    def __init__(
        self, code: int, level: int, maze: Maze, rival: str, wins: tuple[int, int] = (0, 0)
    ) -> None:
        """`rival` names who has the second snake, and `wins` counts each snake's rounds so far."""
        super().__init__(DUEL, code, level, maze)
        self.rival = rival
        self.wins = wins

    def stage(self) -> Stage:
        stage = super().stage()
        if self.from_the_right:
            stage.starts = (stage.starts[1], stage.starts[0])
        return stage

    def fields(self) -> "dict[str, Any]":
        fields = super().fields()
        fields["rival"], fields["wins"] = self.rival, self.wins
        return fields


def duel_setup_from(plain: Setup, fields: "dict[str, Any]") -> DuelSetup:
    ours, theirs = (int(wins) for wins in fields["wins"])
    if fields["rival"] not in RIVALS or max(ours, theirs) >= ROUNDS_TO_WIN:
        raise ValueError
    return DuelSetup(plain.code, plain.level, plain.maze, fields["rival"], (ours, theirs))


class Duel(Game):
    """It is WON if the first snake wins, and OVER if it loses or draws. Nobody scores points."""

    setup: DuelSetup

    def __init__(self, setup: DuelSetup, tape: "Tape | None" = None) -> None:
        super().__init__(setup, tape)
        self._winning_length = START_LENGTH + FOODS_TO_WIN
        self.rival = self.snakes[1]
        self.winner = 0  # snake 1 or 2, or 0 for neither

    def step(self) -> None:
        Game.step(self)
        if self.state != RUNNING or self.steps == _LAST_STEP:
            lead = self.rival.blocked - self.snake.blocked or self.snake.length - self.rival.length
            self.winner = 1 if lead > 0 else 2 if lead < 0 else 0
            self.state = WON if lead > 0 else OVER

    def wins(self) -> tuple[int, int]:
        """Each snake's rounds, this one included once it is over."""
        ours, theirs = self.setup.wins
        return ours + (self.winner == 1), theirs + (self.winner == 2)

    def caption(self) -> tuple[str, int]:
        return self.mode.name, sum(self.setup.wins) + 1
