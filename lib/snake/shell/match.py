"""A duel between two people, from round to round. This one is for two at the same screen."""

from micropython import const

from snake.core import MAX_CODE
from snake.core.duel import ROUNDS_TO_WIN, Duel, DuelSetup
from snake.pilots.buttons import ButtonPilot
from snake.pilots.loop import Pilot
from snake.shell.input import NO_HURRY
from snake.shell.stack import Stack
from snake.ui.view import View

FRIEND = "friend"  # in place of a rival's name

_NEXT_CODE = const(7919)


class Match:
    """It stands in for a `Session`, and stores nothing."""

    shared = True
    longest_wait = NO_HURRY

    def __init__(self, stack: Stack, setup: DuelSetup, names: tuple[str, ...]) -> None:
        """`names` are those of each snake's player."""
        self.stack = stack
        self.names = names
        self.paused = False
        self._begin(setup)

    def next_round(self) -> None:
        """Its code follows from the last, so that two boards need not agree on it."""
        setup, wins = self.game.setup, self.game.wins()
        setup.code = setup.code * _NEXT_CODE % MAX_CODE + 1
        setup.wins = (0, 0) if ROUNDS_TO_WIN in wins else wins
        del self.game, self.view, self.player, self.other  # there may be no room for two rounds
        self._begin(setup)

    def tend(self, elapsed: int) -> bool:
        """Each of its screens calls this in every pass. Return False if the match is off."""
        return True

    def hindrance(self) -> "tuple[str, str] | None":
        """Return a heading and a line for why it cannot go on."""
        return ("PAUSED", "") if self.paused else None

    def was_stopped(self) -> bool:
        """Return whether the other player has had to stop since this was last asked."""
        return False

    def both_are_ready(self) -> bool:
        """Ask when this player is, and then again until it is so."""
        return True

    def leave(self) -> None:
        self.stack.home()

    def _begin(self, setup: DuelSetup) -> None:
        self.begun = self.shared  # both players have the round before them
        self.game = Duel(setup)
        self.view = View(self.stack.shell.canvas, self.game)
        self.player = ButtonPilot(self.game, grace=False)
        self.other = self._other_pilot()

    def _other_pilot(self) -> Pilot:
        return ButtonPilot(self.game, grace=False, snake=1)
