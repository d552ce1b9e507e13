"""Finds the Pico's serial port, and explains why one will not open."""

import errno

import serial
from serial.tools.list_ports import comports

from pico_snake import UserError

_RASPBERRY_PI = 0x2E8A
_MICROPYTHON = 0x0005


def micropython_ports() -> list[str]:
    return sorted(p.device for p in comports() if (p.vid, p.pid) == (_RASPBERRY_PI, _MICROPYTHON))


def find_port() -> str:
    ports = micropython_ports()
    if len(ports) > 1:
        raise UserError(f"several Picos are plugged in ({', '.join(ports)}); pick one with --port")
    if not ports:
        raise UserError(
            "no Pico with MicroPython is plugged in; use a cable that carries data, and for a new "
            "Pico hold BOOTSEL while you plug it in, then run `pico-snake flash`"
        )
    return ports[0]


def why_closed(port: str) -> UserError:
    """mpremote drops the reason, so open the port once more to learn it."""
    device = port.removeprefix("port:")
    for candidate in comports():
        if port == f"id:{candidate.serial_number}":
            device = candidate.device
    try:
        serial.serial_for_url(device, exclusive=True).close()
    except (OSError, ValueError) as error:
        code = getattr(error, "errno", None)
        # Windows reports a port in use as a PermissionError, inside the message.
        if code in (errno.EBUSY, errno.EAGAIN) or "PermissionError" in str(error):
            return UserError(f"{port} is busy; close Thonny or whatever else has it open")
        if code in (errno.EACCES, errno.EPERM):
            return UserError(
                f"no permission to open {port}; run `sudo usermod -aG dialout $USER` (uucp on "
                "Arch), then log in again"
            )
    return UserError(f"no board answers at {port}; plug it in, or see `mpremote connect list`")
