"""Where the rig finds MicroPython and the panel's driver. `make firmware` puts them there."""

import os
from pathlib import Path

from platformdirs import user_cache_path

UF2_FILE, W_UF2_FILE, DRIVER_FILE = "RPI_PICO.uf2", "RPI_PICO_W.uf2", "ssd1306.py"
UF2_FILES = {"pico": UF2_FILE, "pico-w": W_UF2_FILE}
CURE = "run `make firmware` once (docs/rig.md)"
_OVERRIDES = {UF2_FILE: "PICO_UF2", W_UF2_FILE: "PICO_W_UF2", DRIVER_FILE: "PICO_DRIVER"}


def folder() -> Path:
    """Apart from the downloads that `flash` trusts, since these may be anyone's own build."""
    return user_cache_path("pico-snake", appauthor=False) / "rig"


def find(name: str) -> Path | None:
    if given := os.environ.get(_OVERRIDES[name]):
        if not Path(given).is_file():
            raise SystemExit(f"{_OVERRIDES[name]} is {given}, which is no file; mend or unset it.")
        return Path(given)
    path = folder() / name
    return path if path.is_file() else None


def firmware(model: str = "pico") -> Path:
    if path := find(UF2_FILES[model]):
        return path
    raise SystemExit(f"The rig has no MicroPython for a {model} to run; {CURE}.")
