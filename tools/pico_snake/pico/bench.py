"""`pico-snake bench`: speed and memory, measured by the board itself."""

import json
from collections.abc import Iterable
from importlib.resources import files

from tqdm import tqdm

from pico_snake import UserError
from pico_snake.pico.bytecode import game_files
from pico_snake.pico.connection import Connection, connect
from pico_snake.pico.install import digest

Row = tuple[str, str, float, float | None]  # what, its unit, this game, the usual way

_MOST_STEPS = 100_000


def script(name: str) -> str:
    return files("pico_snake.on_board").joinpath(f"{name}.py").read_text("utf-8")


def bench(port: str | None, as_json: bool, steps: int) -> None:
    if not 1 <= steps <= _MOST_STEPS:
        raise UserError(f"--steps is {steps}; give 1 to {_MOST_STEPS}")
    with connect(port) as connection:
        code = {name: digest(data) for name, data in game_files().items()}
        if connection.hashes(code) != code:
            raise UserError("the board does not have this tool's game; run `pico-snake flash`")
        rows = _heap(connection) + _speed(connection, steps)
    version = connection.version_text
    if as_json:
        figures = [dict(zip(("name", "unit", "game", "usual"), row)) for row in rows]
        print(json.dumps({"board": connection.machine, "micropython": version, "figures": figures}))
    else:
        print(f"{connection.machine}, MicroPython {version}")
        print_table(rows)


def print_table(rows: Iterable[Row]) -> None:
    def cell(value: float | None, unit: str) -> str:
        return "-" if value is None else f"{value:,.{2 if 0 < value < 100 else 0}f} {unit}"

    print(f"{'':<58}{'This game':>12}{'Usual way':>14}")
    for name, unit, ours, usual in rows:
        print(f"{name:<58}{cell(ours, unit):>12}{cell(usual, unit):>14}", flush=True)


def _heap(connection: Connection) -> list[Row]:
    overhead = _load_bare_handheld(connection)
    connection.run("handheld = build_handheld()")
    if connection.eval("handheld is None"):
        raise UserError("the panel does not answer; start the game, or run `pico-snake doctor`")
    in_play = connection.eval("heap_in_play(handheld.app)") - overhead
    in_replay = connection.eval("heap_in_replay(handheld.app)") - overhead
    return [
        ("Heap in use in play, with room for the longest game", "KB", in_play / 1024, None),
        ("Heap in use with a replay in the largest arena", "KB", in_replay / 1024, None),
    ]


def _load_bare_handheld(connection: Connection) -> int:
    """Start from an empty heap, and return what the measuring script takes of it."""
    connection.start_afresh()
    bare = connection.eval("__import__('gc').collect() or __import__('gc').mem_alloc()")
    connection.run(script("bare_handheld") + "\nsys.path.insert(0, '/lib')")
    overhead = int(connection.eval("heap_used()") - bare)
    connection.run("import snake, handheld")  # as main.py does, which opens the pack
    return overhead


def _speed(connection: Connection, steps: int) -> list[Row]:
    rows: list[Row] = []

    def collect(line: str) -> None:
        if line:
            name, unit, ours, usual = json.loads(line)
            rows.append((name, unit, ours, usual))

    # Each starts afresh, as the heap cannot hold what all of them load.
    with_app = "app = build_handheld().app"
    rounds = (
        ("pass", "rules()"),
        (with_app, f"allocation(app, {steps})"),
        (with_app, "rewind(app)"),
        (with_app, "drawing(app, app.shell.display)"),
    )
    for first, call in tqdm(rounds, desc="Measuring", leave=False, disable=None):
        _load_bare_handheld(connection)
        for code in (first, script("usual_snake"), script("greedy_player"), script("speed")):
            connection.run(code)
        connection.run("stop_packing()")
        connection.run(call, collect)
    return rows
