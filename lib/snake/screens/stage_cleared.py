"""A stage's medals, which drop in one by one, and where to go next."""

from micropython import const

from snake.core.stage_file import STAGES, STAGES_A_WORLD
from snake.screens import flow
from snake.shell.input import NO_HURRY
from snake.shell.menu import Menu
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.storage import stages
from snake.ui import tunes
from snake.ui.art import columns, pictures
from snake.ui.large import LARGE_HEIGHT, large_columns

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.core.adventure import Adventure
    from snake.shell.menu import Entry

_MEDAL_MS = const(300)
# fmt: off
_MEDAL, _NO_MEDAL = (columns(each, 11) for each in pictures(b"""
.###...###. ...........
..###.###.. ...........
...##.##... ...........
....###.... ...........
...#####... ....#.#....
..#######.. ..#.....#..
.####.####. ...........
.##.....##. .#.......#.
.###...###. ...........
.###.#.###. .#.......#.
..#######.. ..#.....#..
...#####... ....#.#....
"""))
# fmt: on


class StageCleared(Menu):
    top = 32
    rows = 3

    def __init__(self, stack: Stack, session: Session) -> None:
        super().__init__(stack)
        self._session = session
        game: Any = session.game
        self.game: Adventure = game
        self._medals = self.game.setup.medals(self.game.steps)
        self._shown = self._age = 0

    def list_entries(self) -> "list[Entry]":
        stack, session, number = self.stack, self._session, self.game.setup.number
        if number == STAGES:
            onward = self.entry("THE WAY HOME", stack.switch, "finale")
        elif number % STAGES_A_WORLD:
            onward = self.entry("NEXT STAGE", lambda: flow.play(stack, stages.load(number + 1)))
        else:
            onward = self.entry("NEXT WORLD", stack.switch, "map", number + 1)
        entries = [
            onward,
            self.entry("TRY AGAIN", flow.play, stack, self.game.setup),
            self.entry("RACE THE GHOST", flow.again, stack, session, True),
        ]
        if session.keeper.owed:
            entries.insert(0, self.entry("NOT STORED: RETRY", flow.quit_game, stack, session))
        return entries

    def leave(self) -> None:
        self.stack.switch("map", self.game.setup.number + 1)

    def draw(self) -> None:
        canvas, game, before = self.canvas, self.game, self._session.keeper.record
        canvas.picture(3, 2, large_columns("CLEAR!"), LARGE_HEIGHT)
        for medal in range(3):
            canvas.picture(85 + 14 * medal, 1, _MEDAL if medal < self._shown else _NO_MEDAL, 12)
        canvas.text(3, 17, f"{game.setup.number} {game.setup.name}")
        canvas.text_right(125, 17, f"PAR {game.setup.par}")
        canvas.text(3, 24, f"{game.steps} STEPS")
        if self._session.racing:
            canvas.text_right(125, 24, self._race_result())
        elif before:
            is_best = self._session.keeper.place == 1  # and was stored as that
            canvas.text_right(125, 24, "NEW BEST!" if is_best else f"BEST {before}")
        elif self._medals < 3:
            canvas.text_right(125, 24, f"NEXT MEDAL: {game.setup.steps_for(self._medals + 1)}")
        canvas.text_centred(58, self.input.hint("{move} MOVE   {choose} OK   {back} MAP"))
        self.draw_page()

    def advance(self, elapsed: int) -> None:
        self._age += elapsed

    def animate(self) -> int:
        while self._shown < min(self._medals, self._age // _MEDAL_MS):
            self.canvas.picture(85 + 14 * self._shown, 1, _MEDAL, 12)
            self.shell.sound(tunes.MEDAL)
            self._shown += 1
        return _MEDAL_MS - self._age % _MEDAL_MS if self._shown < self._medals else NO_HURRY

    def _race_result(self) -> str:
        ours, theirs = self.game.steps, self._session.to_beat
        if ours == theirs:
            return "RACE TIED"
        return "RACE WON!" if ours < theirs else f"GHOST {theirs}"
