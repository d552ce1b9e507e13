"""Taking one of the player's own mazes away, after a question."""

from snake.core.mazes import BOX, Maze, MazeError, maze_name
from snake.screens.mazes import MazeList
from snake.storage import mazes
from snake.ui.text import fit


class RemoveMaze(MazeList):
    heading = "REMOVE WHICH?"

    def enter(self) -> None:
        if self.list_entries():
            super().enter()
        else:  # another window has removed the last
            self.leave()

    def choose(self, maze: Maze) -> None:
        self._ask()

    def choose_unsound(self, error: MazeError) -> None:
        self._ask()

    def _ask(self) -> None:
        file_name = self.names[self.selected]
        yes = self.entry("YES, REMOVE IT", self._remove, file_name)
        self.stack.open("question", f"REMOVE {fit(maze_name(file_name), 70)}?", yes)

    def _remove(self, file_name: str) -> None:
        shell = self.shell
        if mazes.remove(shell.files, file_name):
            for setting in mazes.SETTINGS:
                if not mazes.find(shell.files, shell.settings[setting]):
                    shell.settings[setting] = BOX.name
            shell.notices.add("REMOVED " + fit(maze_name(file_name), 80))
        if self.stack.top is self:
            self.leave()
