"""The package.json that mip installs from. `make package` saves the one for the sources.

mip overwrites without asking, so every file goes inside one of our two folders. It deletes nothing,
so firmware/autostart.py finishes the job, with the help of the files that are listed first.
"""

import json
from importlib.metadata import version

from pico_snake.pico.bytecode import DRIVER_SOURCE, DRIVER_SOURCE_DIGEST
from pico_snake.pico.install import MAIN, MIP_PACKAGE, MIP_TABLE, OUR_FOLDERS, STAND_IN
from pico_snake.pico.manifest import EARLIER_SOURCES, earlier_sources
from pico_snake.pico.room import in_writing_order
from pico_snake.sources import package_sources

# Every release's main.py imports this, so no release plays until autostart.py has replaced it.
MIP_STAND_IN = "lib/handheld/__init__.py"
_WAITING_INIT = "lib/handheld/init.py"
_WAITING_MAIN = "lib/handheld/main.py"
_FOLDERS = {"snake": "lib", "handheld": "firmware"}


def package_json() -> str:
    """Return the one that installs the sources from a clone."""
    urls = {
        f"lib/{name}": f"{folder}/{name}"
        for package, folder in _FOLDERS.items()
        for name in sorted(package_sources(package))
    }
    urls[_WAITING_INIT] = urls.pop(MIP_STAND_IN)
    urls[_WAITING_MAIN] = urls.pop(_WAITING_MAIN)
    first = _helpers(
        f"tools/pico_snake/pico/{EARLIER_SOURCES.name}",
        f"tools/pico_snake/on_board/{STAND_IN.name}",
    )
    # As a dependency the driver would land on /lib/ssd1306.mpy. By its hash it goes where we say.
    driver = [DRIVER_SOURCE.removeprefix("lib/"), DRIVER_SOURCE_DIGEST[:8]]
    return _format([driver], first | urls)


def bytecode_package(files: dict[str, bytes]) -> dict[str, bytes]:
    """Return what a folder of built files needs besides, for mip to install the game from it."""
    table, stand_in = f"mip/{EARLIER_SOURCES.name}", f"mip/{STAND_IN.name}"
    game = {name: name for name in in_writing_order(files) if name.startswith(OUR_FOLDERS)}
    hashes = sorted(set().union(*earlier_sources().values()))  # a crowded W has no room for names
    urls = _helpers(table, stand_in) | game | {_WAITING_MAIN: MAIN}
    return {
        "package.json": _format([], urls).encode(),
        table: " ".join(hashes).encode(),
        stand_in: STAND_IN.read_bytes(),
    }


def _helpers(table: str, stand_in: str) -> dict[str, str]:
    return {MIP_TABLE: table, MIP_PACKAGE: "package.json", MIP_STAND_IN: stand_in}


def _format(hashes: list[list[str]], urls: dict[str, str]) -> str:
    rows = ",\n".join(
        f"    {json.dumps([name.removeprefix('lib/'), url])}" for name, url in urls.items()
    )
    return (
        f'{{\n  "version": "{version("pico-snake")}",\n  "hashes": {json.dumps(hashes)},\n'
        f'  "urls": [\n{rows}\n  ]\n}}'
    )


if __name__ == "__main__":
    print(package_json())
