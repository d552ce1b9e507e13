"""Where a bug lands: the console, a small log and a screen."""

import gc
import io
import re
import sys
from time import sleep_ms

from machine import reset
from micropython import const

from handheld.input.buttons import Buttons
from handheld.led import light
from handheld.store import FlashStore
from handheld.wiring import has_controls

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.display.panel import Panel

_LOG = "crash.log"
_NAMES = "/lib/snake/names.txt"
_LOG_BYTES = const(1500)
_LIT_MS = const(120_000)
_BLINK_MS = const(250)
_POLL_MS = const(50)


def show_crash(error: Exception, panel: "Panel | None") -> None:
    """Wait for a press or a lean, then restart the board."""
    gc.collect()  # the bug may be that the heap is full
    text = io.StringIO()
    sys.print_exception(error, text)
    report = "\n".join(_with_full_names(text.getvalue().split("\n")))
    print(report + "The game stopped. `pico-snake doctor` says what to do.")
    _log(report.encode()[-_LOG_BYTES:])
    if panel is None:
        while True:  # not even the driver loaded
            for on in (True, False):
                light(on)
                sleep_ms(_BLINK_MS)

    _draw(error, panel)
    buttons = Buttons(panel.wiring)
    waited = 0
    before = held = buttons.read_mask()  # what was held as the game broke does not count
    while not held & ~before:
        sleep_ms(_POLL_MS)
        before, held = held, buttons.read_mask()
        waited += _POLL_MS
        if waited == _LIT_MS:
            panel.adjust(0, False)
    reset()


def _with_full_names(lines: list[str]) -> list[str]:
    """`flash` shortens names to `_0`, `_1` and so on, and lists each module's in a file."""
    names: list[str] = []  # the error's own line goes by those of the last module
    for index, line in enumerate(lines):
        if line.startswith('  File "'):
            names = _names_in(line.split('"')[1])
        lines[index] = re.sub(r"\w+", lambda word: _full_name(word.group(0), names), line)  # noqa: B023
    return lines


def _names_in(module: str) -> list[str]:
    try:
        with open(_NAMES) as file:
            for line in file:
                if line.startswith(module + " "):
                    return str(line).split()
    except OSError:
        pass  # installed as source
    return []


def _full_name(word: str, names: list[str]) -> str:
    return names[names.index(word) + 1] if word in names[1::2] else word


def _log(report: bytes) -> None:
    store = FlashStore()
    try:
        if _LOG in store.names(""):
            with store.open(_LOG) as file:
                if file.read() == report:
                    return
        store.write(_LOG, (report,))
    except OSError:
        print("There was no room for the log.")


def _draw(error: Exception, panel: "Panel") -> None:
    """Uses the canvas alone, since the bug may be in any other part of the game."""
    from snake.ui.canvas import OFF, Canvas
    from snake.ui.text import fit

    canvas = Canvas()
    canvas.clear()
    canvas.fill(0, 0, 128, 8)
    canvas.text_centred(1, "SORRY, THE GAME BROKE", ink=OFF)
    canvas.text_centred(16, fit(type(error).__name__, 126))
    canvas.text_centred(24, "YOUR SCORES ARE SAFE")
    canvas.text_centred(40, "SEE PICO-SNAKE DOCTOR")
    cure = "ANY PRESS RESTARTS" if has_controls(panel.wiring) else "SWITCH OFF AND ON"
    canvas.text_centred(58, cure)
    panel.adjust(72, panel.rotated != panel.wiring.get("upside_down", False))
    canvas.flush(panel)
