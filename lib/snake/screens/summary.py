"""The result of a game, and what to do next."""

from micropython import const

from snake.core import MAX_MOVES
from snake.core.game import OVER, WON
from snake.screens import flow
from snake.shell.menu import Menu
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.ui.large import LARGE_HEIGHT, large_columns

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class Summary(Menu):
    hints = "{move} MOVE   {choose} OK   {back} TITLE"
    top = 32
    rows = 3

    def __init__(self, stack: Stack, session: Session) -> None:
        super().__init__(stack)
        self.session = session
        self.game = session.game
        self.heading = "YOU WIN!" if self.game.state == WON else "GAME OVER"
        if session.racing and not self.game.rewound:
            lead = self.game.score - session.to_beat
            self.heading = "RACE WON" if lead > 0 else "RACE LOST" if lead < 0 else "RACE TIED"

    def list_entries(self) -> "list[Entry]":
        stack, game, keeper = self.stack, self.game, self.session.keeper
        again = "RACE AGAIN" if self.session.racing else "SAME CODE AGAIN"
        entries = [
            self.entry("NEW GAME", self._new_game),
            self.entry(again, flow.again, stack, self.session),
        ]
        if game.state == OVER:
            entries.insert(1, self.entry("REWIND", stack.open, "rewind", self.session))
        if self.session.racing:
            entries.reverse()
        if game.steps <= MAX_MOVES:
            entries.append(("WATCH REPLAY", self._watch))
        else:
            entries.append(self.entry("NO REPLAY: TOO LONG", self.redraw))
        if keeper.place == 1 and not (self.session.racing or game.rewound):
            entries.append(self.entry("RACE ITS GHOST", flow.again, stack, self.session, True))
        if keeper.place:
            label = "INITIALS\t" + self.shell.settings["initials"]
            entries.append(self.entry(label, stack.open, "initials", keeper, stack.back))
        elif keeper.owed:
            retry = self.entry("SCORE NOT STORED: RETRY", flow.quit_game, stack, self.session)
            entries.insert(0, retry)
        return entries

    def draw(self) -> None:
        canvas, game, place = self.canvas, self.game, self.session.keeper.place
        score = "SCORE " * (game.score < 100_000) + str(game.score)
        canvas.picture(2, 1, large_columns(score), LARGE_HEIGHT)
        canvas.text_right(126, 4, self.heading)
        canvas.fill(0, 13, 128, 1)
        canvas.text(3, 16, flow.describe(game.setup))
        canvas.text(3, 24, f"CODE {game.setup.code:06d}")
        if game.rewound or place:
            canvas.text_right(125, 24, "REWOUND" if game.rewound else f"RANK {place}")
        canvas.text_centred(58, self.input.hint(self.hints))
        self.draw_page()

    def _watch(self) -> None:
        self.session.hide()
        self.stack.open("replay", self.game.setup, self.game.steps)

    def _new_game(self) -> None:
        flow.play(self.stack, self.game.setup.with_code(self.shell.fresh_code()))
