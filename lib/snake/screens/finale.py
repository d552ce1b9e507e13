"""The adventure's ending: the snake rides home over the hills in a crown, under fireworks."""

from micropython import const

from snake.core.stage_file import STAGES
from snake.shell.input import BACK, CHOOSE, NO_HURRY
from snake.shell.stack import Screen, Stack
from snake.storage import progress
from snake.ui import tunes
from snake.ui.art import columns, pictures
from snake.ui.canvas import OFF
from snake.ui.large import large_centred

_FRAME_MS = const(70)
_ARRIVES_AT = const(50)  # frames, of two pixels each
_LAST_FRAME = const(128)
_WAVE = (0, 0, 1, 1, 2, 3, 4, 5, 5, 6, 6, 5, 5, 4, 3, 2, 1, 1)
_RAYS = ((2, 0), (1, 1), (0, 2), (-1, 1), (-2, 0), (-1, -1), (0, -2), (1, -1))
# fmt: off
_HEAD = columns(pictures(b"""
.#...#...#......
.##.###.##......
.#########......
.#########......
................
..########......
.####..####.....
#####..#####....
#############..#
######......###.
.##########....#
""")[0], 16)
# fmt: on


class Finale(Screen):
    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self._medals = progress.medals_in(progress.load(self.shell.files))
        self._age = self._frame = 0
        self.shell.sound(tunes.WIN)

    def draw(self) -> None:
        every_one = self._medals == 3 * STAGES
        large_centred(self.canvas, 2, "FLAWLESS!" if every_one else "HOME AT LAST")
        self.canvas.text_centred(50, f"{self._medals} OF {3 * STAGES} MEDALS")
        self.canvas.text_centred(58, self.input.hint("THANKS FOR PLAYING   {choose} OK"))
        self._draw_parade()

    def act(self, event: int) -> None:
        if event in (CHOOSE, BACK):
            self.stack.switch("map")

    def advance(self, elapsed: int) -> None:
        self._age += elapsed

    def animate(self) -> int:
        frame = min(_LAST_FRAME, self._age // _FRAME_MS)
        if frame != self._frame:
            self._frame = frame
            self._draw_parade()
        return NO_HURRY if frame == _LAST_FRAME else _FRAME_MS - self._age % _FRAME_MS

    def _draw_parade(self) -> None:
        self.canvas.fill(0, 16, 128, 32, OFF)
        fill, travelled = self.canvas.frame.fill_rect, min(self._frame, _ARRIVES_AT)
        for back in range(min(travelled, 44)):
            ring = travelled - back
            thickness = min(5, (47 - back) // 3)
            fill(2 * ring, 36 + _WAVE[ring % 18], 2 if back % 4 else 1, thickness, 1)
        self.canvas.picture(2 * travelled, 30 + _WAVE[travelled % 18], _HEAD, 11)
        for rocket in range(3):
            burst, size = divmod(self._frame + 2 * rocket, 5)
            x = 10 + (burst * 37 + rocket * 29) % 85
            for across, down in _RAYS:
                fill(x + across * size, 24 + down * size, 1, 1, 1)
