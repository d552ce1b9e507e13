from pathlib import Path

import pytest

from host_tests.player import Player
from pico_snake.pc.replay import describe
from pico_snake.pc.store import FolderStore
from snake.core.game import OVER, Game
from snake.core.history import move_at
from snake.storage import Files, scores

VERSION_1 = {
    path.name: path.read_bytes() for path in Path(__file__).with_name("version-1").iterdir()
}
PATHS = {
    "settings": (),
    "scores": ("MENU", "SCORES"),
    "game": ("CONTINUE GAME",),
    "replay": ("MENU", "REPLAY LAST GAME"),
}
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-1],
    "one bit": lambda data: data[:-3] + bytes([data[-3] ^ 1]) + data[-2:],
    "not ours": lambda data: b"\xff" * 5000,
    "newer": lambda data: data.replace(b"pico-snake 1", b"pico-snake 2"),
}


def test_what_version_1_stored_opens_whole():
    """These files stand for what is on people's boards: never record them again."""
    player = Player(VERSION_1)
    assert (player.app.settings["initials"], player.app.settings["brightness"]) == ("BAZ", 4)
    assert scores.tables(player.app.files) == {"classic/gates": [[131, "BAZ", 2004, 7]]}
    player.choose("MENU", "REPLAY LAST GAME")
    player.wait(60_000)
    assert (player.app.screen.game.score, player.app.screen.game.state) == (131, OVER)
    player.tap("b", "b")
    player.choose("CONTINUE GAME")
    game = player.app.screen.session.game
    assert (game.steps, game.score, game.period) == (90, 13, 500)
    assert describe(game) == describe(_replayed(game, player.app.tape))
    for _ in range(64):
        game.undo()
    assert describe(game) == describe(_replayed(game, player.app.tape))
    assert (player.app.notices, player.store.writes) == ([], 0)


def _replayed(game, tape):
    fresh = Game(game.mode, game.code, game.level, game.maze)
    for step in range(game.steps):
        fresh.step(move_at(tape, step))
    return fresh


@pytest.mark.parametrize("name", PATHS)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_newer_file_is_set_aside_and_the_game_starts(name, damage):
    bad = DAMAGE[damage](VERSION_1[name])
    player = Player(VERSION_1 | {name: bad, f"{name}.aside1": b"earlier"})
    player.choose(*PATHS[name])
    assert player.app.notices[0] == f"BAD {name.upper()} FILE SET ASIDE"
    assert (player.store.files[f"{name}.aside1"], player.store.files[f"{name}.aside2"]) == (
        b"earlier",
        bad,
    )
    player.start()
    assert player.screen == "Running"


def test_a_newer_file_that_was_never_read_is_not_overwritten():
    player = Player({"game": b"pico-snake 2 00000000\n"})
    player.start()
    player.tap("b")
    assert player.store.files["game.aside1"] == b"pico-snake 2 00000000\n"


def test_a_file_that_cannot_be_set_aside_is_left_alone(monkeypatch):
    def refuse(*_):
        raise OSError(28)

    player = Player({"game": b"precious"})
    monkeypatch.setattr(player.store, "rename", refuse)
    player.start()
    player.tap("b")
    assert player.store.files == {"game": b"precious"}


def test_with_the_flash_full_the_game_plays_on_and_says_so():
    player = Player()
    player.store.full = True
    player.start()
    player.feed()
    player.tap("b")
    assert player.app.notices == ["COULD NOT SAVE: NO SPACE"]
    player.wait(3000)
    player.tap("b")
    player.crash()
    player.wait(1000)
    player.tap("a", "a", "a")
    assert (player.screen, player.app.notices) == ("Summary", ["COULD NOT SAVE: NO SPACE"])


def test_a_failed_write_on_a_pc_leaves_the_old_file_and_nothing_else(tmp_path):
    def parts():
        yield b"half"
        raise OSError(28, "No space left")

    store = FolderStore(tmp_path / "new")
    files = Files(store, print)
    files.write("scores", {"old": 1})
    with pytest.raises(OSError, match="No space"):
        store.write("scores", parts())
    assert (files.read("scores"), store.names("")) == ({"old": 1}, ["scores"])
