import struct
from pathlib import Path

import pytest

from pico_snake.cli import main
from pico_snake.pico.models import MODELS, RP2040_FAMILY, Model


@pytest.fixture
def command(capsys):
    """Run a command that must work, and return what it printed."""

    def run(*arguments):
        code, printed = main([str(argument) for argument in arguments]), capsys.readouterr()
        assert code == 0, printed.err
        return printed.out

    return run


@pytest.fixture
def refusal(capsys):
    """Run a command that must fail with one line, and return that line."""

    def run(*arguments):
        code, printed = main([str(argument) for argument in arguments]), capsys.readouterr()
        assert (code, printed.err.count("\n")) == (1, 1), printed
        return printed.err

    return run


@pytest.fixture
def driver():
    return Path(__file__).with_name("driver_names.py")


@pytest.fixture
def firmware(tmp_path):
    """Write a three-block UF2 that names itself as a board's MicroPython does."""

    def write(board, files_at=None, more=b"", family=None):
        """`files_at` is the offset and size of the filesystem, for the binary info."""
        model = MODELS.get(board, Model(board, f"{board} with", RP2040_FAMILY, 0, 0))
        payloads = [b"MicroPython\0", f"; {model.machine} RP2".encode(), more]
        if files_at:
            offset, size = files_at
            payloads[2] += struct.pack("<H2s3I", 7, b"MP", 0x10000000, 0x10000000 + offset, size)
        blocks = [
            (0x10000000 + 256 * n, n, 3, family or model.family, data)
            for n, data in enumerate(payloads)
        ]
        if board.startswith("pico2"):
            blocks.insert(0, (0x10FFFF00, 0, 2, 0xE48BFF57, b"\xef" * 256))
        path = tmp_path / f"{board}.uf2"
        path.write_bytes(b"".join(
            struct.pack("<8I476sI", 0x0A324655, 0x9E5D5157, 0x2000, address, 256, *rest, 0x0AB16F30)
            for address, *rest in blocks
        ))  # fmt: skip
        return path

    return write
