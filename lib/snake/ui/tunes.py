"""The tunes, and a player that never blocks."""

from micropython import const

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.board import Speaker

# Pairs of hertz and milliseconds. A piezo is loudest from 1 to 4 kHz.
EAT = (1319, 25, 1760, 35)
BONUS = (1568, 40, 2093, 40, 1760, 40, 2637, 80)
NEW_BEST = (1760, 50, 0, 20, 1760, 50, 2217, 50, 2637, 70, 2217, 50, 3520, 160)
CLEARED = (1568, 60, 1976, 60, 2349, 60, 1976, 50, 3136, 140)
MEDAL = (2349, 45, 3136, 110)
CRASH = (622, 70, 466, 70, 0, 20, 311, 90, 220, 170)
RECORD = (1175, 90, 1480, 90, 1319, 90, 1760, 90, 0, 40, 1760, 70, 2349, 240)
WIN = (1047, 110, 1397, 110, 1760, 110, 1568, 220, 0, 30, 1397, 110, 1865, 110, 2093, 360)
KEY_TUNE = (2637, 30, 0, 20, 1976, 30, 2637, 70)
EXIT_TUNE = (1047, 50, 1319, 50, 1568, 50, 2093, 50, 2637, 160)
RIVAL_TUNE = (587, 35, 440, 45)


class Jukebox:
    def __init__(self, speaker: "Speaker") -> None:
        self._speaker = speaker
        self._tune: tuple[int, ...] = ()
        self._next = 0
        self.left = 0  # milliseconds to the next change of note, or 0 in silence

    def play(self, tune: tuple[int, ...]) -> None:
        """Replace whatever is playing. An empty tune is silence."""
        self._tune = tune
        self._next = 0
        self._change_note()

    def advance(self, elapsed: int) -> None:
        self.left -= elapsed
        if self.left <= 0:
            self._change_note()

    def _change_note(self) -> None:
        if self._next < len(self._tune):
            self._speaker.tone(self._tune[self._next])
            self.left = self._tune[self._next + 1]
            self._next += 2
        else:
            self._speaker.tone(0)
            self.left = 0
