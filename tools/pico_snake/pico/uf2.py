"""MicroPython's UF2 files, and one that holds a filesystem as well."""

import re
import struct
from dataclasses import dataclass, replace
from pathlib import Path

from pico_snake import UserError
from pico_snake.pico.models import MODELS, RESCUE_MARK, RISCV_FAMILY, RP2350_FAMILY, Model
from pico_snake.pico.wheels import require

_BLOCK = struct.Struct("<8I476sI")
_MAGIC = (0x0A324655, 0x9E5D5157)
_END_MAGIC = 0x0AB16F30
_HAS_FAMILY = 0x2000
_FLASH = 0x10000000
_PAGE = 256
_SECTOR = 4096
_MAX_BYTES = 64 << 20
_E10_ADDRESS = 0x10FFFF00
# In the SDK's binary info, a block device (7) tagged MP: its name's address, its own, and its size.
_BLOCK_DEVICE = re.compile(rb"\x07\x00MP(...\x10...\x10....)", re.DOTALL)
_MACHINE = re.compile(rb"; ([ -~]{1,80} with) RP2")


class NoRoomError(Exception):
    """The files do not fit the filesystem."""


@dataclass(frozen=True)
class Firmware:
    data: bytes  # safe to copy to a board that holds files
    model: Model
    family: int  # of its blocks, which on RISC-V is not the model's
    pages: dict[int, bytes]  # by address
    preamble: bytes  # blocks of another family, which an RP2350 needs to see first
    uses_fat: bool  # as a build does that shows its files as a USB drive


def read_firmware(path: Path) -> Firmware:
    with path.open("rb") as file:
        return parse_firmware(file.read(_MAX_BYTES), str(path))


def parse_firmware(data: bytes, name: str) -> Firmware:
    advice = "get the board's .uf2 from micropython.org/download"
    if not data or len(data) % _BLOCK.size:
        raise UserError(f"{name} is not a whole UF2 file; {advice}")
    blocks = list(_BLOCK.iter_unpack(data))
    if any(block[:2] != _MAGIC for block in blocks):
        raise UserError(f"{name} is not a UF2 file; {advice}")
    families = {model.family for model in MODELS.values()} | {RISCV_FAMILY}
    own = [block for block in blocks if block[7] in families]
    pages = {block[3]: block[8][:_PAGE] for block in own}
    total, family = own[-1][6:8] if own else (0, 0)
    if len(pages) != total:
        raise UserError(f"{name} is cut short; {advice}")
    image = _image(pages)
    model = _model(image, RP2350_FAMILY if family == RISCV_FAMILY else family)
    if not model:
        raise UserError(
            f"{name} is not MicroPython for an RP2040 or RP2350, or does not say where it keeps "
            f"its files; {advice}"
        )
    spare_sector = (max(pages) // _SECTOR + 1) * _SECTOR
    if spare_sector >= _FLASH + model.filesystem_offset:
        raise UserError(f"{name} holds files too, and would erase the board's; {advice}")
    # The address of the block for erratum RP2350-E10 wraps round to the filesystem's last sector.
    preamble = b"".join(
        _BLOCK.pack(*block[:3], spare_sector if block[3] == _E10_ADDRESS else block[3], *block[4:])
        for block in blocks
        if block[7] not in families
    )
    data = preamble + b"".join(_BLOCK.pack(*block) for block in own)
    return Firmware(data, model, family, pages, preamble, b"Board MSC\0" in image)


def _image(pages: dict[int, bytes]) -> bytes:
    return b"".join(pages[address] for address in sorted(pages))


def _model(image: bytes, family: int) -> Model | None:
    """What a build says of its filesystem counts for more than the name that it goes by."""
    picos = (m for m in MODELS.values() if m.family == family and m.machine.encode() in image)
    model = next(picos, None)
    for device in _BLOCK_DEVICE.finditer(image):
        name_at, address, size = struct.unpack("<3I", device[1])
        if not image.startswith(b"MicroPython\0", name_at - _FLASH):
            continue
        if not model and (named := _MACHINE.search(image)):
            machine = named[1].decode()
            model = Model(machine.removesuffix(" with"), machine, family, 0, 0)
        if not model or address % _SECTOR or not 2 * _SECTOR <= size <= 16 << 20:
            return None
        return replace(model, filesystem_offset=address - _FLASH, filesystem_blocks=size // _SECTOR)
    return model


def without_startup_files(firmware: Firmware) -> bytes:
    """Return a MicroPython that runs neither boot.py nor main.py, as it looks for other names."""
    image = _image(firmware.pages).replace(b" with RP2", RESCUE_MARK.encode())
    for name in (b"boot", b"main"):
        image = image.replace(name + b".py\0", name + b".px\0")
    pages = (image[at : at + _PAGE] for at in range(0, len(image), _PAGE))
    return _pack(firmware, dict(zip(sorted(firmware.pages), pages)))


def combine(firmware: Firmware, files: dict[str, bytes]) -> bytes:
    model = firmware.model
    if firmware.uses_fat:
        raise UserError(
            f"MicroPython for the {model.target} keeps its files as FAT, which --uf2 cannot "
            "write; use `pico-snake flash --firmware FILE`"
        )
    pages = dict(firmware.pages)
    image = filesystem_image(files, model.filesystem_blocks)
    for at in range(0, len(image), _PAGE):
        pages[_FLASH + model.filesystem_offset + at] = image[at : at + _PAGE]
    return _pack(firmware, pages)


def _pack(firmware: Firmware, pages: dict[int, bytes]) -> bytes:
    """The boot ROM needs one run of block numbers, and whole sectors (erratum RP2040-E14)."""
    addresses = [
        sector * _SECTOR + at
        for sector in sorted({address // _SECTOR for address in pages})
        for at in range(0, _SECTOR, _PAGE)
    ]
    return firmware.preamble + b"".join(
        _BLOCK.pack(
            *_MAGIC, _HAS_FAMILY, address, _PAGE, number, len(addresses), firmware.family,
            pages.get(address, b"\xff" * _PAGE), _END_MAGIC,
        )
        for number, address in enumerate(addresses)
    )  # fmt: skip


def filesystem_image(files: dict[str, bytes], blocks: int) -> bytes:
    littlefs = require("littlefs", "littlefs-python")
    filesystem = littlefs.LittleFS(block_size=_SECTOR, block_count=blocks, prog_size=_PAGE)
    try:
        for name, content in files.items():
            if "/" in name:
                filesystem.makedirs(name.rpartition("/")[0], exist_ok=True)
            with filesystem.open(name, "wb") as file:
                file.write(content)
    except littlefs.LittleFSError as error:
        if error.code == littlefs.LittleFSError.Error.LFS_ERR_NOSPC:
            raise NoRoomError from None
        raise
    return bytes(filesystem.context.buffer)
