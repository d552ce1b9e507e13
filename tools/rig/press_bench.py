"""Times each press of a sitting, from the contact closing to the last pixel that it changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median
from typing import Any

from pico_snake.pico.bench import Row
from rig import Pico
from rig.pico_player import PicoPlayer
from rig.probe import Place, Probe
from rig.round_trip import BOARDS, probed, sit

CURSOR = "a cursor move"
PAGE = "a cursor move that turns a page"
CHANGE = "another change on one screen"
SAME_FOLDER = "another screen in the same folder"
OTHER_FOLDER = "into another folder"
STORED_FIRST = "a result that is stored first"

_HOLD_MS = 40
_TAP_MS = 90
_SLICE_MS = 2
_GIVE_UP_MS = 3000


@dataclass
class Timing:
    """Milliseconds to the first and the last changed pixel, less those inside flash writes."""

    first: float
    last: float
    stored_first: bool
    kind: str = ""
    what: str = ""


def time_press(pico: Pico, button: str) -> Timing | None:
    """Follow a press until the board next rests. Return None if it changes nothing."""
    pico.transfers()
    pressed, in_flash, ends, stored_first = pico.now, pico.flash_ms, [], False
    pico.press(button, _HOLD_MS)
    while pico.now - pressed < _GIVE_UP_MS:
        awake, writing = pico.awake, pico.flash_ms - in_flash
        pico.run(_SLICE_MS)
        for transfer in pico.transfers():
            if transfer.changed:
                ends.append(transfer.end - pressed - writing)
                stored_first = writing > 0
        if pico.awake - awake < _SLICE_MS / 2 and (ends or pico.now - pressed > _TAP_MS):
            break
    pico.run(max(20, pressed + _TAP_MS - pico.now))
    return Timing(ends[0], ends[-1], stored_first) if ends else None


class TimedPlayer(PicoPlayer):
    """A player whose every press is timed, except those that steer a snake."""

    def __init__(self, pico: Pico) -> None:
        super().__init__(pico)
        self.timings: list[Timing] = []
        self._probe = Probe(pico)

    def tap(self, *buttons: str) -> None:
        for button in buttons:
            before = self._probe.place()
            timing = time_press(self.pico, button)
            self.settle()
            after = self._probe.place()
            if timing and not after.playing:
                timing.kind = STORED_FIRST if timing.stored_first else _kind(button, before, after)
                timing.what = " to ".join(dict.fromkeys((before.screen, after.screen)))
                timing.what += f" ({after.folder})"
                self.timings.append(timing)


def _kind(button: str, before: Place, after: Place) -> str:
    if before.folder != after.folder:
        return OTHER_FOLDER
    if before.screen != after.screen:
        return SAME_FOLDER
    if button not in ("up", "down"):
        return CHANGE
    return CURSOR if before.page == after.page else PAGE


def presses(every: bool, **options: Any) -> Iterator[Row]:
    """Yield each kind's median and worst, or else `every` figure that they come from."""
    for board in BOARDS:
        with probed(board, **options) as pico:
            player = TimedPlayer(pico)
            sit(player, board)
        for kind in (CURSOR, PAGE, CHANGE, SAME_FOLDER, OTHER_FOLDER, STORED_FIRST):
            timings = [timing for timing in player.timings if timing.kind == kind]
            if timings:
                yield from _rows(board, kind, timings, every)


def _rows(board: str, kind: str, timings: list[Timing], every: bool) -> Iterator[Row]:
    """Every move of a cursor counts. Any other press counts once, at its slowest."""
    timings = sorted(timings, key=lambda timing: timing.last)
    slowest = list({timing.what: timing for timing in timings}.values())
    slowest.sort(key=lambda timing: -timing.last)
    counted = [timing.last for timing in (timings if kind in (CURSOR, PAGE) else slowest)]
    yield f"{board}: {kind}, median of {len(counted)}", "ms", median(counted), None
    for timing in slowest if every else slowest[:1]:
        yield f"    {'' if every else 'worst: '}{timing.what}", "ms", timing.last, None
    if kind == OTHER_FOLDER:
        latest = max(timings, key=lambda timing: timing.first)
        yield "    acknowledged, median", "ms", median(each.first for each in slowest), None
        yield f"    acknowledged, worst: {latest.what}", "ms", latest.first, None
