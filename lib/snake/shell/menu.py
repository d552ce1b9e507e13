"""A list to choose from. It turns by pages, so that most moves send the panel only two rows."""

from micropython import const

from snake.shell.input import BACK, CHOOSE, NEXT
from snake.shell.stack import Screen, Stack
from snake.ui.canvas import OFF, ON
from snake.ui.text import HEIGHT, text_columns

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable

    Action = Callable[[], object]
    Entry = tuple[str, Action]  # a tab in the label sets the rest of it to the right


class Menu(Screen):
    heading = ""
    hints = "{move} MOVE   {choose} OK   {back} BACK"
    wraps = True
    # Where the list goes, in pixels, and how many entries show at once.
    left = 0
    right = 128
    top = 16
    rows = 5

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self.entries: list[Entry] = []
        self.selected = 0
        self._drawn: dict[int, list[bytes]] = {}  # the columns of each label on this page

    def list_entries(self) -> "list[Entry]":
        """Asked each time that the menu comes to the top."""
        raise NotImplementedError

    def leave(self) -> None:
        self.stack.back()

    def entry(self, label: str, action: "Callable[..., object]", *arguments: object) -> "Entry":
        return label, lambda: action(*arguments)

    def entries_from_table(self, menu: str) -> "list[Entry]":
        rows = self.stack.listed_in(menu)
        return [self.entry(label, self.stack.open, name) for label, name in rows]

    def label(self, index: int) -> str:
        return self.entries[index][0]

    def enter(self) -> None:
        self.entries = self.list_entries()
        self.selected = min(self.selected, len(self.entries) - 1)
        self.redraw()

    def draw(self) -> None:
        self.draw_frame(self.heading, self.hints)
        self.draw_page()

    def act(self, event: int) -> None:
        if event == CHOOSE:
            self.entries[self.selected][1]()
        elif event == BACK:
            self.leave()
        else:
            wanted = self.selected + (1 if event == NEXT else -1)
            if self.wraps or 0 <= wanted < len(self.entries):
                self.select(wanted % len(self.entries))

    def select(self, index: int) -> None:
        before, self.selected = self.selected, index
        if before // self.rows == index // self.rows:
            self.draw_row(index)
            self.draw_row(before)
        else:
            self.canvas.fill(self.left, self.top, self.right - self.left, self.rows * 8, OFF)
            self.draw_page()

    def draw_page(self) -> None:
        self._drawn = {}
        page, pages = self.selected // self.rows, (len(self.entries) - 1) // self.rows + 1
        if pages > 1:
            height = self.rows * 8 - 2
            self.canvas.fill(
                self.right - 2, self.top + 1 + height * page // pages, 2, height // pages
            )
        for index in range(page * self.rows, min(len(self.entries), (page + 1) * self.rows)):
            self.draw_row(index)

    def draw_row(self, index: int) -> None:
        canvas, y = self.canvas, self.top + index % self.rows * 8
        right = self.right - 3 if len(self.entries) > self.rows else self.right
        paper, ink = (ON, OFF) if index == self.selected else (OFF, ON)
        if index not in self._drawn:
            label = self.label(index)
            parts = label.split("\t") if "\t" in label else (label,)
            self._drawn[index] = [text_columns(part) for part in parts]
        words, *value = self._drawn[index]
        canvas.fill(self.left, y, right - self.left, 8, paper)
        canvas.picture(self.left + 3, y + 1, words, HEIGHT, ink)
        if value:
            canvas.picture(right - 2 - len(value[0]), y + 1, value[0], HEIGHT, ink)

    def relabel(self) -> None:
        """The selected entry has changed."""
        self.entries = self.list_entries()
        del self._drawn[self.selected]
        self.draw_row(self.selected)
