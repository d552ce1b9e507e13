"""Stands in for the game during an update, and says so if the update is cut off.

It imports nothing of the game's, since any other file may be old, new or missing.
"""

import json
from time import sleep_ms

from framebuf import MONO_HMSB, MONO_VLSB, FrameBuffer
from machine import SPI, Pin, SoftI2C

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LINES = ("THE UPDATE", "WAS CUT OFF", "", "RUN PICO-SNAKE", "FLASH AGAIN")
# Commands for a panel: dark, pages, its geometry, its supply, and a low contrast.
SET_UP = b"\xae\x20\x02\x40\xa8\x3f\xd3\x00\xda\x12\x8d\x14\xad\x8b\xa4\xa6\x81\x30"
SET_UP_SIDEWAYS = b"\xae\x21\xa0\xc0\xdc\x00\xa8\x3f\xd3\x60\xad\x8a\xa4\xa6\x81\x30"
UPRIGHT, UPSIDE_DOWN, LIT, DARK = b"\xa1\xc8", b"\xa0\xc0", b"\xaf", b"\xae"
LIT_SECONDS = 120  # as a still picture burns in

wiring: "dict[str, Any]" = {"sda": 14, "scl": 15}


def send(content: "bytes | bytearray", is_picture: bool = False) -> None:
    if "sck" in wiring:
        sck, mosi = wiring["sck"], wiring["mosi"]
        bus = SPI(sck >> 3 & 1, 400_000, sck=Pin(sck), mosi=Pin(mosi), miso=None)
        Pin(wiring["dc"], Pin.OUT, value=is_picture)
        if wiring.get("cs") is not None:
            Pin(wiring["cs"], Pin.OUT, value=0)
        bus.write(content)
    else:
        wires = SoftI2C(sda=Pin(wiring["sda"]), scl=Pin(wiring["scl"]), freq=100_000)
        packet = (b"\x40" if is_picture else b"\x00") + content
        try:
            wires.writeto(0x3C, packet)
        except OSError:
            wires.writeto(0x3D, packet)


def draw(layout: int) -> bytearray:
    pixels = bytearray(1024)
    frame = FrameBuffer(pixels, 128, 64, layout)
    for row, line in enumerate(LINES):
        frame.text(line, 64 - 4 * len(line), 16 + 10 * row)
    return pixels


def show() -> None:
    if wiring.get("reset") is not None:
        reset = Pin(wiring["reset"], Pin.OUT, value=0)
        sleep_ms(1)
        reset(1)
    sleep_ms(100)
    if wiring.get("chip") == "sh1107":  # a row of the picture is a column of its RAM
        send(SET_UP_SIDEWAYS)
        pixels = draw(MONO_HMSB)
        for column in range(64):
            send(bytes((0xB0, column & 15, 0x10 | column >> 4)))
            send(pixels[1008 - 16 * column : 1024 - 16 * column], True)
    else:
        send(SET_UP + (UPSIDE_DOWN if wiring.get("upside_down") else UPRIGHT))
        pixels = draw(MONO_VLSB)
        for page in range(8):
            send(bytes((0xB0 + page, 0x00, 0x10)))
            # An SH1106 has four more columns. On the others these wrap round onto the margin.
            send(pixels[128 * page : 128 * page + 128] + bytes(4), True)
    send(LIT)


def read_wiring() -> None:
    with open("/wiring.json") as file:
        wiring.update(json.load(file))


def attempt(action: "Any", *arguments: object) -> None:
    """Carry on whatever is missing: the file, the panel or the LED."""
    try:
        action(*arguments)
    except Exception:
        pass


attempt(read_wiring)
attempt(show)
seconds = 0
while True:
    if seconds % 5 == 0:  # again and again, for a console that is opened later
        print("An update of Pico Snake was cut off. Run `pico-snake flash`, or mip, again.")
    if seconds == LIT_SECONDS:
        attempt(send, DARK)
    attempt(lambda: Pin("LED", Pin.OUT).toggle())
    sleep_ms(1000)
    seconds += 1
