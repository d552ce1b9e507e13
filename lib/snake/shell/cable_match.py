"""A duel between two boards. On each, the first snake is its own player's."""

from snake.core.duel import DuelSetup
from snake.pilots.cable import CablePilot
from snake.pilots.link import DEAF, NO_ANSWER, PAUSED, REPEAT_MS, Link
from snake.pilots.loop import Pilot
from snake.shell.match import Match
from snake.shell.stack import Stack


class CableMatch(Match):
    shared = False
    longest_wait = REPEAT_MS

    def __init__(self, stack: Stack, setup: DuelSetup, link: Link) -> None:
        self._link = link
        super().__init__(stack, setup, ("YOU", "FRIEND"))

    def tend(self, elapsed: int) -> bool:
        link = self._link
        link.say(PAUSED, self.paused)
        link.poll(elapsed, self.stack.top.playing)
        if link.fault:
            _pair_again(self.stack, link)
        return not link.fault

    def hindrance(self) -> "tuple[str, str] | None":
        link = self._link
        if (link.state | link.their_state) & DEAF:
            return "NO SIGNAL", "CABLE OUT? FRIEND ASLEEP?"
        if self.paused:
            return "PAUSED", "YOUR FRIEND IS WAITING"
        return ("PAUSED", "BY YOUR FRIEND") if link.their_state & PAUSED else None

    def was_stopped(self) -> bool:
        stopped, self._link.stopped = self._link.stopped, False
        return stopped

    def both_are_ready(self) -> bool:
        link = self._link
        if not link.offered:
            link.offer(0)
        if link.answer() == NO_ANSWER:
            return False
        link.next_turn()
        return True

    def leave(self) -> None:
        self._link.close()
        super().leave()

    def _other_pilot(self) -> Pilot:
        return CablePilot(self.game, self._link, self.player)


def _pair_again(stack: Stack, link: Link) -> None:
    stack.make_way(lambda: stack.switch("pairing", link))
