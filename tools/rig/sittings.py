"""Long sittings on the smallest board that there is to be: a Pico W with 12 KB less heap."""

import random
from collections.abc import Iterator
from contextlib import contextmanager

from handheld.wiring import BUTTONS
from rig.game import BALLAST, SAME_CODES, booted, on_flash
from rig.pico_player import PicoPlayer

_FAVOURED = (*BUTTONS, "a", "a", "down", "down", "b")
_RESTS_MS = (60, 60, 120, 120, 250, 450, 1100)


@contextmanager
def smallest_board(data: dict[str, bytes]) -> Iterator[PicoPlayer]:
    """Yield its player at the title. Raise afterwards if the game broke at any point."""
    boot = {"boot.py": SAME_CODES["boot.py"] + BALLAST["boot.py"]}
    with booted(on_flash(data) | boot, "pico-w") as pico:
        try:
            yield PicoPlayer(pico)
        finally:
            if printed := pico.serial():
                raise AssertionError(printed)


def press_at_random(player: PicoPlayer, seed: int, presses: int) -> None:
    """Some presses wait for the board, and some come while it is busy."""
    dice = random.Random(seed)
    for _ in range(presses):
        player.pico.press(dice.choice(_FAVOURED), 40)
        player.wait(dice.choice(_RESTS_MS))
