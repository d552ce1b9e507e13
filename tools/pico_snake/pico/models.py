"""The four Picos. Any other board's Model is read from its firmware."""

from dataclasses import dataclass

RP2040_FAMILY = 0xE48BFF56
RP2350_FAMILY = 0xE48BFF59
RISCV_FAMILY = 0xE48BFF5A  # the same RP2350, on its other pair of cores
RESCUE_MARK = " SAFE RP2"  # in place of " with RP2", in the name of a build that runs no main.py


@dataclass(frozen=True)
class Model:
    target: str  # MicroPython's name for its build
    machine: str  # how that build names itself
    family: int
    filesystem_offset: int
    filesystem_blocks: int


def has_radio(machine: str) -> bool:
    return " W with" in machine


MODELS = {
    "pico": Model("RPI_PICO", "Raspberry Pi Pico with", RP2040_FAMILY, 0x0A0000, 352),
    "pico-w": Model("RPI_PICO_W", "Raspberry Pi Pico W with", RP2040_FAMILY, 0x12C000, 212),
    "pico2": Model("RPI_PICO2", "Raspberry Pi Pico2 with", RP2350_FAMILY, 0x100000, 768),
    "pico2-w": Model("RPI_PICO2_W", "Raspberry Pi Pico 2 W with", RP2350_FAMILY, 0x180000, 640),
}
