"""Upgrades the two files that have since become folders. Each step can be cut off and run again."""

from binascii import crc32

from micropython import const

from snake.core.setup import Maze
from snake.games.scoring import tables
from snake.shell.stack import Stack
from snake.storage import mazes, saves
from snake.storage.files import Files, Kind

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

_NO_SPACE = "NO SPACE FOR OLD SCORES"


def upgrade(stack: Stack) -> None:
    _move_the_save(stack.shell.files)
    split_the_scores(stack.shell.files)


def _move_the_save(files: Files) -> None:
    def name_it(fields: "Any", _: object) -> saves.Save:
        steps, score = (int(value) for value in fields["counts"][:2])
        game_id = _id_from(f"{fields['mode']} {fields['code']} {steps}")
        return saves.Save(f"0-{game_id}-{steps}-{score}-{fields['mode']}")

    save = files.read(saves.SAVE_KIND, "game", name_it)
    if save:
        try:
            with files.store.open("game") as file:
                files.store.write(save.path(), (file.read(),))
        except OSError:
            files.report("NO SPACE FOR THE OLD SAVE")
            return
        files.remove("game")


def split_the_scores(files: Files) -> None:
    """Rows join what is there already, as after restoring an old backup. The file goes last."""
    old_tables = files.read(Kind("SCORES FILE"), "scores", _parse_tables)
    if old_tables is None:
        return
    for old in old_tables:
        key = old.mode
        if old.maze:  # the old file had only its name, so it is taken to be today's drawing
            key = tables.maze_key(old.mode, mazes.find(files, old.maze) or Maze(old.maze))
        table = tables.load(files, key) or tables.Table(old.mode, old.maze, [])
        for row in old.rows:
            table.add(row)
        if not tables.store(files, key, table):
            files.report(_NO_SPACE)
            return
    files.remove("scores")


def _parse_tables(fields: "Any", _: object) -> list[tables.Table]:
    found = []
    for name, entries in fields.items():
        mode, _, maze = name.partition("/")
        rows = []
        for index, entry in enumerate(entries):
            twins_above = entries[:index].count(entry)
            rows.append(tables.row_from(entry + [_id_from(f"{name} {entry} {twins_above}")]))
        found.append(tables.Table(mode, maze, rows))
    return found


def _id_from(text: str) -> int:
    """The same at every try, so that no row is entered twice."""
    return int(crc32(text.encode())) % (1 << 29) + 1
