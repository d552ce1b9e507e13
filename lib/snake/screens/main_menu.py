"""The menu behind the title."""

from micropython import const

from snake.core import MAX_MOVES
from snake.core.modes import mode_named
from snake.shell.menu import Menu
from snake.storage import replay
from snake.ui.text import fit

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class MainMenu(Menu):
    heading = "MENU"

    def list_entries(self) -> "list[Entry]":
        stack, settings = self.stack, self.shell.settings
        mode = mode_named(settings["mode"])
        choices = [name for name in ("mode", mode.levels, mode.mazes) if name]
        entries = [self.entry("PLAY", stack.run, "play chosen")]
        for name in choices:
            entries.append(self.entry(f"{name}\t{fit(str(settings[name]), 70)}", stack.open, name))
        scores_at = len(entries)  # they are wanted most, so they stay on the first page
        for label, name in stack.listed_in("menu"):
            if mode.ranked or name != "code":
                at = scores_at if name == "scores" else len(entries)
                entries.insert(at, self.entry(label, stack.open, name))
        entries.append(("REPLAY LAST GAME", self._replay))
        return entries + [self.entry("SETTINGS", stack.open, "settings")]

    def _replay(self) -> None:
        last = replay.load(self.shell.files, self.shell.tape)
        if not last:
            self.shell.notices.add("NO REPLAY YET")
        elif last.steps > MAX_MOVES:
            self.shell.notices.add("TOO LONG FOR A REPLAY")
        else:
            self.stack.open("replay", last.setup, last.steps)
