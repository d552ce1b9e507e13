"""`make firmware`: keep MicroPython and the panel's driver in the rig's cache."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from pico_snake import UserError
from pico_snake.pico.bootsel import official_firmware
from pico_snake.pico.bytecode import driver_from, driver_from_mip
from pico_snake.pico.models import MODELS
from pico_snake.pico.uf2 import read_firmware
from rig import cache


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m rig.fetch", description=__doc__)
    parser.add_argument("--firmware", type=Path, metavar="FILE", help="the UF2 for the RPI_PICO")
    parser.add_argument("--w-firmware", type=Path, metavar="FILE", help="that for the RPI_PICO_W")
    parser.add_argument("--driver", type=Path, metavar="FILE", help="micropython-lib's ssd1306.py")
    options = parser.parse_args(arguments)
    try:
        files = {
            cache.UF2_FILE: _firmware(options.firmware, "pico"),
            cache.DRIVER_FILE: _driver(options.driver),
        }
        if options.w_firmware or not options.firmware:  # offline, a Pico's is enough to begin with
            files[cache.W_UF2_FILE] = _firmware(options.w_firmware, "pico-w")
        cache.folder().mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            aside = cache.folder() / "writing"
            aside.write_bytes(content)
            aside.replace(cache.folder() / name)
    except UserError as error:
        raise SystemExit(f'{error}. With make, options go in ARGS="...".') from None
    except OSError as error:
        raise SystemExit(f"{error.filename}: {error.strerror}; check the path.") from None
    print(f"The rig's firmware and driver are in {cache.folder()}.")


def _firmware(path: Path | None, model: str) -> bytes:
    if not path:
        return official_firmware(MODELS[model])
    firmware = read_firmware(path)
    if firmware.model != MODELS[model]:
        wanted = MODELS[model].target
        raise UserError(f"{path} is for the {firmware.model.target}; give the {wanted}'s UF2")
    return firmware.data


def _driver(path: Path | None) -> bytes:
    if not path:
        return driver_from_mip(source=True)
    driver_from(path)
    return path.read_bytes()


if __name__ == "__main__":
    main()
