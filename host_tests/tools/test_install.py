"""What `flash`, `build` and `restore` do to files: replace what is ours, and keep all else."""

import zipfile
from contextlib import nullcontext

import pytest

from pico_snake.pico import backup
from pico_snake.pico.build import Folder
from pico_snake.pico.install import MANIFEST, install
from pico_snake.sources import board_sources

OLD = {"lib/snake/app.mpy": b"old app", "lib/snake/gone.mpy": b"gone", "main.py": b"old main"}
NEW = {"lib/snake/app.mpy": b"new app", "lib/snake/more.mpy": b"more", "main.py": b"new main"}


class Unplugged(Folder):
    def __init__(self, root, writes):
        super().__init__(root)
        self.writes = writes

    def write(self, name, content):
        self.writes -= 1
        if self.writes < 0:
            raise ConnectionError
        super().write(name, content)


def contents(root):
    files = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    return {name: path.read_bytes() for name, path in files.items() if name != MANIFEST}


def board_with(root, files):
    for name, content in files.items():
        Folder(root).write(name, content)
    return Folder(root)


def test_an_update_removes_its_own_stale_files_and_nothing_else(tmp_path):
    theirs = {"snake-data/scores": b"1", "lib/snake/notes.txt": b"2", "boot.py": b"3"}
    given = {"wiring.json": b"4", "snake-data/mazes/a.txt": b"5", "lib/ssd1306.mpy": b"6"}
    install(board_with(tmp_path, theirs), OLD | given)
    install(Folder(tmp_path), NEW)
    assert contents(tmp_path) == NEW | theirs | given


def test_someone_elses_files_are_kept_under_other_names_and_they_are_told(tmp_path, capsys):
    install(
        board_with(
            tmp_path, {"main.py": b"mine", "main_old.py": b"older", "lib/snake/app.py": b"edit"}
        ),
        NEW,
    )
    kept = {"main_old2.py": b"mine", "main_old.py": b"older", "lib/snake/app_old.py": b"edit"}
    assert contents(tmp_path) == NEW | kept
    assert "main.py that was there is kept as main_old2.py" in capsys.readouterr().out


@pytest.mark.parametrize("manifest", [b"my notes", b'{"version": 2, "files": {}}'])
def test_a_manifest_that_is_not_ours_is_kept_too(tmp_path, manifest):
    install(board_with(tmp_path, {MANIFEST: manifest}), NEW)
    assert contents(tmp_path) == NEW | {"lib/pico-snake_old.json": manifest}


def test_their_program_still_runs_if_the_copy_fails(tmp_path):
    board_with(tmp_path, {"main.py": b"mine"})
    with pytest.raises(ConnectionError):
        install(Unplugged(tmp_path, 2), NEW)
    assert contents(tmp_path)["main.py"] == b"mine"


def test_each_restore_keeps_what_it_replaces(tmp_path, command, monkeypatch):
    monkeypatch.setattr(backup, "connect", lambda _: nullcontext(Folder(tmp_path / "board")))
    for scores in ("first", "second", "second"):
        with zipfile.ZipFile(tmp_path / "backup", "w") as archive:
            archive.writestr("pico-snake-backup", "1\n")
            archive.writestr("snake-data/scores", scores)
        command("restore", tmp_path / "backup")
    assert contents(tmp_path / "board") == {
        "snake-data/scores": b"second",
        "snake-data/scores_old": b"first",
    }


def test_our_own_main_is_kept_once_someone_has_edited_it(tmp_path):
    install(Folder(tmp_path), OLD)
    install(board_with(tmp_path, {"main.py": b"edited"}), NEW)
    assert contents(tmp_path)["main_old.py"] == b"edited"


@pytest.mark.parametrize("writes", range(5))
def test_running_again_after_a_pulled_cable_completes_the_job(tmp_path, writes):
    install(Folder(tmp_path), OLD)
    with pytest.raises(ConnectionError):
        install(Unplugged(tmp_path, writes), NEW)
    install(Folder(tmp_path), NEW)
    assert contents(tmp_path) == NEW


def test_the_same_files_again_write_nothing(tmp_path):
    install(Folder(tmp_path), NEW)
    again = Unplugged(tmp_path, 1)
    install(again, NEW)
    assert again.writes == 1


def test_source_installed_by_mip_is_replaced_without_a_word(tmp_path, command, driver):
    board_with(tmp_path, {name: path.read_bytes() for name, path in board_sources().items()})
    assert "kept" not in command("build", tmp_path, "--driver", driver)
    assert [name for name in contents(tmp_path) if name.endswith(".py")] == ["main.py"]
