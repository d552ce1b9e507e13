"""All that the editor does besides drawing."""

from micropython import const

from snake.shell.menu import Menu
from snake.shell.stack import Stack
from snake.ui.text import fit

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    from snake.screens.editor import Editor
    from snake.shell.menu import Entry

_MIRRORS = ("OFF", "LEFT-RIGHT", "UP-DOWN", "BOTH WAYS")


class EditorTools(Menu):
    heading = "TOOLS"

    def __init__(self, stack: Stack, editor: "Editor") -> None:
        super().__init__(stack)
        self._editor = editor
        self._sketch = editor.sketch
        self.shell.after_drawing(editor.look_over)

    def list_entries(self) -> "list[Entry]":
        stack, sketch, draft = self.stack, self._sketch, self._editor.draft
        entries = [
            self.entry("UNDO", self._undo),
            self.entry("MIRROR\t" + _MIRRORS[sketch.mirror], self._mirror),
            self.entry("TRY IT", self._if_sound, stack.replace, "editor try"),
            self.entry("SAVE AS", self._if_sound, stack.replace, "editor name", draft),
            self.entry("PORTAL HERE", self._add_portal),
            self.entry("EXIT", self._exit),
        ]
        if sketch.name:
            label = "SAVE OVER\t" + fit(sketch.name, 64)
            entries.insert(4, self.entry(label, self._if_sound, stack.run, "save maze", draft))
        return entries

    def _undo(self) -> None:
        self._show_result(self._sketch.undo(), "NOTHING TO UNDO")

    def _add_portal(self) -> None:
        self._show_result(self._sketch.add_portal(), "NO ROOM FOR A PORTAL")

    def _show_result(self, changed: bool, otherwise: str) -> None:
        if changed:
            self._editor.note_change()
            self.leave()
        else:
            self.shell.notices.add(otherwise)

    def _mirror(self) -> None:
        self._sketch.mirror = (self._sketch.mirror + 1) % len(_MIRRORS)
        self.relabel()

    def _if_sound(self, action: "Callable[..., object]", name: str, *more: object) -> None:
        if self._editor.check():
            action(name, self._sketch.maze(), *more)
        else:
            self.leave()

    def _exit(self) -> None:
        if self._editor.keep(exiting=True):
            if self._editor.changed:
                self.shell.notices.add("KEPT AS " + self._editor.draft.label())
            self.stack.switch("menu")
        else:
            yes = self.entry("YES, LOSE CHANGES", self.stack.switch, "menu")
            self.stack.open("question", "EXIT UNSAVED?", yes, "NO, STAY")

    def interrupt(self) -> None:
        self._editor.interrupt()
