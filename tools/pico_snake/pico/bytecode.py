"""The game and the panel's driver, as the files that a board runs."""

import re
import subprocess
import tempfile
from pathlib import Path

from mpremote.commands import CommandError

from pico_snake import UserError
from pico_snake.pico.mip import fetch_source
from pico_snake.pico.name_table import NameTable
from pico_snake.pico.pack import pack
from pico_snake.pico.short_names import choose_aliases
from pico_snake.pico.wheels import require
from pico_snake.sources import board_sources, package_sources

# In our own folder, since /lib/ssd1306.mpy may be another driver that another program needs.
DRIVER = "lib/handheld/ssd1306.mpy"
DRIVER_SOURCE = "lib/handheld/ssd1306.py"  # where package.json puts it
DRIVER_SOURCE_DIGEST = "156dcec110abede4"  # of version 0.1.0 in mip's index
FIRST_RELEASE_DRIVER = "lib/ssd1306.mpy"
# Names tell the official driver from its namesakes, as source or as any compiler's bytecode.
_DRIVER_MARKS = b"SSD1306_I2C SSD1306_SPI init_display write_data write_list writevto".split()
_MPY_VERSION = 6
_ON_BOARD = Path(__file__).parents[1] / "on_board"


def game_files() -> dict[str, bytes]:
    """Return them with `main.py` last. It stays source, as MicroPython never runs a main.mpy."""
    texts = {name: path.read_text("utf-8-sig") for name, path in board_sources().items()}
    scripts = {path.stem: path.read_text("utf-8") for path in _ON_BOARD.glob("*.py")}
    sources = _modules(texts)
    code = _with_short_names(sources, [texts["main.py"], *scripts.values()])
    del code["snake"], code["handheld"]  # main.py finds these two as files
    art = {n.removeprefix("lib/snake/"): text.encode() for n, text in texts.items() if ".txt" in n}
    return {
        "lib/snake/snake.pack": pack(code | art),
        "lib/snake/__init__.mpy": _compile(scripts["unpack"], "snake"),
        "lib/handheld/__init__.mpy": _compile(sources["handheld"], "handheld"),
        "main.py": texts["main.py"].encode(),
    }


def plain_bytecode(package: str) -> dict[str, bytes]:
    """Return a package as a file for each module, with its names as they are in the source."""
    return {
        f"lib/{name.removesuffix('.py')}.mpy": _compile(path.read_text("utf-8-sig"), name)
        for name, path in package_sources(package).items()
    }


def _with_short_names(sources: dict[str, str], scripts: list[str]) -> dict[str, bytes]:
    """Return each module's bytecode, and after it a line with the full names, for crash reports."""
    tables = {module: NameTable(_compile(source, module)) for module, source in sources.items()}
    legends = dict.fromkeys(sources, "\n")
    for module, aliases in choose_aliases(sources, scripts).items():
        names = tables[module].names
        for place, name in enumerate(names):
            if name in aliases:
                names[place] = aliases[name]
                legends[module] += f"{names[place]} {name} "
    everything = {name for table in tables.values() for name in table.names}
    tables["handheld.names"].names += sorted(name for name in everything if isinstance(name, str))
    return {module: tables[module].bytecode() + legends[module].encode() for module in sources}


def _modules(texts: dict[str, str]) -> dict[str, str]:
    """Return each one's source, less the two names that the compiler has no need to keep."""
    sources = {}
    for name, text in texts.items():
        if name.startswith("lib/") and name.endswith(".py"):
            module = name.removeprefix("lib/").removesuffix(".py").replace("/", ".")
            if relative := re.search(r"(?m)^ *from \.\S* import", text):
                line = text.count("\n", 0, relative.start()) + 1
                raise UserError(f"{name} has a relative import at line {line}; give the full name")
            text = re.sub(r"(?m)^from micropython import const$", "", text)
            if "TYPE_CHECKING = const(" in text:
                text = re.sub(r"\bTYPE_CHECKING\b", "_TYPE_CHECKING", text)
            sources[module.removesuffix(".__init__")] = text
    for package in {module.rpartition(".")[0] for module in sources} - {"", "snake", "handheld"}:
        sources[package] = "__path__ = '/.s'\n" + sources.get(package, "")  # which makes it one
    return dict(sorted(sources.items()))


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
    return _compile(content.decode("utf-8-sig", "replace"), name)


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


def _compile(text: str, name: str) -> bytes:
    """`name` is what a traceback shows. Assertions and line numbers would take 5 KB of heap."""
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "module.py"), Path(folder, "module.mpy")
        source.write_text(text, "utf-8", newline="")
        compiler = require("mpy_cross", "mpy-cross").run(
            "-O3", "-s", name, "-o", output, source, stderr=subprocess.PIPE, text=True
        )
        complaint = compiler.communicate()[1]
        if compiler.returncode:
            place = re.search(r"line \d+", complaint)
            raise UserError(f"{name} does not compile at {place and place[0]}; mend it there")
        return output.read_bytes()
