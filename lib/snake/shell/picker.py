"""Picking initials or a code, one character at a time."""

from snake.shell.input import BACK, CHOOSE, PREVIOUS
from snake.shell.stack import Screen, Stack
from snake.ui.canvas import OFF, ON
from snake.ui.large import large_centred


class Picker(Screen):
    def __init__(self, stack: Stack, words: tuple[str, str], alphabet: str, start: str) -> None:
        """`words` are the heading and the line under it."""
        super().__init__(stack)
        self._words = words
        self.alphabet = alphabet
        self.letters = list(start)
        self.cursor = 0

    def done(self, text: str) -> None:
        raise NotImplementedError

    def leave(self) -> None:
        self.stack.back()

    def draw(self) -> None:
        self.draw_frame(self._words[0], "{move} PICK   {choose} OK   {back} BACK")
        self.canvas.text_centred(17, self._words[1])
        for index in range(len(self.letters)):
            self._draw_letter(index)

    def act(self, event: int) -> None:
        cursor = self.cursor
        if event == CHOOSE and cursor == len(self.letters) - 1:
            self.done("".join(self.letters))
        elif event == BACK and not cursor:
            self.leave()
        elif event in (CHOOSE, BACK):
            self.cursor += 1 if event == CHOOSE else -1
            self._draw_letter(self.cursor)
            self._draw_letter(cursor)
        else:
            index = self.alphabet.index(self.letters[cursor]) + (1 if event == PREVIOUS else -1)
            self.letters[cursor] = self.alphabet[index % len(self.alphabet)]
            self._draw_letter(cursor)

    def _draw_letter(self, index: int) -> None:
        canvas, x = self.canvas, 71 + index * 14 - len(self.letters) * 7
        canvas.fill(x - 6, 26, 12, 28, OFF)
        if index == self.cursor:
            canvas.text_centred(26, "^", x)
            canvas.text_centred(48, "~", x)
            canvas.fill(x - 6, 33, 12, 14)
        large_centred(canvas, 35, self.letters[index], x, OFF if index == self.cursor else ON)
