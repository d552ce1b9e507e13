"""A greedy player of any mode, which itself allocates nothing. For counting what the game does."""

from snake.app import App
from snake.core import NO_MOVE
from snake.core.game import Game
from snake.core.setup import Mode, Setup
from snake.games import SCORING
from snake.shell.input import A


def start_game(app: App, mode: Mode, code: int) -> Game:
    app.stack.visit(SCORING, "play", Setup(mode, code))
    for buttons in (0, 1 << A, 0):
        app.update(buttons, 0)
    game: Game = app.stack.top.game  # type: ignore[attr-defined]
    return game


def play_until_trapped(app: App, game: Game, most: int) -> int:
    """Stop short of the game's end, which opens another screen. Return the steps made."""
    while game.steps < most:
        move = greedy_move(game)
        if move == NO_MOVE:
            break
        steps = game.steps
        if move != game.snake.heading or (game.mode.instant and steps % 3):
            app.update(1 << move, 0)
        wait = app.update(0, 0)
        while game.steps == steps:
            wait = app.update(0, wait)
    return game.steps


def greedy_move(game: Game) -> int:
    width, food = game.arena.width, game.food
    goal = food.second if food.second >= 0 else food.first
    best, least = NO_MOVE, 1000
    for move in range(4):
        if game.snake.allows(move) and not game.snake.would_hit(move):
            cell = game.arena.neighbour(game.snake.head, move)
            distance = abs(cell % width - goal % width) + abs(cell // width - goal // width)
            if distance < least:
                best, least = move, distance
    return best
