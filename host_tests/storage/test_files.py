"""Files from the first release, and files that cannot be used."""

import json
from binascii import crc32
from pathlib import Path

import pytest

from host_tests.player import RING, CountingStore, Player, moves_of
from pico_snake.pc.replay import describe
from snake.core.game import OVER, Game
from snake.games.scoring import tables
from snake.storage.files import Files, Kind

VERSION_1 = {
    path.name: path.read_bytes() for path in Path(__file__).with_name("version-1").iterdir()
}
DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-1],
    "one bit": lambda data: data[:-3] + bytes([data[-3] ^ 1]) + data[-2:],
    "not ours": lambda data: b"\xff" * 5000,
    "newer": lambda data: b"pico-snake 9" + data[12:],
    "sound, but a list": lambda data: sound([1]),
}
# What each file is called on screen, and the entries that read it.
USES = {
    "settings": ("SETTINGS FILE", ()),
    "scores": ("SCORES FILE", ()),
    "game": ("SAVED GAME", ()),
    "saves/": ("SAVED GAME", ("CONTINUE",)),
    "tables/": ("SCORE TABLE", ("MENU", "MAZE", "GATES", "SCORES")),
    "replay": ("REPLAY FILE", ("MENU", "REPLAY LAST GAME")),
}


def sound(fields, rest=b""):
    body = json.dumps(fields).encode() + b"\n" + rest
    return b"pico-snake 1 %08x\n" % crc32(body) + body


def edited(data, **changes):
    _, line, rest = data.split(b"\n", 2)
    return sound(json.loads(line) | changes, rest)


def board_with(start):
    """Return the files of a board that has one whose name starts so, and that name."""
    files = Player(VERSION_1).store.files if start.endswith("/") else dict(VERSION_1)
    return files, next(name for name in files if name.startswith(start))


def test_what_version_1_stored_opens_whole():
    """These files stand for what is on people's boards: never record them again."""
    player = Player(VERSION_1).after_power_off()
    assert (player.app.shell.settings["initials"], player.app.shell.settings["brightness"]) == (
        "BAZ",
        4,
    )
    assert player.tables() == {"classic-gates": [[131, "BAZ", 2004, 7]]}
    player.choose("MENU", "REPLAY LAST GAME")
    player.wait(29_000)
    assert (player.shown_game.score, player.shown_game.state) == (131, OVER)
    player.tap("b", "b")
    player.choose("CONTINUE FEAST 13")
    game = player.shown_game
    assert (game.steps, game.score, game.period) == (90, 13, 500)
    assert describe(game) == describe(_replayed(game))
    for _ in range(64):
        game.undo()
    assert describe(game) == describe(_replayed(game))
    assert (player.app.shell.notices.waiting, player.store.writes) == ([], 0)


def _replayed(game):
    fresh = Game(game.setup)
    for move in moves_of(game):
        fresh.play(move)
    return fresh


OLD_SCORES = {
    "zen": [[9, "ABC", 7, 4], [9, "ABC", 7, 4]],
    "classic/ring": [[8, "DEF", 1, 2]],
    "classic/gone": [[7, "GHI", 2, 3]],
    "tron": [[6, "JKL", 3, 4]],
}


@pytest.mark.parametrize("room", range(5))
def test_an_upgrade_that_cannot_finish_leaves_the_old_scores_whole_for_the_next_start(room):
    class Filling(CountingStore):
        full = property(lambda store: store.writes >= room)

    old = {"scores": sound(OLD_SCORES), "mazes/ring.txt": RING}
    player = Player(store=Filling(old))
    assert player.store.files.get("scores") == (old["scores"] if room < 4 else None)
    player = player.after_power_off()
    assert sorted(player.tables().values()) == sorted(OLD_SCORES.values())
    player.choose("MENU", "MAZE", "RING", "SCORES")
    assert player.sees("CLASSIC RING", "1 DEF 8 L2 000001")


def test_an_old_save_that_there_is_no_room_to_move_stays_whole():
    store = CountingStore(VERSION_1)
    store.full = True
    assert Player(store=store).sees("NO SPACE FOR THE OLD SAVE")
    assert store.files == VERSION_1


def test_an_old_backups_scores_join_those_made_since():
    player = Player(VERSION_1)
    player.finish(1, maze="gates")
    player = Player(player.store.files | VERSION_1)
    assert player.tables() == {"classic-gates": [[131, "BAZ", 2004, 7], [4, "BAZ", 7, 4]]}


