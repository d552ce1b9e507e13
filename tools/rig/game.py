"""The game on the rig: its files, and a board that has booted it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

from pico_snake.pc.headless import MemoryStore
from pico_snake.pico.bytecode import DRIVER, driver_from, driver_from_mip, game_files
from pico_snake.pico.install import DATA
from pico_snake.pico.models import MODELS
from pico_snake.pico.short_names import for_board
from rig import Pico, make_filesystem
from rig.boards import save
from rig.cache import DRIVER_FILE, find, firmware
from snake.core.game import Game
from snake.storage import settings as settings_file
from snake.storage.files import Files

# A board with this file deals the same codes as a MemoryPlayer.
SAME_CODES = {
    "boot.py": b"""import sys
class random:
    dealt = iter(range(6, 1 << 29))
    getrandbits = lambda bits: next(random.dealt)
sys.modules["random"] = random
"""
}


# The next MicroPython is to take this much more of every board's heap.
BALLAST = {"boot.py": b"ballast = bytearray(12_000)\n"}


@cache
def board_files(model: str = "pico") -> dict[str, bytes]:
    """Return what `flash` would write."""
    firmware()  # without it, say so before anything is fetched
    path = find(DRIVER_FILE)
    files = game_files() | {DRIVER: driver_from(path) if path else driver_from_mip()}
    return for_board(files, MODELS[model].machine)


def stored(saved: Game | None = None, **settings: object) -> dict[str, bytes]:
    """Return the files of a board that has these settings, and this game to continue."""
    store = MemoryStore()
    files = Files(store, print)
    if saved:
        save(files, saved, 1)
    for name, value in settings.items():
        settings_file.change(files, name, value)
    return on_flash(store.files)


def on_flash(data: dict[str, bytes]) -> dict[str, bytes]:
    return {f"{DATA}/{name}": content for name, content in data.items()}


@contextmanager
def booted(
    files: dict[str, bytes] | None = None, model: str = "pico", **options: Any
) -> Iterator[Pico]:
    flash = make_filesystem(board_files(model) | (files or {}), model)
    with Pico(flash, model=model, **options) as pico:
        pico.run(2000)
        yield pico
