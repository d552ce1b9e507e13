"""Someone holding the emulated Pico."""

from PIL import Image

from handheld.wiring import BUTTONS
from pico_snake.games import new_game
from rig import Pico, picture
from rig.hands import Hands
from snake.core.setup import Setup
from snake.games.modes import MODES

_REST_MS = 400  # hands that are still for this long have stopped steering


class PicoPlayer(Hands):
    def __init__(self, pico: Pico) -> None:
        self.pico = pico

    def pages(self) -> bytes:
        sideways = picture(self.pico.pixels(), 1).transpose(Image.Transpose.TRANSPOSE)
        columns = sideways.convert("1").tobytes("raw", "1;R")
        return b"".join(columns[page::8] for page in range(8))

    def tap(self, *buttons: str) -> None:
        """After each, wait for the board to go back to sleep."""
        for button in buttons:
            self.pico.tap(button, 90)
            self.settle()

    def wait(self, ms: int) -> None:
        self.pico.run(ms)

    def settle(self) -> None:
        for _ in range(100):
            awake = self.pico.awake
            self.pico.run(20)
            if self.pico.awake - awake < 15:
                return

    def follow(self, setup: Setup, moves: list[int]) -> None:
        """Start the game that is ready, and press each turn half a period before its step."""
        game, at = new_game(setup), 0  # for its pace
        self.wait(_REST_MS)
        self.pico.press("a", 30)
        for heading, move in zip([game.snake.heading, *moves], moves):
            if move != heading:
                self.pico.press(BUTTONS[move], 25, in_ms=at + game.period / 2)
            at += game.period
            if game.mode in MODES:
                game.play(move)
        self.wait(at + game.period // 2)

    def pause(self) -> None:
        self.tap("b")
        self.wait(_REST_MS)
