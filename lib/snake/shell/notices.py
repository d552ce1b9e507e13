"""Lines of news that take turns at the foot of the screen, once the snake is still."""

from micropython import const

from snake.ui.canvas import OFF, Canvas

_SHOWN_MS = const(3000)
_HURRIED_MS = const(800)


class Notices:
    def __init__(self, canvas: Canvas) -> None:
        self._canvas = canvas
        self.waiting: list[str] = []
        self._left_ms = 0  # for the first of them, or 0 until it has been drawn

    def add(self, text: str) -> None:
        if text not in self.waiting:
            self.waiting.append(text)
            if self._left_ms:  # or the news would show long after its cause
                self._left_ms = max(1, self._left_ms - _SHOWN_MS + _HURRIED_MS)

    def age(self, elapsed: int) -> bool:
        """Return whether one has gone, so that the screen beneath it must be drawn again."""
        if 0 < self._left_ms <= elapsed:
            self._left_ms = 0
            self.waiting.pop(0)
            return True
        self._left_ms = self._left_ms and self._left_ms - elapsed
        return False

    def draw(self) -> int:
        """Keep the first on top of whatever was drawn. Return the milliseconds that it has left."""
        if self._canvas.spans or not self._left_ms:
            self._left_ms = self._left_ms or _SHOWN_MS
            self._canvas.fill(0, 55, 128, 1, OFF)
            self._canvas.fill(0, 56, 128, 8)
            self._canvas.text_centred(57, self.waiting[0], ink=OFF)
        return self._left_ms
