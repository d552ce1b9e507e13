"""The adventure's map: a world at a time, with its six stages along a trail."""

from micropython import const

from snake.core import DOWN, UP
from snake.core.stage_file import STAGES, STAGES_A_WORLD
from snake.screens import flow
from snake.shell.input import BACK, CHOOSE, NEXT, PREVIOUS, A, B
from snake.shell.stack import Screen, Stack
from snake.storage import progress, replay, stages
from snake.ui.art import columns, pictures
from snake.ui.canvas import OFF, ON
from snake.ui.large import LARGE_HEIGHT, large_columns

_WORLDS = ("GARDEN", "WARPS", "CASTLE", "JUNGLE")
_APART = const(21)
# fmt: off
_LOCK, _MEDAL, _NO_MEDAL = (columns(each, each[1]) for each in pictures(b"""
.###. .##. ....
.#.#. #### ....
##### #### .#..
##.## .##. ....
##### .... ....
"""))
# fmt: on


class StageMap(Screen):
    def __init__(self, stack: Stack, number: int = 0) -> None:
        """The cursor starts at that stage, or else at the furthest that is open."""
        if stack.shell.controls[A] and stack.shell.controls[B]:  # which frees left and right
            self.keys = (UP, DOWN, PREVIOUS, NEXT, CHOOSE, BACK)
        super().__init__(stack)
        self._cleared = progress.load(self.shell.files)
        self._last_open = min(STAGES, max([0] + list(self._cleared)) + 1)
        self._select(min(number or STAGES, self._last_open))

    def draw(self) -> None:
        canvas, world = self.canvas, (self._number - 1) // STAGES_A_WORLD
        canvas.picture(2, 2, large_columns(_WORLDS[world]), LARGE_HEIGHT)
        canvas.text_right(126, 1, f"WORLD {world + 1}/{len(_WORLDS)}")
        canvas.text_right(126, 8, f"MEDALS {progress.medals_in(self._cleared)}")
        canvas.text_centred(58, self.input.hint("{move} MOVE   {choose} PLAY   {back} BACK"))
        for number in range(world * STAGES_A_WORLD + 1, (world + 1) * STAGES_A_WORLD + 1):
            self._draw_trail(number)
            self._draw_stop(number)
        self._draw_name()

    def act(self, event: int) -> None:
        if event == BACK:
            self.stack.back()
        elif event != CHOOSE:
            far = STAGES_A_WORLD if event in (UP, DOWN) else 1
            self._move_to(self._number + (far if event in (DOWN, NEXT) else -far))
        elif self._number > self._last_open:
            self.shell.notices.add(f"CLEAR STAGE {self._last_open} FIRST")
        elif self._number in self._cleared:
            setup, (steps, _) = self._setup, self._cleared[self._number]
            words = (f"STAGE {setup.number}", f"BEST {steps} STEPS   PAR {setup.par}")
            ghost = replay.header(self.shell.files, replay.ghost_name(setup))
            self.stack.open("record", words, setup, bool(ghost))
        else:
            flow.play(self.stack, self._setup)

    def _select(self, number: int) -> None:
        self._number = number
        self._setup = stages.load(number)

    def _move_to(self, number: int) -> None:
        before, number = self._number, max(1, min(STAGES, number))
        if (before - 1) // STAGES_A_WORLD != (number - 1) // STAGES_A_WORLD:
            self._select(number)
            self.redraw()
        else:
            self._number = number
            self._draw_stop(number)
            self._draw_stop(before)
            self.canvas.flush(self.shell.display)  # the cursor must not wait for the file
            self._select(number)
            self._draw_name()

    def _draw_name(self) -> None:
        self.canvas.fill(0, 49, 128, 6, OFF)
        self.canvas.text_centred(49, self._setup.name if self._number <= self._last_open else "?")

    def _draw_stop(self, number: int) -> None:
        canvas, (x, y) = self.canvas, _place_of(number)
        paper, ink = (ON, OFF) if number == self._number else (OFF, ON)
        canvas.fill(x + 1, y, 13, 12)
        canvas.fill(x, y + 1, 15, 10)
        canvas.fill(x + 1, y + 1, 13, 10, paper)
        if number > self._last_open:
            canvas.picture(x + 5, y + 3, _LOCK, 5, ink)
            return
        canvas.text_centred(y + 3, str(number), x + 7, ink)
        won = self._cleared.get(number, (0, 0))[1]
        canvas.picture(x, y + 13, (_MEDAL + b"\0") * won + (_NO_MEDAL + b"\0") * (3 - won), 5)

    def _draw_trail(self, number: int) -> None:
        """The way on from a stage is a snake's body once it is open, and dotted until then."""
        x, y = _place_of(number)
        rise = _place_of(number + 1)[1] - y
        for step in range(6 if number < STAGES else 0):
            if number < self._last_open:
                self.canvas.fill(x + 15 + step, y + 4 + rise * step // 5, 1, 4)
            elif step % 2:
                self.canvas.fill(x + 15 + step, y + 5 + rise * step // 5, 1, 1)


def _place_of(number: int) -> tuple[int, int]:
    stop = (number - 1) % STAGES_A_WORLD
    return 2 + stop * _APART, (28, 22, 18, 23, 29, 24)[stop]
