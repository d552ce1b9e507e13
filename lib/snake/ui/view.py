"""A game's whole picture, and how it follows the steps."""

from micropython import const

from snake.core.game import RUNNING, Game
from snake.core.modes import ADVENTURE, DUEL
from snake.pilots.loop import Loop
from snake.ui.canvas import Canvas
from snake.ui.field import Field
from snake.ui.hud import Hud
from snake.ui.layout import Layout
from snake.ui.sprites import sprites_for

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.pilots.ghost import Ghost


class View:
    """What only some games show is loaded with the first of them."""

    def __init__(self, canvas: Canvas, game: "Any", ghost: "Ghost | None" = None) -> None:
        self.game: Game = game
        self.layout = layout = Layout(game.mode)
        if len(game.snakes) > 1 or game.mode is ADVENTURE or hasattr(game.arena, "twins"):
            sprites_for(layout.cell_px).add_stage_art()
        field_class = Field
        hud_class: Any = Hud
        if layout.cell_px == 2:
            from snake.ui.tiny_field import TinyField

            field_class = TinyField
        self.field = field = field_class(canvas, game, layout)
        if game.mode is ADVENTURE:
            from snake.ui.stage_view import Scenery, StageHud

            field.layers.append(Scenery(field, game))
            hud_class = StageHud
        elif game.mode is DUEL:
            from snake.ui.duel_hud import DuelHud

            hud_class = DuelHud
        if ghost:
            from snake.ui.shadow import Shadow

            field.layers.insert(0, Shadow(field, ghost))
        if ghost and hud_class is Hud:
            from snake.ui.race_hud import RaceHud

            hud_class = RaceHud
        self.hud: Hud = hud_class(canvas, game, layout, ghost)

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
