"""A card over the half of the screen that the head is not in. Opening it saves the game."""

from micropython import const

from snake.core.modes import ADVENTURE, DUEL
from snake.screens import flow
from snake.shell.menu import Menu
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.ui.canvas import OFF

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class Paused(Menu):
    heading = "PAUSED"
    wraps = False  # or one press upwards would be on Quit
    top = 16
    rows = 4

    def __init__(self, stack: Stack, session: Session, in_view: bool = False) -> None:
        """`in_view` says that the screen before left the whole arena showing."""
        super().__init__(stack)
        self.session = session
        self.game = session.game
        self._in_view = in_view
        layout = session.view.layout
        self.left = 4 if layout.wide and layout.x(self.game.snake.head) >= 62 else 66
        self.right = self.left + 58
        self.interrupt()

    def list_entries(self) -> "list[Entry]":
        stack, session = self.stack, self.session
        entries = [
            self.entry("RESUME", self.leave),
            self.entry("SAVE, EXIT", self._exit),
            ("QUIT", self._quit),
        ]
        if self.game.mode is ADVENTURE:
            entries.insert(1, ("RETRY", self._retry))
        elif self.game.mode.ranked and self.game.history.depth:
            entries.insert(1, self.entry("REWIND", stack.open, "rewind", session))
        return entries

    def enter(self) -> None:
        view = self.session.view
        view.field.slide(0)
        view.hud.say((), playing=True)
        self.entries = self.list_entries()
        if self._in_view:
            self._in_view = False
            self._draw_card()
        else:
            self.redraw()

    def interrupt(self) -> None:
        self.shell.hush()
        self.shell.after_drawing(self.session.keeper.save)

    def leave(self) -> None:
        self.stack.switch("running", self.session)

    def draw(self) -> None:
        self.session.view.draw()
        self._draw_card()

    def _draw_card(self) -> None:
        canvas, left, wide = self.canvas, self.left, self.game.mode.cell_px == 4
        top = 7 if wide else 0
        canvas.fill(left - 3, top, 65, 64 - top, OFF)
        canvas.outline(left - 2, 7, 62, 57)
        canvas.text_centred(9, self.heading, left + 29)
        canvas.text(left + 3, 49, self.input.hint("{choose} OK"))
        canvas.text(left + 3, 56, self.input.hint("{back} RESUME", 54))
        if not wide:
            canvas.text(left + 3, 0, f"SCORE {self.game.score}")
        self.draw_page()

    def _quit(self) -> None:
        end = self.entry("YES, END IT", flow.quit_game, self.stack, self.session)
        if self.game.mode is DUEL:  # more goes than this round
            self.stack.open("question", "END THE DUEL?", end, "NO, PLAY ON")
        else:
            end[1]()

    def _retry(self) -> None:
        self.session.keeper.drop_save()
        flow.again(self.stack, self.session)

    def _exit(self) -> None:
        if self.session.keeper.make_sure_of_save():
            self.stack.home()
