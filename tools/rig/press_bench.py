"""Times every press on every screen, from the contact closing to the last pixel that it changes.

The tour finds the presses on the PC, where a twin then says what kind each one is.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from statistics import median, quantiles

from handheld.screens import SCREENS as BOARD_SCREENS

from pico_snake.pc.headless import MemoryStore
from pico_snake.pico.bench import Row
from rig import Pico, make_filesystem
from rig.boards import crowded
from rig.game import SAME_CODES, board_files, on_flash
from rig.pico_player import PicoPlayer
from rig.player import MemoryPlayer
from rig.tour import Route, explore, place
from snake.shell.menu import Menu, Picker
from snake.storage import saves

_LOADED_MS = 4000
_TAP_MS = 100
_HURRIED_MS = 250
_GIVE_UP_MS = 2000
_LONGEST_LIST = 12  # past this many presses, a list's entries are all alike


@dataclass
class Timing:
    kind: str
    what: str
    ms: float


def every_press(flash_cache: bool = False) -> Iterator[Row]:
    boards: dict[str, list[dict[str, bytes]]] = {
        "empty": [{}],
        "crowded": [crowded(games=saves.LIMIT - 1), crowded()],
    }
    for name, variants in boards.items():
        kinds: dict[str, list[Timing]] = defaultdict(list)
        for timing in _time_all(variants, flash_cache):
            kinds[timing.kind].append(timing)
        for kind, timings in sorted(kinds.items()):
            worst = max(timings, key=lambda timing: timing.ms)
            yield (
                f"{name}: {kind}, median of {len(timings)}",
                "ms",
                median(t.ms for t in timings),
                None,
            )
            yield f"    worst: {worst.what}", "ms", worst.ms, None


def hurried_presses(flash_cache: bool = False) -> Iterator[Row]:
    """The empty board's three longest sittings again, with no wait for the chores."""
    flash, delays = make_filesystem(board_files() | SAME_CODES), []
    for route in sorted(_sittings({}, set()), key=len)[-3:]:
        presses = _describe({}, route)
        with Pico(flash, flash_cache=flash_cache) as pico:
            pico.run(_LOADED_MS)
            for index, move in enumerate(route):
                pico.transfers()
                began = pico.now
                if isinstance(move, str):
                    pico.press(move, 40)
                pico.run(move if isinstance(move, int) else _HURRIED_MS)
                ends = [each.end for each in pico.transfers() if each.changed] or [pico.now]
                delays += [ends[0] - began] * (index in presses)
    yield f"Presses {_HURRIED_MS} ms apart, to the first pixel: median", "ms", median(delays), None
    yield "    nine in ten within", "ms", quantiles(delays, n=10)[-1], None
    yield "    worst", "ms", max(delays), None


def _time_all(variants: list[dict[str, bytes]], flash_cache: bool) -> list[Timing]:
    runs = []
    seen: set[tuple[str, str]] = set()
    for files in variants:
        flash = make_filesystem(board_files() | SAME_CODES | on_flash(files))
        for route in _sittings(files, seen):
            runs.append((flash, route, _describe(files, route), flash_cache))
    with ThreadPoolExecutor(2) as pool:
        timed = [timing for run in pool.map(lambda run: _time(*run), runs) for timing in run]
    timed += _time_the_boards_own_screens(runs[0][0], flash_cache)
    worst = {
        (timing.kind, timing.what): timing for timing in sorted(timed, key=lambda timing: timing.ms)
    }
    return list(worst.values())


def _sittings(files: dict[str, bytes], seen: set[tuple[str, str]]) -> Iterator[Route]:
    """Join routes that leave the files alone. Pass over those whose presses are all in `seen`."""
    sitting: Route = ()
    for route, twin, _ in reversed(list(explore(partial(_twin, files)))):  # the deepest first
        if route.count("down") + route.count("up") > _LONGEST_LIST:
            continue
        presses = set(_describe(files, route).values())
        if seen >= presses:
            continue
        seen |= presses
        sitting += route
        for _ in range(4):
            twin.wait(500)
            twin.tap("b")
            sitting += (500, "b")
            if place(twin) == "Title":
                break
        if place(twin) != "Title" or twin.store.files != files:
            yield sitting
            sitting = ()
    yield sitting


def _twin(files: dict[str, bytes]) -> MemoryPlayer:
    return MemoryPlayer(MemoryStore(files))


def _describe(files: dict[str, bytes], route: Route) -> dict[int, tuple[str, str]]:
    """Return the kind of each press in a route, and words for it."""
    twin, presses = _twin(files), {}
    for index, move in enumerate(route):
        if isinstance(move, int):
            twin.wait(move)
            continue
        before, here, picture = twin.app.stack.top, place(twin), twin.pages()
        entry = before.selected if isinstance(before, Menu) else 0
        twin.tap(move)
        after = twin.app.stack.top
        if after is not before:
            kind = "starting a game" if place(twin) == "Ready" else "another screen"
        elif isinstance(after, Menu) and after.selected != entry:
            kind = (
                "a cursor move" if after.selected // after.rows == entry // after.rows else "a page"
            )
        else:
            kind = "a cursor move" if isinstance(after, Picker) else "a change on one screen"
        if after is not before:
            presses[index] = (kind, f"{here} to {place(twin)}")
        elif twin.pages() != picture:
            presses[index] = (kind, f"{here}, entry {entry + 1}" if move == "a" else here)
        twin.wait(_TAP_MS)
    return presses


def _time(
    flash: bytes, route: Route, presses: dict[int, tuple[str, str]], flash_cache: bool
) -> list[Timing]:
    timings = []
    with Pico(flash, flash_cache=flash_cache) as pico:
        pico.run(_LOADED_MS)
        for index, move in enumerate(route):
            if isinstance(move, int):
                pico.run(move)
                continue
            ms, waited = _time_press(pico, move)
            if ms and index in presses:
                kind, what = presses[index]
                timings.append(
                    Timing("a result that must be stored first" if waited else kind, what, ms)
                )
    return timings


def _time_the_boards_own_screens(flash: bytes, flash_cache: bool) -> Iterator[Timing]:
    for label in [label for *_, menu, label in BOARD_SCREENS if menu == "settings"]:
        with Pico(flash, flash_cache=flash_cache) as pico:
            pico.run(_LOADED_MS)
            player = PicoPlayer(pico)
            player.choose("MENU", "SETTINGS")
            player.point_at(label)
            yield Timing("another screen", f"Settings, {label}", _time_press(pico, "a")[0])


def _time_press(pico: Pico, button: str) -> tuple[float, bool]:
    """Return the time less that inside flash writes, or 0 if nothing changed; and if it had any."""
    pico.transfers()
    pressed, in_flash, ms = pico.now, pico.flash_ms, 0.0
    waited = False
    pico.press(button, 40)
    awake = -1.0
    while pico.awake - awake > 0.5 and pico.now - pressed < _GIVE_UP_MS:
        awake = pico.awake
        writing = pico.flash_ms - in_flash
        pico.run(2)
        for transfer in pico.transfers():
            if transfer.changed:
                ms, waited = transfer.end - pressed - writing, writing > 0
    pico.run(max(20, pressed + _TAP_MS - pico.now))
    PicoPlayer(pico).settle()
    return ms, waited


if __name__ == "__main__":
    files = [crowded(games=saves.LIMIT - 1), crowded()] if "crowded" in sys.argv else [{}]
    for each in sorted(_time_all(files, False), key=lambda timing: (timing.kind, -timing.ms)):
        print(f"{each.ms:6.1f} ms  {each.kind:26}{each.what}")
