"""Someone holding a board made of memory."""

import itertools

from pico_snake.pc.headless import MemoryDisplay, MemoryStore
from snake.app import App
from snake.core.arena import NORMAL, NOWHERE
from snake.core.game import Game
from snake.core.mazes import MAZES
from snake.core.modes import mode_named
from snake.screens.session import play

BUTTONS = ("up", "down", "left", "right", "a", "b")
RING = "\n".join(["#" * 30] * 6 + ["." * 30] + ["#" * 30] * 6).encode()


class CountingStore(MemoryStore):
    writes = 0
    full = False

    def write(self, name, parts):
        if self.full:
            raise OSError(28)
        self.writes += 1
        super().write(name, parts)


class Player:
    def __init__(self, files=None, **settings):
        self.display, self.store, self.tones = MemoryDisplay(), CountingStore(files), []
        codes = itertools.count(6)
        self.app = App(self.display, self, self.store, lambda: next(codes))
        self.app.settings.update(settings)
        self.buttons = 0
        self._due = self.app.update(0, 0)

    def tone(self, hertz):
        self.tones.append(hertz)

    @property
    def screen(self):
        return type(self.app.screen).__name__

    @property
    def labels(self):
        return [label.split("\t")[0] for label, _ in self.app.screen.items]

    def hold(self, *names):
        for name in names:
            self.buttons |= 1 << BUTTONS.index(name)
            self.jump(0)

    def release(self, *names):
        for name in names:
            self.buttons &= ~(1 << BUTTONS.index(name))
            self.jump(0)

    def tap(self, *names):
        for name in names:
            self.hold(name)
            self.release(name)

    def jump(self, ms):
        """Make a single pass, however late."""
        self._due = self.app.update(self.buttons, ms)

    def wait(self, ms):
        """Make passes only when the App asks for them, as a sleeping board would."""
        while ms > 0:
            elapsed = min(ms, self._due)
            self.jump(elapsed)
            ms -= elapsed

    def choose(self, *labels):
        """With the four directions alone."""
        for label in labels:
            wanted = self.labels.index(label)
            while self.app.screen.selected != wanted:
                self.tap("down")
            self.tap("right")

    def ready(self, mode="classic", code=7, level=4, maze="box"):
        maze = next(each for each in MAZES if each.name == maze) if isinstance(maze, str) else maze
        self.game = Game(mode_named(mode), code, level, maze, self.app.tape)
        play(self.app, self.game)
        self.jump(0)
        return self.game

    def start(self, *arguments, **options):
        game = self.ready(*arguments, **options)
        self.tap("a")
        return game

    def steer(self, choose_move, steps):
        """Press a move before each of the next steps."""
        game = self.game
        for step in range(game.steps, game.steps + steps):
            if self.screen == "Running":
                self.tap(BUTTONS[choose_move(game)])
            while game.steps == step and self.screen == "Running":
                self.jump(self._due)

    def feed(self, meals=1):
        """Move the food to just ahead of the snake, and let it eat."""
        game = self.game
        for _ in range(meals):
            game.food.lift()
            game.food.second = NOWHERE
            game.food.first = game.arena.neighbour(game.head, game.heading)
            game.arena.put(game.food.first, NORMAL)
            self.app.redraw()
            self.steer(lambda game: game.heading, 1)

    def crash(self):
        while self.screen == "Running":
            self.jump(self._due)

    def after_power_off(self):
        return Player(self.store.files)
