"""Naming a drawing, and saving it as the maze to play."""

from micropython import const

from snake.core.mazes import MAZES, Maze, maze_name
from snake.shell.picker import Picker
from snake.shell.stack import Stack
from snake.storage import mazes
from snake.storage.draft import Draft
from snake.ui.text import fit

_ALPHABET = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_LETTERS = const(6)


class EditorName(Picker):
    def __init__(self, stack: Stack, maze: Maze, draft: Draft) -> None:
        taken, number = _own_names(stack), 1
        while f"maze{number}" in taken:
            number += 1
        start = f"MAZE{number} "[:_LETTERS] if number < 100 else " " * _LETTERS
        super().__init__(stack, ("SAVE AS", "NAME YOUR MAZE"), _ALPHABET, start)
        self._drawing = maze.drawing()
        self._draft = draft

    def done(self, text: str) -> None:
        name = text.strip().lower()
        if not name:
            self.shell.notices.add("GIVE IT A NAME")
        elif any(maze.name == name for maze in MAZES):
            self.shell.notices.add("THAT NAME IS BUILT IN")
        else:
            save(self.stack, Maze(name, self._drawing), self._draft)


def save(stack: Stack, maze: Maze, draft: Draft) -> None:
    if maze.name in _own_names(stack):
        yes = ("YES, REPLACE IT", lambda: _store(stack, maze, draft))
        stack.open("question", f"REPLACE {fit(maze.name, 70)}?", yes)
    else:
        _store(stack, maze, draft)


def _store(stack: Stack, maze: Maze, draft: Draft) -> None:
    shell = stack.shell
    if mazes.store(shell.files, maze.name, maze.drawing()):
        shell.change("maze", maze.name)
        shell.change("mode", "classic")  # the one that plays it
        shell.after_drawing(draft.drop)
        shell.notices.add("SAVED " + fit(maze.name, 90))
        stack.switch("menu")


def _own_names(stack: Stack) -> list[str]:
    return [maze_name(name) for name in mazes.own_files(stack.shell.files)]
