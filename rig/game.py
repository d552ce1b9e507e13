"""The game on the rig: its files, and a board that has booted it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from pico_snake.pc.headless import MemoryStore
from pico_snake.pico.bytecode import DRIVER, driver_from, driver_from_mip, game_files
from pico_snake.pico.install import DATA
from rig import Pico, make_filesystem
from snake.core.game import Game
from snake.storage import Files, games


@cache
def board_files() -> dict[str, bytes]:
    """The driver comes from the file that PICO_DRIVER names, or else from mip."""
    path = os.environ.get("PICO_DRIVER")
    return game_files() | {DRIVER: driver_from(Path(path)) if path else driver_from_mip()}


def stored(saved: Game | None = None, **settings: object) -> dict[str, bytes]:
    """Return the files of a board that has these settings, and this game to continue."""
    store = MemoryStore()
    files = Files(store, print)
    if saved:
        games.save(files, saved)
    if settings:
        files.write("settings", settings)
    return {f"{DATA}/{name}": content for name, content in store.files.items()}


@contextmanager
def booted(files: dict[str, bytes] | None = None, **options: Any) -> Iterator[Pico]:
    with Pico(make_filesystem(board_files() | (files or {})), **options) as pico:
        pico.run(1200)
        yield pico
