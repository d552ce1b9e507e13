"""MicroPython's UF2 files, and one that holds a filesystem as well."""

import struct
from dataclasses import dataclass
from pathlib import Path

from littlefs import LittleFS

from pico_snake import UserError
from pico_snake.pico.models import MODELS, Model

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157)
_END_MAGIC = 0x0AB16F30
_HAS_FAMILY = 0x2000
_FLASH = 0x10000000
_PAGE = 256
_SECTOR = 4096
_MAX_BYTES = 16 << 20


@dataclass(frozen=True)
class Firmware:
    data: bytes
    model: Model
    pages: dict[int, bytes]  # by address
    preamble: bytes  # blocks of another family, which an RP2350 needs to see first


def read_firmware(path: Path) -> Firmware:
    with path.open("rb") as file:
        return parse_firmware(file.read(_MAX_BYTES), str(path))


def parse_firmware(data: bytes, name: str) -> Firmware:
    advice = "get the board's .uf2 from micropython.org/download"
    pages: dict[int, bytes] = {}
    preamble = b""
    family = total = 0
    if not data or len(data) % _BLOCK.size:
        raise UserError(f"{name} is not a whole UF2 file; {advice}")
    for block in _BLOCK.iter_unpack(data):
        if block[:2] != _MAGIC:
            raise UserError(f"{name} is not a UF2 file; {advice}")
        if any(model.family == block[7] for model in MODELS.values()):
            pages[block[3]] = block[8][:_PAGE]
            total, family = block[6:8]
        else:
            preamble += _BLOCK.pack(*block)
    if len(pages) != total:
        raise UserError(f"{name} is cut short; {advice}")
    image = b"".join(pages[address] for address in sorted(pages))
    for model in MODELS.values():
        if model.family == family and model.machine.encode() in image:
            if max(pages) >= _FLASH + model.filesystem_offset:
                raise UserError(f"{name} holds files too, and would erase the board's; {advice}")
            return Firmware(data, model, pages, preamble)
    raise UserError(f"{name} is not MicroPython for a Pico, Pico W, Pico 2 or Pico 2 W; {advice}")


def combine(firmware: Firmware, files: dict[str, bytes]) -> bytes:
    """The boot ROM needs one run of block numbers, and whole sectors (erratum RP2040-E14)."""
    pages = dict(firmware.pages)
    image = filesystem_image(files, firmware.model.filesystem_blocks)
    for at in range(0, len(image), _PAGE):
        pages[_FLASH + firmware.model.filesystem_offset + at] = image[at : at + _PAGE]
    addresses = [
        sector * _SECTOR + at
        for sector in sorted({address // _SECTOR for address in pages})
        for at in range(0, _SECTOR, _PAGE)
    ]
    return firmware.preamble + b"".join(
        _BLOCK.pack(
            *_MAGIC, _HAS_FAMILY, address, _PAGE, number, len(addresses), firmware.model.family,
            pages.get(address, b"\xff" * _PAGE), _END_MAGIC,
        )
        for number, address in enumerate(addresses)
    )  # fmt: skip


def filesystem_image(files: dict[str, bytes], blocks: int) -> bytes:
    filesystem = LittleFS(block_size=_SECTOR, block_count=blocks, prog_size=_PAGE)
    for name, content in files.items():
        if "/" in name:
            filesystem.makedirs(name.rpartition("/")[0], exist_ok=True)
        with filesystem.open(name, "wb") as file:
            file.write(content)
    return bytes(filesystem.context.buffer)
