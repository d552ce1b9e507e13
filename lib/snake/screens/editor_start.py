"""What a drawing starts from: an unfinished one, a blank, or any maze."""

from snake.core.mazes import MAZES, Maze, MazeError
from snake.core.stage import MAZE_HEIGHT, MAZE_WIDTH, ring
from snake.screens.mazes import MazeList
from snake.shell.stack import Stack
from snake.storage.draft import Draft, load_all


class EditorStart(MazeList):
    heading = "START FROM"

    def __init__(self, stack: Stack) -> None:
        self._drafts = load_all(stack.shell.files)
        mazes = [Maze(each.label(), each.maze.drawing()) for each in self._drafts if each.maze]
        mazes.append(Maze("blank", b"." * (MAZE_WIDTH * MAZE_HEIGHT)))
        mazes.append(Maze("box", ring(MAZE_WIDTH, MAZE_HEIGHT)))  # a file's edges always wrap
        self.built_in = tuple(mazes + [maze for maze in MAZES if maze.drawing()])
        super().__init__(stack)

    def choose(self, maze: Maze) -> None:
        if maze in self.built_in:
            maze = Maze("", maze.drawing())
        if self.selected < len(self._drafts):
            draft = self._drafts[self.selected]
            self._edit(draft.maze, draft)
        elif self._drafts:
            count = len(self._drafts)
            question = "DROP YOUR DRAFT?" if count == 1 else f"DROP ALL {count} DRAFTS?"
            yes = self.entry("YES, START AFRESH", self._start_afresh, maze)
            self.stack.open("question", question, yes)
        else:
            self._edit(maze, None)

    def choose_unsound(self, error: MazeError) -> None:
        """A file that only breaks a rule can be mended here."""
        if error.fault:
            self.choose(error.fault[0])
        else:
            super().choose_unsound(error)

    def _start_afresh(self, maze: Maze) -> None:
        for draft in self._drafts:
            draft.drop()
        self._edit(maze, None)

    def _edit(self, maze: "Maze | None", draft: "Draft | None") -> None:
        stack = self.stack
        stack.make_way(lambda: stack.switch("editor", maze, draft))
