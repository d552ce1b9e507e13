"""Times the game beside the usual way to write it. Prints one JSON row for each figure."""

import gc
import json
from time import ticks_diff, ticks_us

from handheld.ssd1306 import SSD1306
from snake.core.modes import mode_named

from snake.core import LEFT, RIGHT
from snake.core.arena import NORMAL, NOWHERE
from snake.core.game import Game, Tape
from snake.core.setup import Setup
from snake.games.demo import place_on_tour
from snake.games.modes import MODES
from snake.play.session import Session

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from pico_snake.on_board.greedy_player import play_until_trapped, start_game
    from pico_snake.on_board.usual_snake import WAYS, UsualSnake
    from snake.app import App


def report(name: str, unit: str, ours: float, usual: "float | None") -> None:
    print(json.dumps([name, unit, ours, usual]))


def timed(action: "Any", argument: "Any") -> float:
    began = ticks_us()
    action(argument)
    return ticks_diff(ticks_us(), began) / 1000


def tour_move(game: Game) -> int:
    following = (place_on_tour(game.snake.head) + 1) % game.arena.size
    for move in range(4):
        cell = game.arena.neighbour(game.snake.head, move)
        if cell != NOWHERE and place_on_tour(cell) == following:
            return move
    raise ValueError("the snake has left the tour")


def rules() -> None:
    """Both snakes follow one tour, and are fed at every step to make them long."""
    game, usual = Game(Setup(MODES[0], 7), Tape()), UsualSnake()

    def step_both(feed: bool) -> "tuple[float, float]":
        move, food = tour_move(game), game.food
        food.lift()
        food.first = food.second = NOWHERE
        food.expiry = 0
        usual.food = (-1, -1)
        if feed:
            food.first = game.arena.neighbour(game.snake.head, move)
            game.arena.put(food.first, NORMAL)
            usual.food = (usual.body[0][0] + WAYS[move][0], usual.body[0][1] + WAYS[move][1])
        return timed(game.play, move), timed(usual.step, move)

    def plain_steps() -> None:
        gc.collect()
        ours, theirs = zip(*[step_both(False) for _ in range(100)])
        report(
            f"One step of the rules at length {game.snake.length}",
            "ms",
            sum(ours) / 100,
            sum(theirs) / 100,
        )

    plain_steps()
    ours, theirs = zip(*[step_both(True) for _ in range(386)])
    plain_steps()
    report("A step that eats, mean of every length", "ms", sum(ours) / 386, sum(theirs) / 386)
    alone = [ms for meal, ms in enumerate(ours, 1) if meal % 5]
    report("A step that eats, worst placing one food", "ms", max(alone), max(theirs))
    report("A step that eats, worst placing a bonus too", "ms", max(ours), None)


def drawing(app: "App", panel: "Any") -> None:
    """The usual way borrows the panel's driver, with its whole-frame `show` put back."""
    app.shell.settings["smooth"] = False
    game, usual = start_game(app, mode_named("zen"), 7), UsualSnake()

    def usual_step(move: int) -> None:
        usual.step(move)
        usual.draw(panel.driver)
        SSD1306.show(panel.driver)

    ours = sum(timed(lambda period: app.update(0, period), game.period) for _ in range(30))
    theirs = None
    if panel.wiring["frequency"] >= 400_000:  # on a slower bus a whole frame times out
        panel.command(b"\x20\x00")
        theirs = sum(timed(usual_step, RIGHT) for _ in range(30)) / 30
    report("A whole step, drawn and sent", "ms", ours / 30, theirs)


def allocation(app: "App", steps: int) -> None:
    usual = UsualSnake()
    gc.collect()
    gc.disable()
    before = gc.mem_alloc()
    for _ in range(100):
        usual.step(RIGHT)
    usual_bytes = (gc.mem_alloc() - before) * steps / 100
    gc.enable()
    for mode in MODES:
        made = allocated = code = 0
        while made < steps:
            code += 1
            game = start_game(app, mode, code)
            gc.collect()
            gc.disable()
            before = gc.mem_alloc()
            made += play_until_trapped(app, game, min(steps - made, 1000))
            allocated += gc.mem_alloc() - before
            gc.enable()
            print()  # a sign of life
        report(
            f"Allocated in {steps} steps of {mode.name}, with sound", "B", allocated, usual_bytes
        )
    app.shell.hush()


def rewind(app: "App") -> None:
    game = Game(Setup(mode_named("zen"), 7), app.shell.tape)
    for _ in range(60_000):
        game.play(RIGHT)
    app.stack.open("rewind", Session(app.shell, game))
    worst = 0.0
    for _ in range(20):
        app.update(0, 0)
        worst = max(worst, timed(lambda button: app.update(1 << button, 0), LEFT))
    report(f"One step of rewind from step {game.steps + 21}, drawn and sent", "ms", worst, None)
