"""The moment at which a game ends: sparks and bones after a crash, or a flourish."""

from micropython import const

from snake.core import DOWN, LEFT, RIGHT, UP
from snake.core.arena import NOWHERE
from snake.core.cells import FREE
from snake.core.game import WON
from snake.core.snake import Snake
from snake.screens import flow
from snake.shell.input import BACK, CHOOSE, NEXT, PREVIOUS
from snake.shell.session import Session
from snake.shell.stack import Screen, Stack
from snake.ui import tunes
from snake.ui.sprites import BONES

_DEAF_MS = const(500)
_CRASH_MS = const(1000)
_WIN_MS = const(3000)
_FLOURISH_MS = const(800)
_FRAME_MS = const(62)
_FRAMES_TO_WITHER = const(8)
_SPARKS = ((4, 1), (2, 3), (-1, 4), (-3, 2), (-4, -1), (-2, -3), (1, -4), (3, -2))  # px a frame


class Ending(Screen):
    keys = (NEXT, NEXT, NEXT, NEXT, CHOOSE, BACK)  # a direction here is a thumb still steering

    def __init__(self, stack: Stack, session: Session) -> None:
        super().__init__(stack)
        self.session = session
        self.game = session.game
        self._won = session.game.state == WON
        self._length = _CRASH_MS
        self._tune: tuple[int, ...] = tunes.CRASH
        if self._won and self.game.mode.ranked:
            self._length, self._tune = _WIN_MS, tunes.WIN
        elif self._won:  # a screen of results follows
            self._length, self._tune = _FLOURISH_MS, tunes.CLEARED
        self._age = self._frames = 0
        self._stored = False

    def enter(self) -> None:
        self.shell.ignore_steering()
        self.shell.sound(self._tune)

    def draw(self) -> None:
        self.session.view.draw()
        for frame in range(self._frames):
            self._draw_frame(frame)

    def advance(self, elapsed: int) -> None:
        self._age += elapsed
        if self._age >= self._length // 2:  # the tune is over
            self.interrupt()
        if self._age >= self._length:
            self.conclude(may_restart=True)

    def act(self, event: int) -> None:
        if event in (PREVIOUS, NEXT):
            self.shell.ignore_steering()
        elif self._age >= _DEAF_MS:
            self.interrupt()
            self.conclude(may_restart=False)

    def animate(self) -> int:
        while self._frames * _FRAME_MS <= self._age:
            self._draw_frame(self._frames)
            self._frames += 1
        return self._frames * _FRAME_MS - self._age

    def interrupt(self) -> None:
        if not self._stored:
            self._stored = True
            flow.store_result(self.stack, self.session)

    def conclude(self, may_restart: bool) -> None:
        flow.conclude(self.stack, self.session, may_restart)

    def _draw_frame(self, frame: int) -> None:
        """Each frame is drawn on top of the one before."""
        game = self.game
        if self._length == _WIN_MS:
            from snake.ui.confetti import throw_confetti

            if not frame % 2:
                throw_confetti(self.canvas, self.session.view.layout, frame // 2)
            return
        crashed = [snake for snake in game.snakes if snake.blocked]
        winner = game.snake if self._won else game.snakes[-1]
        for snake in crashed or [winner]:
            self._throw_sparks(snake, frame - 1)  # inverting them again puts them out
        for snake in crashed:
            self._wither(snake.body()[1:], BONES, frame)
        if game.snake.head == getattr(game, "exit", NOWHERE):
            self._wither(game.snake.body()[::-1], FREE, frame)
        for snake in crashed or [winner]:
            self._throw_sparks(snake, frame)

    def _wither(self, cells: list[int], value: int, frame: int) -> None:
        field, share = self.session.view.field, -(-len(cells) // _FRAMES_TO_WITHER)
        for cell in cells[frame * share : (frame + 1) * share]:
            field.paint(cell, field.sprites.tiles[value])

    def _throw_sparks(self, snake: Snake, frame: int) -> None:
        """From what it hit, which blinks, or else from its head."""
        layout, move = self.session.view.layout, snake.move
        size, x, y = layout.cell_px, layout.x(snake.target), layout.y(snake.target)
        if snake.target == NOWHERE:
            x = layout.x(snake.head) + size * ((move == RIGHT) - (move == LEFT))
            y = layout.y(snake.head) + size * ((move == DOWN) - (move == UP))
        if snake.blocked and frame % 4 < 2:
            top = max(layout.top - 2, y - 2)
            self.canvas.invert(x - 2, top, size + 5, y + size + 3 - top)
        for across, down in _SPARKS if 0 <= frame < _FRAMES_TO_WITHER else ():
            for flown, width in ((frame + 2, 2), (frame // 2 + 2, 1)):
                left, top = x + size // 2 + across * flown, y + size // 2 + down * flown
                if left < layout.width and layout.top <= top:
                    self.canvas.invert(left, top, width, width)
