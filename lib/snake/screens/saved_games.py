"""The list of paused games."""

from micropython import const

from snake.shell.menu import Menu
from snake.storage import saves

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class SavedGames(Menu):
    heading = "SAVED GAMES"

    def list_entries(self) -> "list[Entry]":
        stack = self.stack
        games = saves.newest_first(self.shell.files)
        entries = [self.entry(save.label(), stack.run, "go on", save) for save in games]
        arguments = ("end a game", "END WHICH GAME?", stack.back, stack.back)
        return entries + [self.entry("END A GAME", stack.open, *arguments)]
