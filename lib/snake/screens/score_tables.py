"""Leafing through the top fives."""

from snake import const
from snake.core import DOWN, LEFT, UP
from snake.core.modes import mode_named
from snake.screens import B, Screen
from snake.screens.menu import draw_frame
from snake.storage import scores
from snake.ui.font import fit

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.screens.menu import Action


class ScoreTables(Screen):
    """Opens at the game chosen in the menu. Other tables show once they hold a score."""

    def __init__(self, app: "App", back: "Action") -> None:
        super().__init__(app)
        self._back = back
        chosen = scores.table_name(mode_named(app.settings["mode"]), app.settings["maze"])
        self._tables = scores.tables(app.files)
        self._names = sorted(set(self._tables) | {chosen})
        self._page = self._names.index(chosen)

    def draw(self) -> None:
        canvas, name = self.canvas, self._names[self._page]
        draw_frame(canvas, fit(name.replace("/", " "), 94), "^v OTHER GAMES   B/< BACK")
        canvas.text_right(125, 0, f"{self._page + 1}/{len(self._names)}")
        table = self._tables.get(name)
        if not table:
            canvas.text_centred(26, "NO SCORES YET")
            return
        self._draw_row(9, "", "SCORE", "LEVEL" if "/" in name else "", "CODE")
        for place, (score, initials, code, level) in enumerate(table):
            shown_level = str(level) if "/" in name else ""
            who = f"{place + 1} {initials}"
            self._draw_row(17 + place * 8, who, str(score), shown_level, f"{code:06d}")

    def press(self, button: int) -> None:
        if button in (UP, DOWN):
            self._page = (self._page + (1 if button == DOWN else -1)) % len(self._names)
            self.app.redraw()
        elif button in (B, LEFT):
            self._back()

    def _draw_row(self, y: int, who: str, score: str, level: str, code: str) -> None:
        self.canvas.text(3, y, who)
        self.canvas.text_right(59, y, score)
        self.canvas.text_centred(y, level, 78)
        self.canvas.text_right(125, y, code)