def test_initials_that_version_1_only_assumed_are_asked_for():
    player = Player({"settings": edited(VERSION_1["settings"], initials="AAA")})
    player.finish(1)
    assert player.sees("YOUR INITIALS")


def test_each_kind_of_file_has_its_own_version_and_upgrade_steps():
    store = CountingStore({"old": sound([1])})
    files, kind = Files(store, print), Kind("FILE", lambda old: [*old, 2], lambda old: [*old, 3])
    files.write(Kind("FILE", list), "middle", [1])
    files.write(kind, "new", [1])
    read = [files.read(kind, name, lambda fields, _: fields) for name in ("old", "middle", "new")]
    assert read == [[1, 2, 3], [1, 3], [1]]


@pytest.mark.parametrize(
    "wrong",
    [
        {"mode": "tron"}, {"mode": ["zen"]}, {"brightness": 5}, {"brightness": 0}, {"level": 10},
        {"level": "9"}, {"level": 2.5}, {"maze": 3}, {"initials": "a?"}, {"sound": None},
    ],
    ids=str,
)  # fmt: skip
def test_an_unknown_setting_falls_back_and_the_others_stand(wrong):
    player = Player({"settings": sound({"rotated": True} | wrong)})
    assert player.app.shell.settings == Player().app.shell.settings | {"rotated": True}
    player.choose("MENU", "SETTINGS", "SMOOTH MOTION")
    assert json.loads(player.store.files["settings"].split(b"\n")[1]).items() >= wrong.items()


@pytest.mark.parametrize("start", USES)
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_or_newer_file_is_set_aside_and_the_game_starts(start, damage):
    files, name = board_with(start)
    label, entries = USES[start]
    bad = DAMAGE[damage](files[name])
    player = Player(files | {name: bad, f"{name}.aside1": b"earlier"})
    player.choose(*entries)
    assert player.sees(f"BAD {label} SET ASIDE")
    kept = [player.store.files[f"{name}.aside{number}"] for number in (1, 2)]
    assert kept == [b"earlier", bad]
    player.start()
    assert player.screen == "Running"


@pytest.mark.parametrize("start", ["saves/", "replay"])
@pytest.mark.parametrize(
    "wrong", [{"mode": "tron"}, {"level": 10}, {"code": None}, {"maze": "box"}], ids=str
)
def test_a_sound_game_that_this_release_cannot_play_is_kept_and_named(start, wrong):
    files, name = board_with(start)
    label, entries = USES[start]
    bad = edited(files[name], **wrong)
    player = Player(files | {name: bad})
    player.choose(*entries)
    assert player.sees(f"BAD {label} SET ASIDE")
    assert player.store.files[f"{name}.aside1"] == bad


@pytest.mark.parametrize(
    "wrong",
    [{"mode": "marathon"}, {"depth": 65}, {"progress": [127, 157, 7, 8, 90, 13, 5, 500, False]}],
    ids=str,
)
def test_a_save_whose_parts_do_not_fit_is_kept_and_named(wrong):
    files, name = board_with("saves/")
    player = Player(files | {name: edited(files[name], **wrong)})
    player.choose("CONTINUE")
    assert player.sees("BAD SAVED GAME SET ASIDE")


def test_a_newer_file_that_was_never_read_is_not_overwritten():
    player = Player({"replay": b"pico-snake 9 00000000\n"})
    player.finish(1)
    assert player.store.files["replay.aside1"] == b"pico-snake 9 00000000\n"


def test_a_file_that_cannot_be_set_aside_is_left_alone(monkeypatch):
    def refuse(*_):
        raise OSError(28)

    player = Player({"replay": b"precious"})
    monkeypatch.setattr(player.store, "rename", refuse)
    player.finish(1)
    assert player.store.files["replay"] == b"precious"


def test_what_a_restore_replaced_is_not_listed():
    files, name = board_with("saves/")
    player = Player(files | {name + "_old": files[name], "tables/zen_old": b""})
    assert (len(player.saves()), tables.keys(player.app.shell.files)) == (1, ["classic-gates"])


def test_with_the_flash_full_the_game_plays_on_and_says_so():
    player = Player()
    player.store.full = True
    player.start()
    player.feed()
    player.tap("b")
    assert player.sees("COULD NOT SAVE: NO SPACE")
    player.wait(3000)
    player.tap("b")
    player.crash()
    player.wait(1000)
    assert player.sees("GAME OVER", "COULD NOT SAVE: NO SPACE")
