"""The player's choices. One that this release does not know falls back, and stays in the file."""

from micropython import const

from snake.core.setup import DEFAULT_LEVEL, LEVEL_PERIODS
from snake.games import GAMES
from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

BRIGHTEST = const(4)
INITIAL_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"
UNSIGNED = "AAA"  # stands in a table until the player has given initials

_FILE = "settings"
_DEFAULTS = {
    "mode": GAMES[0].name, "level": DEFAULT_LEVEL, "speed": DEFAULT_LEVEL, "maze": "box",
    "initials": "", "sound": True, "brightness": 3, "smooth": True, "rotated": False,
}  # fmt: skip
for _listing in GAMES:
    _DEFAULTS.update(_listing.defaults or {})


def _forget_initials_never_given(fields: "dict[str, Any]") -> "dict[str, Any]":
    """Version 1 stored every default, so its AAA does not say that the player was asked."""
    if fields.get("initials") == UNSIGNED:
        del fields["initials"]
    return fields


KIND = Kind("SETTINGS FILE", _forget_initials_never_given)


def load(files: Files) -> "dict[str, Any]":
    settings = dict(_DEFAULTS)
    for name, value in _stored(files).items():
        if name in _DEFAULTS and type(value) is type(_DEFAULTS[name]) and _allowed(name, value):
            settings[name] = value
    return settings


def change(files: Files, name: str, value: "Any") -> None:
    fields = _stored(files)
    if fields.get(name, _DEFAULTS[name]) != value:
        fields[name] = value
        files.write(KIND, _FILE, fields)


def _stored(files: Files) -> "dict[str, Any]":
    return files.read(KIND, _FILE, lambda fields, _: dict(fields.items())) or {}


def _allowed(name: str, value: "Any") -> bool:
    if name == "mode":
        return any(listing.name == value for listing in GAMES)
    if name == "initials":
        return len(value) == len(UNSIGNED) and all(letter in INITIAL_LETTERS for letter in value)
    if name in ("level", "speed", "brightness"):
        return bool(1 <= value <= (BRIGHTEST if name == "brightness" else len(LEVEL_PERIODS)))
    return True
