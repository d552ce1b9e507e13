"""A backup carries all that a player earned to another board."""

from contextlib import nullcontext

from host_tests.player import RING, Player
from pico_snake.pc.headless import MemoryStore
from pico_snake.pico import backup
from pico_snake.pico.install import DATA, digest
from pico_snake.pico.old_scores import upgrade_before_new_mazes
from snake.storage.files import Files, Kind


class Board(MemoryStore):
    """Files under the names that the tools use, from the board's root."""

    def list_files(self, name):
        return [path for path in self.files if (path + "/").startswith(name + "/")]

    def hashes(self, names):
        return {name: digest(self.files[name]) for name in names if name in self.files}

    def read(self, name):
        return self.files.get(name)

    def write(self, name, content):
        self.files[name] = content


def test_a_restored_board_has_the_saves_records_mazes_and_wiring(command, tmp_path, monkeypatch):
    player = Player({"mazes/ring.txt": RING}, initials="ABC")
    player.finish(2)
    player.clear_stage(1)
    player.start("arcade")
    player.feed(3)
    player.pause()
    data = {f"{DATA}/{name}": content for name, content in player.store.files.items()}
    old, new = Board(data | {"wiring.json": b"{}"}), Board()

    for action, board in (("backup", old), ("restore", new)):
        monkeypatch.setattr(backup, "connect", lambda _, board=board: nullcontext(board))
        command(action, tmp_path / "mine.zip")

    restored = Player({name.removeprefix(f"{DATA}/"): data for name, data in new.files.items()})
    assert restored.sees("CONTINUE", "ARCADE")
    assert new.files == old.files
    assert {"progress", "ghosts/stage-1", "ghosts/classic-box"} < restored.store.files.keys()


def test_the_first_releases_scores_stay_with_the_drawing_that_flash_is_about_to_replace():
    scores = MemoryStore({"mazes/ring.txt": RING})
    Files(scores, print).write(Kind(""), "scores", {"classic/ring": [[40, "OLD", 7, 4]]})
    board = Board({f"{DATA}/{name}": content for name, content in scores.files.items()})
    redrawn = {f"{DATA}/mazes/ring.txt": b"\n".join([b"." * 30] * 13)}
    upgrade_before_new_mazes(board, redrawn)
    data = {name.removeprefix(f"{DATA}/"): data for name, data in (board.files | redrawn).items()}
    player = Player(data, maze="ring")
    player.choose("MENU", "SCORES")
    assert player.sees("NO SCORES YET")
    player.tap("down")
    assert player.sees("OLD CLASSIC RING", "1 OLD 40")
