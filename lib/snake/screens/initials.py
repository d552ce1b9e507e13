"""Signing a record, which is in its table already. The first initials sign earlier ones too."""

from micropython import const

from snake.shell.picker import Picker
from snake.shell.stack import Stack
from snake.storage import scores, settings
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
        self.shell.settings["initials"] = text
        self.shell.hush()
        self.shell.after_drawing(lambda: self._sign(text))
        self._then()

    def leave(self) -> None:
        """If none have been given yet, the next record asks again."""
        self._then()

    def _sign(self, initials: str) -> None:
        """The setting goes last: until it is stored, the next record asks again."""
        files = self.shell.files
        self._keeper.sign(initials)
        if settings.load(files)["initials"] or scores.sign_all(files, UNSIGNED, initials):
            settings.change(files, "initials", initials)
