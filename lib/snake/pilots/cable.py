"""The friend at the other end of a cable, as the pilot of the second snake."""

from micropython import const

from snake.core.game import Game
from snake.pilots.buttons import ButtonPilot
from snake.pilots.link import NO_ANSWER, OTHER_RULES, Link
from snake.pilots.loop import Pilot

_LEAD_MS = const(8)  # for which a move is fixed before its step, so that it gets there in time


class CablePilot(Pilot):
    """It sends the player's moves too. A byte is a move, and six bits that sum the game up."""

    def __init__(self, game: Game, link: Link, player: ButtonPilot) -> None:
        super().__init__(game, 1)
        self._link = link
        self._player = player

    def prepare(self, left_ms: int) -> int:
        if left_ms <= _LEAD_MS and not self._link.offered:
            self._link.offer(self._player.fix_next_move() | self._summary() << 2)
        return left_ms if self._link.offered else left_ms - _LEAD_MS

    def delay(self, overdue_ms: int) -> int:
        self.prepare(0)
        answer = self._link.answer()
        if answer == NO_ANSWER:
            return 1
        if answer >> 2 != self._summary() or not self.snake.allows(answer & 3):
            self._link.fault = OTHER_RULES  # someone has changed the code on one board
        return self._link.fault

    def choose(self) -> int:
        move = self._link.answer() & 3
        self._link.next_turn()
        return move

    def _summary(self) -> int:
        return (self.game.food.first + self.game.snake.head * self.snake.head) % 61
