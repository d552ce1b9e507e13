"""The first release's scores know a maze only by its name, so they must meet it as it is now."""

from pico_snake.pc.headless import MemoryStore
from pico_snake.pico.connection import Connection
from pico_snake.pico.install import DATA
from snake.games.scoring.upgrade import split_the_scores
from snake.storage.files import Files


def upgrade_before_new_mazes(board: Connection, files: dict[str, bytes]) -> None:
    """Do now what the game would do at its first start, if `files` replace one of its mazes."""
    mazes = [name for name in files if name.startswith(f"{DATA}/mazes/")]
    if not (board.hashes(mazes) and board.hashes([f"{DATA}/scores"])):
        return
    parts = (board.list_files(f"{DATA}/{part}") for part in ("scores", "tables", "mazes"))
    before = {name[len(DATA) + 1 :]: board.read(name) or b"" for part in parts for name in part}
    store = MemoryStore(before)
    split_the_scores(Files(store, lambda _: None))
    for name, content in store.files.items():
        if before.get(name) != content:
            board.write(f"{DATA}/{name}", content)
    board.remove(f"{DATA}/scores")
