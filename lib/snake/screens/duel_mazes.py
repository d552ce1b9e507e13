"""The mazes that a duel can be fought in."""

from snake.core.duel import suits_a_duel
from snake.core.mazes import MAZES, Maze
from snake.screens.mazes import Mazes


class DuelMazes(Mazes):
    """The player's files are not read until the cursor nears them, so all are listed."""

    setting = "duel maze"
    built_in = tuple(maze for maze in MAZES if suits_a_duel(maze))

    def choose(self, maze: Maze) -> None:
        if suits_a_duel(maze):
            super().choose(maze)
        else:
            self.shell.notices.add(
                "NO PORTALS IN DUELS" if maze.portals() else "NO ROOM FOR A RIVAL"
            )
