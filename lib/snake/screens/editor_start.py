"""What a drawing starts from: the unfinished one, a blank, or any maze."""

from snake.core.mazes import MAZES, Maze, MazeError
from snake.core.stage import MAZE_HEIGHT, MAZE_WIDTH, ring
from snake.screens.mazes import Mazes
from snake.shell.stack import Stack
from snake.storage import draft


class EditorStart(Mazes):
    heading = "START FROM"

    def __init__(self, stack: Stack) -> None:
        self._draft = draft.load(stack.shell.files)
        self.built_in = (
            Maze("blank", b"." * (MAZE_WIDTH * MAZE_HEIGHT)),
            Maze("box", ring(MAZE_WIDTH, MAZE_HEIGHT)),  # a file's edges always wrap
        ) + tuple(maze for maze in MAZES if maze.drawing())
        if self._draft:
            self.built_in = (Maze("my draft", self._draft.drawing()),) + self.built_in
        super().__init__(stack)
        self.selected = 0

    def choose(self, maze: Maze) -> None:
        if maze in self.built_in:
            maze = Maze("", maze.drawing())
        if not self._draft:
            self._edit(maze)
        elif self.selected:
            yes = self.entry("YES, START AFRESH", self._start_afresh, maze)
            self.stack.open("question", "DROP YOUR DRAFT?", yes)
        else:
            self._edit(self._draft)

    def choose_unsound(self, error: MazeError) -> None:
        """A file that only breaks a rule can be mended here."""
        if error.fault:
            self.choose(error.fault[0])
        else:
            super().choose_unsound(error)

    def _start_afresh(self, maze: Maze) -> None:
        draft.drop(self.shell.files)
        self._edit(maze)

    def _edit(self, maze: Maze) -> None:
        stack = self.stack
        stack.make_way(lambda: stack.switch("editor", maze))
