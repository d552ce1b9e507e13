"""Puts files on a board or in a folder without destroying anything that it did not write.

A manifest lists the hashes of what was written. It is saved before the files as well as after, so
a run that is cut off half-way leaves nothing that the next run takes for someone else's.
"""

import contextlib
import hashlib
import json
from collections.abc import Iterable
from pathlib import PurePosixPath
from typing import Protocol

from tqdm import tqdm

from handheld.wiring import WIRING_FILE
from pico_snake.pico.bytecode import (
    DRIVER,
    DRIVER_SOURCE,
    DRIVER_SOURCE_DIGEST,
    FIRST_RELEASE_DRIVER,
    driver_bytecode,
    is_official_driver,
)
from pico_snake.sources import board_sources

DATA = "snake-data"
MANIFEST = "lib/pico-snake.json"
ROOM_TO_SAVE = 32 * 1024  # the longest game, beside the save that it replaces
_VERSION = 1


class Target(Protocol):
    def hashes(self, names: Iterable[str]) -> dict[str, str]:
        """Return the `digest` of each of these files that exists."""

    def read(self, name: str) -> bytes | None: ...
    def write(self, name: str, content: bytes) -> None: ...
    def rename(self, name: str, new_name: str) -> None: ...
    def remove(self, name: str) -> None: ...


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def manifest_of(files: dict[str, bytes]) -> bytes:
    return _format({name: {digest(content)} for name, content in files.items()})


def install(target: Target, files: dict[str, bytes]) -> None:
    """Write the game's files, and clear away what is left of an earlier game."""
    wanted = {name: digest(content) for name, content in files.items()}
    written = _read_manifest(target)
    stale = {name for name in written if _is_code(name)} - wanted.keys()
    hiding = {name.removesuffix(".mpy") + ".py" for name in wanted if name.endswith(".mpy")}
    sources = _source_hashes()
    packed = sources.keys() - wanted.keys() - {DRIVER_SOURCE}
    present = target.hashes(wanted.keys() | stale | hiding | packed)
    changed = [name for name in wanted if present.get(name) != wanted[name]]
    foreign = {
        name
        for name, value in present.items()
        if value not in written.get(name, set()) | sources.get(name, set())
    }

    for name in changed:
        written.setdefault(name, set()).add(wanted[name])
    if changed:
        target.write(MANIFEST, _format(written))
    for name in sorted((present.keys() & (stale | packed)) - foreign):  # first, to make room
        target.remove(name)

    total = sum(len(files[name]) for name in changed)
    with tqdm(
        total=total, unit="B", unit_scale=True, desc="Copying", delay=0.5, mininterval=1
    ) as progress:
        for name in changed:
            if name in foreign:
                keep(target, name)
            target.write(name, files[name])
            progress.update(len(files[name]))
    for name in sorted(foreign & (hiding | packed)):
        keep(target, name)
    for name in sorted((present.keys() & hiding) - packed - stale - foreign):
        target.remove(name)

    final = {name: hashes for name, hashes in written.items() if name not in stale}
    manifest = _format(final | {name: {value} for name, value in wanted.items()})
    if target.hashes([MANIFEST]).get(MANIFEST) != digest(manifest):
        target.write(MANIFEST, manifest)


def installed_driver(target: Target) -> bytes | None:
    """Return the official driver as bytecode, if any of our routes has put it there."""
    ours = _read_manifest(target) | {DRIVER_SOURCE: {DRIVER_SOURCE_DIGEST}}
    for name in (DRIVER, DRIVER_SOURCE, FIRST_RELEASE_DRIVER):
        content = target.read(name) if name in ours else None
        if content and digest(content) in ours[name] and is_official_driver(content):
            return driver_bytecode(content, "ssd1306.py")
    return None


def keep(target: Target, name: str) -> None:
    """Move a file out of the way, and say where it went."""
    path = PurePosixPath(name)
    new_name = str(path.with_stem(f"{path.stem}_old"))
    number = 1
    while target.hashes([new_name]):
        number += 1
        new_name = str(path.with_stem(f"{path.stem}_old{number}"))
    target.rename(name, new_name)
    tqdm.write(f"The {name} that was there is kept as {new_name}.")


def _is_code(name: str) -> bool:
    """The first release's driver stays too, as other programs may have come to import it."""
    return name not in (FIRST_RELEASE_DRIVER, WIRING_FILE) and not name.startswith(DATA + "/")


def _source_hashes() -> dict[str, set[str]]:
    """What `mpremote mip install` puts on a board, with either kind of line end."""
    sources = {name: path.read_text("utf-8") for name, path in board_sources().items()}
    return {DRIVER_SOURCE: {DRIVER_SOURCE_DIGEST}} | {
        name: {digest(text.encode()), digest(text.replace("\n", "\r\n").encode())}
        for name, text in sources.items()
    }


def _read_manifest(target: Target) -> dict[str, set[str]]:
    """Without a sound manifest nothing counts as ours, which is the safe way to be wrong."""
    stored = target.read(MANIFEST)
    if stored is None:
        return {}
    with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
        fields = json.loads(stored)
        if fields["version"] == _VERSION:
            return {name: set(sums) for name, sums in fields["files"].items() if ".." not in name}
    keep(target, MANIFEST)
    return {}


def _format(files: dict[str, set[str]]) -> bytes:
    listed = {name: sorted(hashes) for name, hashes in sorted(files.items())}
    return json.dumps({"version": _VERSION, "files": listed}).encode()
