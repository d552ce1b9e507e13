"""A game's whole picture: its arena, its score line and perhaps a ghost."""

from micropython import const

from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.arena import VALUES, WITH_LUMP, snake_cell
from snake.core.game import RUNNING, Game
from snake.play.pilots import Ghost, Loop
from snake.ui.canvas import OFF, Canvas, Digits
from snake.ui.field import Field
from snake.ui.sprites import AROUND, GHOST
from snake.ui.text import HEIGHT, LARGE_HEIGHT, large_columns

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_DIGITS = const(5)
_NOTE_X = const(35)
_PANEL_Y = const(30)  # where the side panel's status begins
_LARGE = Digits(large_columns("0123456789"), 7, LARGE_HEIGHT)


class View:
    """The field and the score line of one game. A game may give it its own kinds of both."""

    def __init__(self, canvas: Canvas, game: Game, ghost: "Ghost | None" = None) -> None:
        self.game: Any = game
        self.ghost = ghost
        self.field = self.new_field(canvas)
        self.layout = self.field.layout
        if ghost:
            self.field.layers.insert(0, Shadow(self.field, ghost))
        self.hud = self.new_hud()

    def new_field(self, canvas: Canvas) -> Field:
        return Field(canvas, self.game)

    def new_hud(self) -> "Hud":
        return Hud(self)

    def draw(self) -> None:
        self.field.draw()
        self.hud.draw()

    def follow(self, smooth: bool) -> None:
        """Catch up with one step, forward or back."""
        self.field.follow_heads(smooth and self.game.state == RUNNING)
        self.field.follow_the_rest()
        self.hud.follow()

    def slide(self, loop: Loop) -> int:
        """Slide as far as the loop has come. Return the wait for the next pixel or step."""
        size = self.layout.cell_px
        if self.field.lag:
            self.field.slide(loop.parts_left(size))
        return loop.wait_for(size - self.field.lag, size)


class Hud:
    """The score line above a wide arena, or the side panel beside a square one.

    It has the score, a note of two short phrases, and a status that each game draws for itself.
    On a score line, the status takes the note's place while the snake moves.
    """

    def __init__(self, view: View) -> None:
        layout = view.layout
        self.canvas = view.field.canvas
        self.game = view.game
        self.ghost = view.ghost
        self.icons = view.field.sprites.tiles
        self.wide = layout.wide
        self.x = 2 if layout.wide else layout.width + 6
        self.y = 5 if layout.top > 16 else 0  # the whole yellow band has room for a large score
        self.playing = False
        self.score = 0  # as shown
        self._note: tuple[str, ...] = ()

    def draw(self) -> None:
        """Draw everything on a clear canvas."""
        if not self.wide:
            self.canvas.text(self.x, 0, self.game.mode.name)
            self.canvas.fill(self.x, 7, 128 - self.x, 1)
            self.canvas.text(self.x, 10, "SCORE")
        self.draw_score()
        self._draw_the_rest()

    def say(self, note: tuple[str, ...], playing: bool = False) -> None:
        if note != self._note or playing != self.playing:
            self._note, self.playing = note, playing
            self.redraw_status()

    def follow(self) -> tuple[int, ...]:
        """Catch up with the game, without allocating. Return the tune for any news."""
        if self.score != self.game.score:
            self.draw_score()
        return ()

    def draw_score(self) -> None:
        self.score = self.game.score
        if not self.wide:
            self.canvas.number(self.x, 18, self.score, _DIGITS, _LARGE)
        elif self.y:
            self.canvas.number(self.x, 3, self.score, 3, _LARGE)
        else:
            self.canvas.number(self.x, 0, self.score, _DIGITS)

    def draw_status(self) -> None:
        """Draw whatever else the player needs in play, on a clear ground."""
        if self.wide:
            self._draw_note()

    def redraw_status(self) -> None:
        if self.wide:
            self.canvas.fill(_NOTE_X, self.y, 128 - _NOTE_X, HEIGHT, OFF)
        else:
            self.canvas.fill(self.x, _PANEL_Y, 128 - self.x, 64 - _PANEL_Y, OFF)
        self._draw_the_rest()

    def _draw_the_rest(self) -> None:
        if self.playing or not self.wide:
            self.draw_status()
        if not (self.playing and self.wide):
            self._draw_note()

    def _draw_note(self) -> None:
        if self.wide:
            self.canvas.text_right(125, self.y, "  ".join(self._note))
        else:
            for line, phrase in enumerate(self._note):
                self.canvas.text(self.x, 49 + line * 8, phrase)


class Shadow:
    """The faint snake of a ghost, as a layer of the field.

    It is marks on the floor, so everything real covers it.
    """

    def __init__(self, field: Field, ghost: Ghost) -> None:
        self._field = field
        self._ghost = ghost
        self._snake = ghost.game.snake
        self._ground = bytes(mark if mark < AROUND else 0 for mark in field.floor)
        self._marks = bytearray(VALUES)  # by a cell's value in the ghost's own arena
        for way_in in range(4):
            for way_out in range(4):
                value = snake_cell(way_in, way_out)
                left, up = way_in == RIGHT or way_out == LEFT, way_in == DOWN or way_out == UP
                self._marks[value] = self._marks[WITH_LUMP[value]] = GHOST + left + 2 * up
        field.mark_under = self.mark_at
        self.find()

    def find(self) -> None:
        self._ghost.keep_up(self._field.game.steps)
        floor, theirs = self._field.floor, self._snake.arena.cells
        for cell in range(len(floor)):
            if floor[cell] >= GHOST or self._marks[theirs[cell]]:
                self._lay(cell)

    def follow(self) -> None:
        snake, field = self._snake, self._field
        head, tail = snake.head, snake.tail
        self._ghost.keep_up(field.game.steps)
        self._show(head)
        self._show(tail)
        self._show(snake.head)
        self._show(snake.tail)
        if field.game.snake.length == 1:
            self._mend_the_head()

    def mark_at(self, cell: int) -> int:
        snake = self._snake
        if cell == snake.head:
            return GHOST + 4 + snake.heading
        return self._marks[snake.arena.cells[cell]] or self._ground[cell]

    def _lay(self, cell: int) -> None:
        if self._field.floor[cell] < AROUND:
            self._field.floor[cell] = self.mark_at(cell)

    def _show(self, cell: int) -> None:
        self._lay(cell)
        if not self._field.game.arena.cells[cell]:
            self._field.show_still(cell)

    def _mend_the_head(self) -> None:
        """With no body, it slides out of a free cell, which may just have been drawn on."""
        head = self._field.ends[0].head
        head.under_old = self._field.tile(head.old_cell)
        head.show(self._field.lag)
