"""The game and the panel's driver, as the files that a board runs."""

import re
import subprocess
import tempfile
from pathlib import Path

from mpremote.commands import CommandError

from pico_snake import UserError
from pico_snake.pico.mip import fetch_source
from pico_snake.pico.pack import pack
from pico_snake.pico.wheels import require
from pico_snake.sources import board_sources

# In our own folder, since /lib/ssd1306.mpy may be another driver that another program needs.
DRIVER = "lib/handheld/ssd1306.mpy"
DRIVER_SOURCE = "lib/handheld/ssd1306.py"  # where package.json puts it
DRIVER_SOURCE_DIGEST = "156dcec110abede4"  # of version 0.1.0 in mip's index
FIRST_RELEASE_DRIVER = "lib/ssd1306.mpy"
# Names tell the official driver from its namesakes, as source or as any compiler's bytecode.
_DRIVER_MARKS = b"SSD1306_I2C SSD1306_SPI init_display write_data write_list writevto".split()
_MPY_VERSION = 6
_PACKAGE = "lib/snake"
_UNPACKER = Path(__file__).parents[1] / "on_board/unpack.py"


def game_files() -> dict[str, bytes]:
    return with_snake_packed(loose_files())


def with_snake_packed(loose: dict[str, bytes]) -> dict[str, bytes]:
    init = _PACKAGE + "/__init__.mpy"
    inside = [name for name in loose if name.startswith(_PACKAGE + "/") and name != init]
    packed = pack({name.removeprefix(_PACKAGE): loose[name] for name in inside})
    return {_PACKAGE + "/snake.pack": packed} | {n: loose[n] for n in loose if n not in inside}


def loose_files() -> dict[str, bytes]:
    files = {}
    for name, path in (board_sources() | {_PACKAGE + "/__init__.py": _UNPACKER}).items():
        if name == "main.py" or path.suffix == ".txt":  # MicroPython never runs a main.mpy
            files[name] = path.read_text("utf-8").encode()
        else:
            # A board keeps each module's name anyway, so this label costs it no memory.
            module = name.removeprefix("lib/").removesuffix(".py").replace("/", ".")
            label = module.removesuffix(".__init__")
            files[name.removesuffix(".py") + ".mpy"] = _compile(path, label)
    return files


def is_official_driver(content: bytes) -> bool:
    return all(mark in content for mark in _DRIVER_MARKS)


def driver_from(path: Path) -> bytes:
    with path.open("rb") as file:
        content = file.read(200_000)
    if not is_official_driver(content):
        raise UserError(
            f"{path} is not the official panel driver; give ssd1306.py from micropython-lib"
        )
    return driver_bytecode(content, path.name)


def driver_bytecode(content: bytes, name: str) -> bytes:
    if content.startswith(b"M" + bytes([_MPY_VERSION])):
        return content
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "ssd1306.py")
        source.write_text(content.decode("utf-8-sig", "replace"), "utf-8", newline="")
        return _compile(source, name)


def driver_from_mip(index: str | None = None, *, source: bool = False) -> bytes:
    """Return it as a file, so that the driver reaches the board like any other."""
    try:
        content = fetch_source("ssd1306", index)["lib/ssd1306.py"]
    except (CommandError, OSError, ValueError, KeyError) as error:
        raise UserError(
            f"mip could not fetch the ssd1306 driver ({error}); go online, or pass "
            "micropython-lib's ssd1306.py with --driver FILE"
        ) from None
    return content if source else driver_bytecode(content, "ssd1306.py")


def _compile(source: Path, name: str) -> bytes:
    """`name` is what a traceback shows. Assertions and line numbers would take 5 KB of heap."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder, "module.mpy")
        compiler = require("mpy_cross", "mpy-cross").run(
            "-O3", "-s", name, "-o", output, source, stderr=subprocess.PIPE, text=True
        )
        complaint = compiler.communicate()[1]
        if compiler.returncode:
            place = re.search(r"line \d+", complaint)
            raise UserError(f"{name} does not compile at {place and place[0]}; mend it there")
        return output.read_bytes()
