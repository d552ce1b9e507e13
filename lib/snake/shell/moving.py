"""What the screens on which a snake moves have in common. A pass here allocates nothing."""

from snake.core.cells import NORMAL
from snake.core.game import RUNNING
from snake.pilots.loop import Loop, Pilot
from snake.shell.stack import Screen, Stack
from snake.ui import tunes
from snake.ui.view import View


class Moving(Screen):
    audible = True

    def __init__(self, stack: Stack, view: View, pilots: list[Pilot]) -> None:
        super().__init__(stack)
        self.view = view
        self.game = view.game
        self.loop = Loop(view.game, pilots, self.after_step)
        self._smooth = self.shell.settings["smooth"]
        self._eaten = view.game.eaten

    def draw(self) -> None:
        self.view.draw()

    def advance(self, elapsed: int) -> None:
        self.loop.advance(elapsed)

    def animate(self) -> int:
        return self.view.slide(self.loop)

    def after_step(self) -> None:
        game, view = self.game, self.view
        view.field.follow_heads(self._smooth and game.state == RUNNING)
        self.canvas.flush(self.shell.display)  # the head must not wait for anything else
        view.field.follow_the_rest()
        tune = view.hud.follow()
        if game.eaten != self._eaten:
            self._eaten = game.eaten
            tune = tune or (tunes.EAT if game.food.last_eaten == NORMAL else tunes.BONUS)
        if tune and self.audible:
            self.shell.sound(tune)
