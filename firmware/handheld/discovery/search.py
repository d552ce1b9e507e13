"""What the board does while its panel does not answer."""

from time import sleep_ms

from micropython import const

from handheld.discovery.panel_finder import find_panel
from handheld.display.choosing import new_panel
from handheld.display.panel import Panel
from handheld.led import light
from handheld.modules import drop
from handheld.store import FlashStore
from handheld.wiring import (
    CONTROLS,
    STICK_AXES,
    STICK_OPTIONS,
    WIRING_FILE,
    assumed_buzzer,
    free_pins,
)

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from handheld.wiring import Wiring

_ADVICE = """No panel found. Tried SDA GP{} with SCL GP{}, at 0x3C and 0x3D,
then every I2C pair and all neighbouring pins, both ways round.
Check VCC to 3V3, GND to ground, and the solder. Other pins, an SPI panel, or one with a reset pin,
need a wiring.json. The game starts when a panel answers."""


def search(panel: Panel, once: bool) -> tuple[Panel, bool]:
    """Blink until a panel answers. Return it, and whether the controls must be asked for."""
    wiring = panel.wiring
    rounds = 0
    try:
        while True:
            found = find_panel(free_pins(wiring, ()))
            if found:
                moved = sorted(found[:2]) != sorted((wiring["sda"], wiring["scl"]))
                candidate = dict(wiring, sda=found[0], scl=found[1], address=found[2])
                only_the_panel = moved and _is_the_same_board(wiring, found[0], found[1])
                if moved and not only_the_panel:
                    _forget_all_but_the_panel(candidate)
                elif moved and wiring["buzzer"] == assumed_buzzer(dict(wiring, buzzer=None)):
                    candidate["buzzer"] = None
                other = new_panel(candidate)
                if other.connect():
                    if only_the_panel:
                        _remember(candidate)
                    return other, moved and not only_the_panel
            if once or panel.connect():
                return panel, False
            if rounds % 10 == 1:  # again and again, since a console may be opened at any time
                print(_ADVICE.format(wiring["sda"], wiring["scl"]))
            rounds += 1
            light(rounds % 2 == 1)
            sleep_ms(200)
    finally:
        light(False)


def _is_the_same_board(wiring: "Wiring", sda: int, scl: int) -> bool:
    """A stick that is where the wiring says vouches for the rest. Open buttons cannot be seen."""
    unused = free_pins(wiring)
    if wiring.get("stick_x") is None or sda not in unused or scl not in unused:
        return False
    from handheld.discovery.stick_finder import StickFinder

    drop(["handheld.discovery.stick_finder"])  # or it would stay in the heap for good
    return len(StickFinder([wiring[key] for key in STICK_AXES]).axes) == 2


def _forget_all_but_the_panel(wiring: "Wiring") -> None:
    wiring.update(dict.fromkeys(CONTROLS + ("buzzer", "reset")))
    for key in STICK_OPTIONS:
        wiring.pop(key, None)
    wiring["buzzer"] = assumed_buzzer(wiring)


def _remember(wiring: "Wiring") -> None:
    from handheld.wiring_file import format_wiring

    try:
        FlashStore("").write(WIRING_FILE, (format_wiring(wiring),))
    except OSError:
        pass  # the next start finds the panel again
