"""Checks of the wiring, the panel and the buttons. The board must have loaded the probe."""

import contextlib
from typing import Any

from handheld.wiring import (
    BUTTONS,
    PANEL_PINS,
    PIN_KEYS,
    STICK_AXES,
    WIRING_FILE,
    default_wiring,
    free_pins,
)
from handheld.wiring_file import WiringError, parse_wiring
from pico_snake.pico.connection import Connection
from pico_snake.pico.doctor.report import Report
from pico_snake.pico.models import has_radio

# A spare pin that moves before anyone is asked to press is another device's, while it keeps on.
# It is all one script, since a pin that went unwatched while the PC was busy would seem calm.
_WATCH = """
from handheld.spare_pins import by_hand
for pin in {spare}:
    by_hand(Pin(pin), True)
senser, began = Senser({spare}), ticks_ms()
while ticks_diff(ticks_ms(), began) < 1100:
    senser.pressed()
    sleep_ms(10)
stick = {stick} and Stick({stick})
senser, began, before, leant = Senser({pins}), ticks_ms(), [], 0
print("ready")
while ticks_diff(ticks_ms(), began) < {ms}:
    now = senser.pressed()
    for pin, to_3v3 in now:
        if (pin, to_3v3) not in before:
            print(pin, int(to_3v3))
    before = now
    if stick and stick.poll() != leant:
        leant = stick.bit
        if leant:
            print("stick", leant)
    sleep_ms(10)
"""


def read_wiring(connection: Connection, report: Report) -> dict[str, Any]:
    stored = connection.read(WIRING_FILE)
    wiring, guessed = default_wiring(), True
    if stored is not None:
        try:
            wiring, guessed = parse_wiring(stored, has_radio(connection.machine)), False
        except WiringError as error:
            report.add(
                "Wiring", f"{WIRING_FILE}: {error}", "Pass a mended one to `flash --wiring`."
            )
    if connection.read("boot.py") is not None:
        wiring = connection.eval(f"respect({wiring!r}, {guessed})")
        # The panel may be on a bus that boot.py, or the game, has set up.
        wiring["owned"] = connection.eval(f"[n for n in {wiring['owned']} if not is_bus(n)]")
        if owned := [pin for pin in wiring["owned"] if pin not in map(wiring.get, PIN_KEYS)]:
            report.add("Wiring", "left to boot.py: " + ", ".join(f"GP{pin}" for pin in owned))
        else:
            del wiring["owned"]
    pins = (f"{key} {wiring[key]}" for key in PIN_KEYS if wiring.get(key) is not None)
    report.add("Wiring", ("default: " if wiring == default_wiring() else "") + ", ".join(pins))
    return wiring


def check_panel(
    connection: Connection, report: Report, wiring: dict[str, Any], has_driver: bool
) -> None:
    """Also points `wiring` at the panel, so that its pins are not taken for buttons."""
    if "sck" in wiring:
        report.add("Panel", "on SPI, which cannot be read; if it is dark, check wiring.json")
        return
    if wiring.get("reset") is not None:
        connection.run(f"Pin({wiring['reset']}, Pin.OUT, value=0).on(); sleep_ms(100)")
    found = connection.eval(f"find_panel({free_pins(wiring, ())})")
    if not found:
        report.add(
            "Panel", "nothing answers on any I2C pair, at 0x3C or 0x3D",
            "Check VCC, GND and the solder. "
            "A panel with SPI or a reset pin needs `flash --wiring`.",
        )  # fmt: skip
        return
    moved = set(found[:2]) != {wiring["sda"], wiring["scl"]}
    wiring.update(sda=found[0], scl=found[1], address=found[2])
    chip = "a panel"
    if has_driver:
        connection.run(f"panel = new_panel({wiring | {'chip': 'auto'}!r}); panel.connect()")
        chip = connection.eval("'a panel' if panel.lost else panel.chip.upper()")
    cure = "Press the buttons as the screen asks, once the game starts." if moved else ""
    report.add("Panel", f"{chip} on SDA {found[0]}, SCL {found[1]}, at {found[2]:#04x}", cure)
    if wiring["chip"] in {"ssd1306", "sh1106"} - {chip.lower()} and chip != "a panel":
        report.add(
            "Panel", f"{WIRING_FILE} overrides that; remove its chip if the picture is shifted"
        )


def check_buttons(
    connection: Connection, report: Report, wiring: dict[str, Any], seconds: int
) -> None:
    names = {wiring[name]: name for name in BUTTONS if wiring[name] is not None}
    pins = free_pins(wiring, PANEL_PINS + STICK_AXES)
    has_stick = wiring.get("stick_x") is not None
    stick = {key: wiring[key] for key in wiring if has_stick and key.startswith("stick")}
    for pin, name in names.items():
        pressed = 2 if name in wiring["to_3v3"] else 0
        if pin in pins and connection.eval(f"sense({pin})") == pressed:
            report.add("Buttons", f"{name} (GP{pin}) is down", "Free it, or look for a short.")

    def show(line: str) -> None:
        if line == "ready":
            report.add(
                "Buttons", f"press each in the next {seconds} s; one that is silent is loose"
            )
            return
        if line.startswith("stick"):
            way = BUTTONS[int(line.split()[1]).bit_length() - 1]
            axis = "stick_x" if way in ("left", "right") else "stick_y"
            report.add("Pressed", f"GP{wiring[axis]}, the stick: {way}")
            return
        pin, to_3v3 = map(int, line.split())
        name = names.get(pin)
        rail = "3V3" if to_3v3 else "ground"
        known = name and (name in wiring["to_3v3"]) == to_3v3
        report.add(
            "Pressed",
            f"GP{pin} to {rail}: {name if known else 'not in the wiring'}",
            "" if known else "Hold it for a second at the title, and the game asks for each.",
        )

    if seconds > 0:
        spare = [pin for pin in pins if pin not in names]
        with contextlib.suppress(KeyboardInterrupt):
            ms = min(seconds, 500) * 1000
            connection.run(_WATCH.format(pins=pins, spare=spare, stick=stick, ms=ms), show)
