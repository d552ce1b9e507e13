"""Two emulated Picos, joined by a cable."""

from collections.abc import Callable, Iterable

from rig import CableByte, Pico
from rig.pico_player import PicoPlayer

_SLICE_MS = 1  # the boards run by turns for this long, which delays each byte as much


class Pair:
    """From now on, time that passes for either board passes for both."""

    def __init__(self, first: Pico, second: Pico) -> None:
        self.picos = [first, second]
        self.players = [PicoPlayer(first), PicoPlayer(second)]
        self.plugged_in = True
        self.looped_back = False
        self.mangle: Callable[[int], Iterable[int]] = lambda byte: [byte]
        self._sent: list[list[CableByte]] = [[], []]
        self._driving = [False, False]
        for side, pico in enumerate(self.picos):
            self.replace(side, pico)

    def replace(self, side: int, pico: Pico) -> None:
        self.picos[side] = self.players[side].pico = pico
        pico.run = self.run  # type: ignore[method-assign]

    def run(self, ms: float) -> None:
        end = [pico.now + ms for pico in self.picos]
        for slices_left in reversed(range(round(ms / _SLICE_MS))):
            replies = [
                pico.talk(end[side] - slices_left * _SLICE_MS - pico.now, *self._heard_by(side))
                for side, pico in enumerate(self.picos)
            ]
            self._sent = [reply["sent"] for reply in replies]
            self._driving = [reply["driving"] for reply in replies]

    def _heard_by(self, side: int) -> tuple[list[CableByte], bool]:
        if not self.plugged_in:
            return [], False
        source = side if self.looped_back else 1 - side
        heard = [
            (max(0, at + _SLICE_MS), mangled, baud)
            for at, byte, baud in self._sent[source]
            for mangled in self.mangle(byte)
        ]
        return heard, self._driving[source]
