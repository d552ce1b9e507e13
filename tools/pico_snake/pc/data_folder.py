"""Finds out whether a folder can hold the player's data, before a score depends on it."""

import errno
import os
import shutil
from pathlib import Path

from pico_snake import UserError

_SUBFOLDERS = ("ghosts", "mazes", "saves", "tables")
_CURES = {
    errno.EACCES: "allow yourself to read and write there",
    errno.EPERM: "allow yourself to read and write there",
    errno.EROFS: "make its disk writable",
    errno.ENOSPC: "free some space",
    errno.EDQUOT: "free some space",
}


def check_data_folder(root: Path) -> None:
    """It need not exist yet, and is left as it was."""
    for folder in (root, *(root / name for name in _SUBFOLDERS)):
        if fault := _fault_of(folder):
            raise UserError(
                f"scores and settings cannot be kept in {root}: {fault}, "
                "or give --data another folder"
            )


def _fault_of(folder: Path) -> str | None:
    """Return the cause and the cure, if anything is wrong."""
    nearest = next((each for each in (folder, *folder.parents) if os.path.lexists(each)), None)
    if not nearest:
        return f"there is no {folder.anchor or 'current folder'}; connect its disk"
    if not os.path.exists(nearest):
        return f"{nearest} is a link that leads nowhere; mend it"
    if not nearest.is_dir():
        return f"{nearest} is a file and not a folder; rename it"
    try:
        if nearest == folder:
            os.listdir(folder)
        _try_writing(nearest, [part for part in folder.relative_to(nearest).parts if part != ".."])
    except OSError as error:
        cure = _CURES.get(error.errno or 0, "check the path")
        return f"{nearest} cannot be used ({error.strerror}); {cure}"
    return None


def _try_writing(inside: Path, missing: list[str]) -> None:
    """Only a real write tells of a full disk, a name that is not allowed, or Windows's rights."""
    trial = inside / f".trying-{os.getpid()}"
    try:
        trial.joinpath(*missing).mkdir(parents=True, exist_ok=True)
        trial.joinpath(*missing, "file").write_bytes(b"?")
    finally:
        shutil.rmtree(trial, ignore_errors=True)
