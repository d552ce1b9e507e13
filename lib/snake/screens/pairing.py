"""Waits for a friend on the cable, agrees on a duel with them, and says what is wrong.

Each board sends a line, a byte a turn. The one that has waited longer chooses level and maze.
"""

import json

from micropython import const

from snake.core import RELEASE
from snake.core.duel import DuelSetup, suits_a_duel
from snake.core.setup import setup_from
from snake.pilots.link import DEAF, LEFT, LOOPED, NO_ANSWER, OTHER_RULES, REPEAT_MS, RESTARTED, Link
from snake.screens.rivals import chosen_duel
from snake.shell.cable_match import CableMatch
from snake.shell.input import BACK
from snake.shell.match import FRIEND
from snake.shell.stack import Screen, Stack
from snake.storage.files import UNUSABLE

_WAITING = ("WAITING FOR YOUR FRIEND", "TO CHOOSE THE CABLE TOO")
_FOUND = ("FRIEND FOUND", "GET READY")
_FAULTS = {
    LOOPED: ("THE CABLE LOOPS BACK", "JOIN IT TO THE OTHER BOARD"),
    RESTARTED: ("THE OTHER BOARD RESTARTED", "WAITING FOR A NEW DUEL"),
    LEFT: ("YOUR FRIEND HAS LEFT", "WAITING FOR A NEW DUEL"),
    OTHER_RULES: ("THE TWO GAMES DIFFER", "FLASH ONE RELEASE ON BOTH"),
}
_SENT = ("code", "level", "maze")
_LONGEST_LINE = const(600)
_NEWS_MS = const(3000)  # for which a fault shows, before a new duel may take its place
_END = const(10)


class Pairing(Screen):
    release = RELEASE

    def __init__(self, stack: Stack, link: Link) -> None:
        super().__init__(stack)
        self._link = link
        self._setup = chosen_duel(self.shell, FRIEND)
        self._words = _WAITING
        self._waited = self._news_ms = 0
        self._start_over()

    def draw(self) -> None:
        self.draw_frame("CABLE", "{back} BACK")
        for y, line in zip((19, 27), self._words):
            self.canvas.text_centred(y, line)
        self.canvas.text_centred(40, self._link.port.wires)
        self.canvas.text_centred(47, "AND GROUND TO GROUND")

    def advance(self, elapsed: int) -> None:
        link = self._link
        self._waited += elapsed
        self._news_ms = max(0, self._news_ms - elapsed)
        link.poll(elapsed)
        if link.fault and link.fault != OTHER_RULES:
            self._start_over()
        if not (link.fault or link.state & DEAF or self._news_ms):
            self._take_a_turn()
        elif not self._news_ms and self._words in (_FOUND, _FAULTS[LOOPED]):
            self._show(_WAITING)

    def act(self, event: int) -> None:
        if event == BACK:
            self._link.close()
            self.stack.switch("rival")

    def animate(self) -> int:
        talking = self._link.offered and not self._link.state & DEAF
        return 1 if talking else REPEAT_MS

    def _start_over(self) -> None:
        """With other rules there is no use in that until the other board has been flashed."""
        fault = self._link.fault
        if fault:
            self._news_ms = _NEWS_MS
            self._show(_FAULTS[fault])
        if fault != OTHER_RULES:
            self._link.start_over()
        self._ours, self._theirs = b"", bytearray()

    def _show(self, words: tuple[str, str]) -> None:
        if words != self._words:
            self._words = words
            self.redraw()

    def _take_a_turn(self) -> None:
        link, theirs = self._link, self._theirs
        if not self._ours:
            self._show(_FOUND)
            self._claim = [self._waited, link.name]
            fields = self._setup.fields()
            offer = [self._claim] + [fields[key] for key in _SENT]
            self._ours = f"{self.release} {json.dumps(offer)}\n".encode()
        answer = link.answer()
        if answer != NO_ANSWER:
            theirs.append(answer)
            link.next_turn()
        if len(theirs) >= len(self._ours) and (theirs[-1] == _END or len(theirs) > _LONGEST_LINE):
            self._agree(bytes(theirs))
        elif not link.offered:  # the shorter line repeats its end
            link.offer(self._ours[min(len(theirs), len(self._ours) - 1)])

    def _agree(self, line: bytes) -> None:
        stack, link, setup = self.stack, self._link, self._setup
        try:
            release, rest = line.split(b" ", 1)
            claim, *values = json.loads(rest)
            theirs = setup_from(dict(zip(_SENT, values), mode="duel"))
            if release != self.release.encode() or not suits_a_duel(theirs.maze):
                raise ValueError
            if claim > self._claim:
                setup = DuelSetup(theirs.code, theirs.level, theirs.maze, FRIEND)
                setup.from_the_right = True
        except UNUSABLE:
            link.fault = OTHER_RULES
            self._start_over()
            return
        stack.make_way(lambda: stack.switch("versus", CableMatch(stack, setup, link)))
