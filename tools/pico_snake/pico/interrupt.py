"""Stops whatever a board is running. mpremote alone gives up after one Ctrl-C."""

import sys
import time
from typing import Any

import serial

from pico_snake import UserError

RESCUE = (
    "plug it in with BOOTSEL held and run `pico-snake flash --rescue`, which keeps the board's "
    "files"
)
RAW_PROMPT = b"raw REPL; CTRL-B to exit\r\n>"
TIDYING_S = 5  # for a program to save its work before the second Ctrl-C
_INSISTING_S = 30
_KNOCK_S = 0.1
_CTRL_A, _CTRL_C, _CTRL_D = b"\x01", b"\x03", b"\x04"
_REMEMBERED = 4096  # bytes of what a board prints
_BURST = _CTRL_C * 400  # one may land while a bare `except:` is dealing with the one before
# Nothing in machine.WDT stops a watchdog. This clears ENABLE in its CTRL register.
_STOP_WATCHDOG = b"""import os, sys
if sys.platform == "rp2":
    from machine import mem32
    _ctrl = 0x40058000 if "RP2040" in os.uname().machine else 0x400D8000
    _had_watchdog = mem32[_ctrl] & 1 << 30
    mem32[_ctrl] &= ~(1 << 30)
"""
# The path may lead to a folder on the PC that is no longer served.
_RESET = b"""import sys
sys.path.clear()
import machine, time
time.sleep_ms(100)
machine.%s()
"""


def interrupt(transport: Any) -> None:
    """Leave the board in its raw REPL, with no watchdog running."""
    port = transport.serial
    port.write_timeout = TIDYING_S
    transport.in_raw_repl = restarts = False
    first = True
    deadline = time.monotonic() + TIDYING_S + _INSISTING_S
    while time.monotonic() < deadline:
        try:
            if not port.is_open:
                port.open()
                restarts = True
            port.write((_CTRL_C if first else _BURST) + _CTRL_A)
            if hears(transport, RAW_PROMPT, TIDYING_S if first else _KNOCK_S):
                transport.in_raw_repl = run_through_noise(transport, _STOP_WATCHDOG, TIDYING_S)
            if transport.in_raw_repl:
                port.write_timeout = None
                return
        except serial.SerialTimeoutException:
            break  # it has stopped reading
        except OSError:  # a board that restarts leaves USB for a moment
            port.close()
            time.sleep(_KNOCK_S)
        if first and sys.stderr.isatty():
            print("Waiting for the board's program to stop.", file=sys.stderr)
        first = False
    if restarts:
        raise UserError(f"the board's program restarts it at every Ctrl-C; {RESCUE}")
    if not port.is_open:
        raise UserError("the board left USB and did not come back; plug it in afresh, and if it "
                        f"happens again, {RESCUE}")  # fmt: skip
    raise UserError(
        f"Ctrl-C does not stop the program on {transport.device_name}: a main.py or boot.py "
        f"ignores it, restarts or hangs, or this is not MicroPython; {RESCUE}"
    )


def reset(transport: Any, call: str) -> bool:
    """Call `machine.reset` or its like, whatever was half-done. Return whether the board heard."""
    port = transport.serial
    port.write_timeout = TIDYING_S
    for knock in (_CTRL_C, _BURST):
        port.write(knock + _CTRL_A)
        if hears(transport, RAW_PROMPT, TIDYING_S):
            port.write(_RESET % call.encode() + _CTRL_D)
            return hears(transport, b"OK", TIDYING_S)
    return False


def run_through_noise(transport: Any, code: bytes, seconds: float) -> bool:
    """Return whether code ran with no error. Unlike mpremote, this lets a timer print meanwhile."""
    transport.serial.write(code + _CTRL_D)
    return hears(transport, _CTRL_D * 2, seconds)  # an error would stand between the two


def hears(transport: Any, ending: bytes, seconds: float) -> bool:
    return listen(transport, ending, seconds).endswith(ending)


def listen(transport: Any, ending: bytes, seconds: float) -> bytes:
    """Unlike mpremote's read_until, this ends on time even if the board prints without a pause."""
    heard = b""
    deadline = time.monotonic() + seconds
    while not heard.endswith(ending) and time.monotonic() < deadline:
        if transport.serial.in_waiting:
            heard = (heard + transport.serial.read(1))[-_REMEMBERED:]
        else:
            time.sleep(0.002)
    return heard
