"""All that a screen can use: the canvas, the files, the settings, sound and notices."""

from micropython import const

from snake.core import MAX_CODE
from snake.core.tape import Tape
from snake.shell.idle import Idle
from snake.shell.notices import Notices
from snake.storage import settings
from snake.storage.files import Files
from snake.ui.canvas import Canvas
from snake.ui.tunes import Jukebox

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from snake.board import Display, Speaker, Store

_HANDS_STILL_MS = const(400)
_TAPE_BYTES_TO_SPARE = const(6000)  # on the smallest board, beside a whole tape
# The most bytes of a board's heap that one can take: a game's state, and a screen's code.
ROOM_FOR_A_GAME = const(12_000)
ROOM_FOR_A_SCREEN = const(18_000)


class Shell:
    has_panel = True  # a real one, with a brightness and a way up

    def __init__(
        self,
        display: "Display",
        speaker: "Speaker",
        store: "Store",
        entropy: "Callable[[], int]",
        tape: "Tape | None" = None,
    ) -> None:
        """`entropy` returns 30 random bits."""
        self.tape = tape or Tape()
        self.display = display
        self.entropy = entropy
        self.canvas = Canvas()
        self.notices = Notices(self.canvas)
        self.files = Files(store, self.notices.add)
        self.settings = settings.load(self.files)
        self.idle = Idle(display, self.settings)
        self.jukebox = Jukebox(speaker)
        self.jobs: list[Callable[[], object]] = []
        self.steering_for = 0  # for this long, a direction is steering and not a choice

        # A board may change these.
        self.controls: tuple[str, ...] = tuple("^~<>AB")  # each button's name, or "" if it has none
        self.seats: tuple[str, ...] = ()  # where two can play, the name of each one's controls
        self.hardware: Any = None  # whatever its own screens need
        # Drops code that is not in use, if the heap lacks room for so many bytes.
        self.make_room: Callable[[int], None] = lambda needed: None

    def fit_hint(self, text: str, room: int) -> str:
        """For a board whose buttons have long names."""
        return text

    def second_tape(self) -> Tape:
        """For a stored game that must leave the first alone. It is only as long as that game."""
        tape = Tape(reserved=0)
        tape.make_room = self._make_room_for_moves
        return tape

    def _make_room_for_moves(self, needed: int) -> None:
        self.make_room(ROOM_FOR_A_GAME + needed)
        if needed > _TAPE_BYTES_TO_SPARE:
            self.tape.give_back()

    def after_drawing(self, job: "Callable[[], object]") -> None:
        """Do something slow, such as storing, later in this pass, once the picture is out."""
        self.jobs.append(job)

    def do_jobs(self) -> None:
        self.canvas.flush(self.display)
        while self.jobs:
            self.jobs.pop(0)()

    def sound(self, tune: tuple[int, ...]) -> None:
        if self.settings["sound"]:
            self.jukebox.play(tune)

    def hush(self) -> None:
        """A tone would drone on through a gap between passes, such as a write to flash."""
        self.jukebox.play(())

    def change(self, setting: str, value: "Any") -> None:
        self.settings[setting] = value
        self.idle.adjust_display()
        self.hush()
        self.after_drawing(lambda: settings.change(self.files, setting, value))

    def initials(self) -> str:
        """Another window may have given them since this one started."""
        stored = settings.load(self.files)["initials"]
        self.settings["initials"] = stored or self.settings["initials"]
        return self.settings["initials"] or settings.UNSIGNED

    def fresh_code(self) -> int:
        return self.entropy() % MAX_CODE + 1

    def ignore_steering(self) -> None:
        """Keep the directions out of the menus until the player's hands have been still."""
        self.steering_for = _HANDS_STILL_MS
