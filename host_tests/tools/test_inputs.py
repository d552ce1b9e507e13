"""Files that reach the tools damaged, or that would replace one another."""

import errno
import json
import os
import sys

import pytest

from host_tests.player import RING
from pico_snake import download
from pico_snake.inputs import wiring_files
from pico_snake.pico.uf2 import parse_firmware


def test_a_download_that_was_damaged_in_the_cache_is_fetched_again(firmware, tmp_path, monkeypatch):
    monkeypatch.setattr(download, "user_cache_path", lambda *_, **__: tmp_path)
    whole, kept = firmware("pico").read_bytes(), tmp_path / "kept.uf2"
    kept.write_bytes(whole[:700])
    given = download.cached(kept.name, lambda: whole, lambda data: parse_firmware(data, kept.name))
    assert given == kept.read_bytes() == whole


def test_two_drawings_under_one_name_are_refused(refusal, tmp_path, monkeypatch):
    monkeypatch.setattr("pico_snake.pc.window.Window.one_pass", lambda _: False)
    first, second = tmp_path / "ring.txt", tmp_path / "other/ring.txt"
    second.parent.mkdir()
    first.write_bytes(RING)
    second.write_bytes(RING.replace(b"#", b"."))
    said = refusal("play", "--data", tmp_path / "data", "--maze", first, "--maze", second)
    assert "another maze is called ring" in said


def test_a_wiring_file_with_the_old_checked_stamp_opens_and_loses_it(tmp_path):
    (tmp_path / "old.json").write_text('{"version": 1, "sda": 0, "scl": 1, "checked": 12345}')
    written = json.loads(wiring_files(tmp_path / "old.json")["wiring.json"])
    assert (written["sda"], "checked" in written) == (0, False)


@pytest.fixture(params=[["play"], ["remove-maze", "ring"]], ids=lambda words: words[0])
def refusal_of_data(request, refusal, tmp_path, monkeypatch):
    monkeypatch.setattr("pico_snake.pc.window.Window.one_pass", lambda _: False)
    monkeypatch.chdir(tmp_path)

    def run(folder):
        before = sorted(tmp_path.rglob("*"))
        said = refusal(*request.param, "--data", folder)
        assert said.startswith("pico-snake: scores and settings cannot be kept in ")
        assert said.endswith(", or give --data another folder\n")
        assert sorted(tmp_path.rglob("*")) == before
        return said

    return run


@pytest.mark.parametrize(
    ("file", "folder"),
    [("notes", "notes"), ("notes", "notes/deep/er")]
    + [(name, ".") for name in ("saves", "tables", "ghosts", "mazes")],
)
def test_a_file_in_place_of_a_data_folder_is_named(refusal_of_data, tmp_path, file, folder):
    (tmp_path / file).write_text("mine")
    assert f": {file} is a file and not a folder; rename it" in refusal_of_data(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="making a link needs special rights")
@pytest.mark.parametrize("target", ["unplugged/disk", "link"])
def test_a_data_folder_that_is_a_broken_link_is_named(refusal_of_data, tmp_path, target):
    (tmp_path / "link").symlink_to(target)
    assert "link is a link that leads nowhere; mend it" in refusal_of_data("link")


def test_a_data_folder_whose_name_is_not_allowed_is_refused(refusal_of_data):
    assert "; check the path" in refusal_of_data("new/" + "x" * 300)


@pytest.mark.parametrize(
    ("call", "number", "cure"),
    [
        ("os.listdir", errno.EACCES, "allow yourself to read and write there"),
        ("pathlib.Path.mkdir", errno.EACCES, "allow yourself to read and write there"),
        ("pathlib.Path.mkdir", errno.EROFS, "make its disk writable"),
        ("pathlib.Path.write_bytes", errno.ENOSPC, "free some space"),
    ],
)
def test_a_data_folder_that_the_system_refuses_gets_its_reason(
    refusal_of_data, monkeypatch, call, number, cure
):
    def refuse(*_, **__):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(call, refuse)
    assert f"({os.strerror(number)}); {cure}" in refusal_of_data(".")
