"""Leafing through the top fives, and picking a row to play."""

from micropython import const

from snake.core.mazes import BOX
from snake.core.modes import MODES
from snake.core.setup import Setup
from snake.screens import flow
from snake.shell.input import BACK, CHOOSE, NEXT
from snake.shell.stack import Screen, Stack
from snake.storage import GHOSTS, mazes, replay, scores
from snake.ui.canvas import OFF, ON
from snake.ui.text import fit

_NO_ROW = const(-1)


class Scores(Screen):
    """Opens at the game chosen in the menu. Other tables show once they hold a score."""

    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        settings = dict(self.shell.settings)
        if not any(mode.name == settings["mode"] for mode in MODES):
            settings["mode"] = MODES[0].name
        self._chosen = mazes.chosen_setup(self.shell.files, settings, 1)
        self._chosen_key = scores.key_of(self._chosen)
        self._keys = [self._chosen_key]
        self._row = _NO_ROW
        self._turn_to(self._chosen_key)
        self.shell.after_drawing(self._list_tables)

    def draw(self) -> None:
        table = self._table
        heading = fit(f"{'OLD ' * self._redrawn}{table.mode} {table.maze}".strip(), 122)
        self.draw_frame(heading, self._hints())
        if not table.rows:
            self.canvas.text_centred(32, "NO SCORES YET")
        for place in range(len(table.rows)):
            self._draw_row(place)

    def act(self, event: int) -> None:
        step = 1 if event == NEXT else -1
        if self._row != _NO_ROW:
            if event == CHOOSE:
                self._open(self._table.rows[self._row])
            else:
                self._point_at(_NO_ROW if event == BACK else (self._row + step) % self._places)
        elif event == BACK:
            self.stack.back()
        elif event != CHOOSE:
            self._turn_to(self._keys[(self._keys.index(self._key) + step) % len(self._keys)])
            self.redraw()
        elif self._places:
            self._point_at(0)

    def _hints(self) -> str:
        if self._row != _NO_ROW:
            return "{move} MOVE   {choose} OK   {back} BACK"
        return "{move} GAME   " + "{choose} PLAY   " * (self._places > 0) + "{back} BACK"

    def _point_at(self, row: int) -> None:
        before, self._row = self._row, row
        for place in (row, before):
            if place == _NO_ROW:
                self.canvas.fill(0, 58, 128, 6, OFF)
                self.canvas.text_centred(58, self.input.hint(self._hints()))
            else:
                self._draw_row(place)

    def _open(self, row: "scores.Row") -> None:
        """A ghost brings its own maze, which may have been redrawn or removed since."""
        score, initials, code, level, game_id = row
        files, table = self.shell.files, self._table
        ghost = replay.header(files, GHOSTS + self._key)
        has_ghost = ghost is not None and ghost.game_id == game_id
        if ghost and has_ghost:
            setup = ghost.setup
        else:
            maze = mazes.find(files, table.maze) if table.maze else BOX
            modes = [mode for mode in MODES if mode.name == table.mode]
            if not (modes and maze) or self._redrawn:
                self.shell.notices.add(f"THAT {'MAZE' if modes else 'MODE'} IS GONE")
                return
            setup = Setup(modes[0], code, level, maze)
        words = (f"{initials} {score}", flow.describe(setup))
        self.stack.open("record", words, setup, has_ghost)

    def _list_tables(self) -> None:
        self._keys = sorted(set(scores.keys(self.shell.files)) | {self._chosen_key})

    def _turn_to(self, key: str) -> None:
        files = self.shell.files
        self._key = key
        self._redrawn = False
        if key == self._chosen_key:
            self._table = scores.table_for(files, self._chosen)
        else:
            self._table = scores.load(files, key) or scores.Table(key, "", [])
            self.shell.after_drawing(self._mark_if_redrawn)
        self._places = len(self._table.rows)
        self._levels = any(mode.levels for mode in MODES if mode.name == self._table.mode)

    def _mark_if_redrawn(self) -> None:
        table = self._table
        maze = mazes.find(self.shell.files, table.maze) if table.maze else None
        if maze and scores.maze_key(table.mode, maze) != self._key:
            self._redrawn = True
            self.stack.top.redraw()

    def _draw_row(self, place: int) -> None:
        canvas, y = self.canvas, 17 + place * 8
        score, initials, code, level, _ = self._table.rows[place]
        paper, ink = (ON, OFF) if place == self._row else (OFF, ON)
        canvas.fill(0, y - 1, 128, 8, paper)
        canvas.text(3, y, f"{place + 1} {initials}", ink)
        canvas.text_right(61, y, str(score), ink)
        canvas.text_right(125, y, f"L{level}   " * self._levels + f"#{code:06d}", ink)
