"""What the title shows while nobody plays: an autopilot that wins Classic's box every time.

A fixed tour visits every cell: down and up the columns from the left, then home along the top
row. While the body lies in tour order, the cells from the head round to the tail are clear, so
any move to one of them is safe and keeps that order. The autopilot takes the longest such jump
that does not pass a food.
"""

from micropython import const

from snake.core.arena import NOWHERE
from snake.core.game import Game
from snake.core.setup import Setup
from snake.games.modes import CLASSIC
from snake.play.pilots import Pilot
from snake.play.screens import Moving
from snake.play.view import View
from snake.shell.stack import Stack

_WIDTH = const(30)
_COLUMN = const(12)  # cells below the top row
_CELLS = const(390)
# A jump leaves gaps in the body, and food that lands there costs a lap. A long snake stops jumping.
_LONGEST_JUMPER = const(200)


def begin(stack: Stack) -> None:
    stack.open(Demo(stack))


class Demo(Moving):
    """A game that plays itself, until any button is pressed."""

    audible = False

    def __init__(self, stack: Stack) -> None:
        game = Game(Setup(CLASSIC, stack.shell.fresh_code()))
        super().__init__(stack, View(stack.shell.canvas, game), [Autopilot(game)])

    def enter(self) -> None:
        self.redraw()
        self.view.hud.say(("DEMO:", "ANY BUTTON"))

    def act(self, event: int) -> None:
        self.stack.back()

    def look_away(self) -> None:
        self.stack.back()


class Autopilot(Pilot):
    """A pilot that follows the tour, and takes every safe short cut."""

    def choose(self) -> int:
        return choose_move(self.game)


def choose_move(game: Game) -> int:
    snake = game.snake
    here = place_on_tour(snake.head)
    reach = 1
    if snake.length <= _LONGEST_JUMPER:
        reach = min(
            _ahead(here, snake.tail), _ahead(here, game.food.first), _ahead(here, game.food.second)
        )
    best_move = best = 0
    for move in range(4):
        distance = _ahead(here, game.arena.neighbour(snake.head, move))
        if best < distance <= reach:
            best_move = move
            best = distance
    return best_move


def _ahead(here: int, cell: int) -> int:
    return _CELLS if cell == NOWHERE else (place_on_tour(cell) - here) % _CELLS


def place_on_tour(cell: int) -> int:
    x = cell % _WIDTH
    y = cell // _WIDTH
    if y == 0:
        return _CELLS - 1 - x
    return x * _COLUMN + (_COLUMN - y if x & 1 else y - 1)
