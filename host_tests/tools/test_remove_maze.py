from host_tests.player import RING
from pico_snake.pc.store import FolderStore
from snake.storage import settings
from snake.storage.files import Files


def test_a_removed_maze_leaves_its_scores_and_is_no_longer_chosen(command, tmp_path):
    files = Files(FolderStore(tmp_path), print)
    for name in ("mazes/Ring.txt", "mazes/other.txt", "tables/~classic-1"):
        files.store.write(name, [RING])
    for setting in ("maze", "duel maze"):
        settings.change(files, setting, "ring")
    command("remove-maze", "RING", "--data", tmp_path)
    assert files.store.names("mazes") == ["other.txt"]
    assert files.store.names("tables") == ["~classic-1"]
    assert settings.load(files)["maze"] == settings.load(files)["duel maze"] == "box"


def test_only_a_maze_that_was_added_can_be_removed(refusal, tmp_path):
    store = FolderStore(tmp_path)
    for name in ("mazes/ring.txt", "settings"):
        store.write(name, [RING])
    assert "built in" in refusal("remove-maze", "box", "--data", tmp_path)
    assert "it has ring" in refusal("remove-maze", "../settings", "--data", tmp_path)
    assert "this PC's" in refusal("remove-maze", "ring", "--data", tmp_path, "--from-board")
    assert "no folder" in refusal("remove-maze", "ring", "--data", tmp_path / "typo")
