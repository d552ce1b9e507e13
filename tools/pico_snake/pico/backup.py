"""`pico-snake backup` and `restore`: the player's data in a zip file."""

import re
import zipfile
import zlib
from collections import Counter
from pathlib import Path

from handheld.wiring import WIRING_FILE
from pico_snake import UserError
from pico_snake.pico.connection import connect
from pico_snake.pico.install import DATA, digest, keep

_MARK = "pico-snake-backup"
_VERSION = b"1\n"
_IN_A_FOLDER = r"(ghosts|mazes|saves|tables)/[^/.][^/]*"
_PLAYER_DATA = re.compile(rf"{WIRING_FILE}|{DATA}/({_IN_A_FOLDER}|(?!crash\.log)\w[\w.]*)")
_MAX_BYTES = 3 << 20  # the largest Pico's filesystem


def backup(file: Path, port: str | None) -> None:
    if file.exists():
        raise UserError(f"{file} exists already; give another name, or delete it first")
    with connect(port) as connection:
        names = filter(
            _PLAYER_DATA.fullmatch, connection.list_files(WIRING_FILE) + connection.list_files(DATA)
        )
        files = {name: connection.read(name) or b"" for name in names}
    with zipfile.ZipFile(file, "x") as archive:
        for name, content in (files | {_MARK: _VERSION}).items():
            archive.writestr(name, content)
    print(f"Saved to {file}: {_listed(files)}.")


def restore(file: Path, port: str | None) -> None:
    files = _read_backup(file)
    with connect(port) as connection:
        present = connection.hashes(files)
        for name, content in files.items():
            if present.get(name) != digest(content):
                if name in present:
                    keep(connection, name)
                connection.write(name, content)
    print(f"Restored: {_listed(files)}.")


def _read_backup(file: Path) -> dict[str, bytes]:
    refusal = UserError(f"{file} is not a whole backup; give a file made by `pico-snake backup`")
    try:
        with zipfile.ZipFile(file) as archive:
            entries = [entry for entry in archive.infolist() if not entry.is_dir()]
            if sum(entry.file_size for entry in entries) > _MAX_BYTES:
                raise refusal
            files = {entry.filename: archive.read(entry) for entry in entries}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        raise refusal from None
    version = files.pop(_MARK, None)
    if version not in (None, _VERSION):
        raise UserError(f"{file} is from a newer release; update pico-snake")
    if version is None or not all(map(_PLAYER_DATA.fullmatch, files)):
        raise refusal
    return files


def _listed(files: dict[str, bytes]) -> str:
    kinds = Counter(name.removeprefix(DATA + "/").partition("/")[0] for name in files)
    counted = (f"{kind} ({count})" if count > 1 else kind for kind, count in kinds.items())
    return ", ".join(counted) or "nothing, as there was none"
