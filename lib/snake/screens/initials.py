"""Signing a record, which is in its table already."""

from micropython import const

from snake.shell.picker import Picker
from snake.shell.stack import Stack
from snake.storage.score_keeper import ScoreKeeper
from snake.storage.settings import INITIAL_LETTERS, UNSIGNED

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Action


class Initials(Picker):
    def __init__(self, stack: Stack, keeper: ScoreKeeper, then: "Action") -> None:
        words = (f"RANK {keeper.place} WITH {keeper.record}!", "YOUR INITIALS")
        super().__init__(
            stack, words, INITIAL_LETTERS, stack.shell.settings["initials"] or UNSIGNED
        )
        self._keeper = keeper
        self._then = then

    def done(self, text: str) -> None:
        self.shell.change("initials", text)
        self.shell.after_drawing(lambda: self._keeper.sign(text))
        self._then()

    def leave(self) -> None:
        if self.shell.settings["initials"]:
            self._then()
