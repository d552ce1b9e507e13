"""From power-on to the loop, and what happens if the loop ever ends."""

import gc
import json
import os
import sys
from random import getrandbits

from framebuf import MONO_VLSB, FrameBuffer
from machine import Pin
from micropython import const

from handheld.display.choosing import new_panel
from handheld.display.panel import Panel
from handheld.input.buttons import Buttons
from handheld.store import FlashStore
from handheld.wiring import WIRING_FILE, default_wiring, free_pins, has_controls
from snake.ui.art import from_columns
from snake.ui.logo import LOGO, LOGO_HEIGHT, LOGO_LEFT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.wiring import Wiring

_UP_AND_DOWN = const(0x03)
_A_AND_B = const(0x30)
_GARBAGE_WHILE_LOADING = const(40_000)
# Free once the logo shows. A Pico has both, and a Pico W the second unless boot.py takes much.
_ROOM_TO_LOAD_AHEAD = const(185_000)
_ROOM_FOR_A_WHOLE_TAPE = const(157_000)
_FOR_THE_CRASH_SCREEN = (".ui", ".art", ".font", ".text", ".canvas")
_LOGO_CONTRAST = const(24)  # no brighter than any setting


def start() -> None:
    """An import takes 10 to 20 ms, so what the logo can do without is imported after it."""
    wiring, file_ok = first_wiring()
    panel = None
    try:
        buttons = Buttons(wiring)  # from here on, presses wait in its queue
        # No thumb holds up and down at once: those pins are not wired the way they are listed.
        miswired = buttons.held & _UP_AND_DOWN == _UP_AND_DOWN
        miswired = miswired or not has_controls(wiring)
        escape = buttons.held & _A_AND_B == _A_AND_B
        panel = new_panel(wiring)
        if not panel.connect():
            from handheld.discovery.search import search

            buttons.ignore()
            if "owned" in wiring:
                from handheld.owned import is_bus

                wiring["owned"] = [pin for pin in wiring["owned"] if not is_bus(pin)]
            panel, moved = search(panel, once=escape)
            buttons = Buttons(panel.wiring)
            miswired = miswired or moved
        if escape and not miswired:
            print("A and B were held at power-on, so the game has not started.")
        else:
            _show_logo(panel)
            _play(panel, buttons, miswired, file_ok)
    except Exception as error:  # not KeyboardInterrupt, which is how tools get in
        if isinstance(error, MemoryError):
            _clear_the_heap()
        from handheld.crash import show_crash

        show_crash(error, panel)
    finally:
        for number in free_pins(wiring, ()):
            Pin(number).irq(None)


def first_wiring() -> "tuple[Wiring, bool]":
    """Return the wiring to try first, and False if a file had to be passed over."""
    wiring, file_ok, guessed = default_wiring(), True, True
    try:
        with FlashStore("").open(WIRING_FILE) as file:
            from handheld.wiring_file import read_wiring

            wiring, guessed = read_wiring(file, hasattr(Pin.board, "WL_GPIO0")), False
    except OSError:
        pass
    except ValueError as error:
        print(f"{WIRING_FILE}: {error}. Looking for the panel instead.")
        file_ok = False
    try:
        os.stat("boot.py")
        from handheld.owned import respect
    except OSError:
        return wiring, file_ok
    return respect(wiring, guessed), file_ok


def _clear_the_heap() -> None:
    """Objects that are left over can keep a module alive, but not what it held."""
    for name, module in sys.modules.items():
        if name.startswith("snake.") and not name.endswith(_FOR_THE_CRASH_SCREEN):
            module.__dict__.clear()


def _show_logo(panel: Panel) -> None:
    try:  # a glance ahead of the checks, since a wrong one lasts only until the title
        with FlashStore().open("settings") as file:
            rotated = json.loads(file.read(512).split(b"\n")[1])["rotated"] is True
    except (OSError, LookupError, TypeError, ValueError):
        rotated = False
    pixels = bytearray(1024)
    FrameBuffer(pixels, 128, 64, MONO_VLSB).blit(from_columns(LOGO, LOGO_HEIGHT), LOGO_LEFT, 0)
    panel.adjust(_LOGO_CONTRAST, rotated)
    panel.show(pixels, 0, len(pixels))


def _play(panel: Panel, buttons: Buttons, miswired: bool, file_ok: bool) -> None:
    gc.collect()
    free = gc.mem_free()
    cramped, tight = free < _ROOM_TO_LOAD_AHEAD, free < _ROOM_FOR_A_WHOLE_TAPE
    # memory.py says why, and takes over.
    gc.threshold(_GARBAGE_WHILE_LOADING // (4 if tight else 1))
    from handheld.buzzer import Buzzer
    from handheld.hardware import Hardware

    # Ahead of the game, so that pins which another device pulses show themselves while it loads.
    buzzer = Buzzer()
    hardware = Hardware(panel, buttons, buzzer)

    from handheld.screens import SCREENS as OWN_SCREENS
    from snake.core import MAX_MOVES
    from snake.core.tape import Tape
    from snake.screens import SCREENS
    from snake.shell.app import App
    from snake.shell.shell import Shell

    tape = Tape(reserved=1 if tight else MAX_MOVES)
    shell = Shell(panel, buzzer, FlashStore(), lambda: getrandbits(30), tape)
    shell.controls, shell.hardware = buttons.names, hardware
    if not file_ok:
        shell.notices.add("WIRING.JSON IS WRONG")
    app = App(shell, SCREENS + OWN_SCREENS, buttons.held)
    if not miswired:
        app.update(buttons.read_mask(), 0)

    from handheld.loop import Handheld

    if cramped:
        from handheld.memory import Memory
    else:
        from handheld.roomy_memory import RoomyMemory as Memory

    try:
        memory = Memory(app.stack, tight)
        if miswired:
            app.stack.open("set up", False)
        Handheld(app, hardware, memory).run()
    finally:
        buzzer.attach(None)
        del app.stack.top, app.stack.screens, shell.files, tape.owner  # room for a crash screen
