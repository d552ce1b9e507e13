import io
import json

import pytest
from PIL import Image, ImageSequence

from host_tests.player import RING, Player


def test_json_gives_the_state_after_the_moves(command):
    printed = command(
        *[
            "replay",
            "--mode",
            "classic",
            "--level",
            "4",
            "--maze",
            "box",
            "--code",
            "7",
            "--moves",
            "RRUU",
            "--json",
        ]
    )
    assert json.loads(printed) == {
        "state": "running", "steps": 4, "score": 0, "period_ms": 200,
        "snake": [[6, 4], [6, 5], [6, 6]], "food": [{"x": 26, "y": 8, "kind": "normal"}],
    }  # fmt: skip


def test_moves_from_a_notepad_file_give_the_same_game(command, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"\xef\xbb\xbfrr\r\n\r\nUU\r\n")))
    assert command("replay", "--code", "000007", "--moves", "-") == command(
        "replay", "--code", 7, "--moves", "RRUU"
    )


def test_a_maze_file_is_played(command, tmp_path):
    (tmp_path / "ring.txt").write_bytes(RING)
    printed = command("replay", "--maze", tmp_path / "ring.txt", "--code", 77, "--moves", "R" * 182)
    assert "won after 182 steps, with 303 points" in printed


def test_the_autopilots_moves_replay_to_its_win(command):
    flown = json.loads(command("replay", "--autopilot", "--code", 5, "--json"))
    replayed = json.loads(command("replay", "--code", 5, "--moves", flown.pop("moves"), "--json"))
    assert (flown["state"], replayed) == ("won", flown)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("--moves RRX", "move 3 is 'X'"),
        ("--moves RUD", "move 3 is D, which reverses"),
        ("--moves UUUUUUUU", "move 8 comes after the game's end"),
        ("--code 0", "--code is '0'; give a whole number from 1 to 999999"),
        ("--code 1000000", "--code"),
        ("--code seven", "--code"),
        ("--level 10", "--level"),
        ("--mode chess", "--mode"),
        ("--maze nowhere", "is not a file"),
        ("--mode loop --level 9", "loop has no levels"),
        ("--mode zen --maze open", "zen has no mazes"),
        ("--autopilot --maze open", "only classic in the box"),
        ("--from-board --code 7", "brings its own"),
        ("--gif maze.txt", "must end in .gif"),
        ("--gif no/such/folder.gif", "folder.gif"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_place(refusal, arguments, message):
    assert message in refusal("replay", *arguments.split())


@pytest.mark.parametrize(("level", "period"), [(4, 200), (9, 65)])
def test_a_gif_runs_at_true_speed_and_ends_on_the_panels_picture(command, tmp_path, level, period):
    command(
        "replay", "--code", 7, "--level", level, "--moves", "R" * 20, "--gif", tmp_path / "a.gif"
    )
    frames = [
        (frame.info["duration"], frame.convert("L"))
        for frame in ImageSequence.Iterator(Image.open(tmp_path / "a.gif"))
    ]
    assert abs(sum(duration for duration, _ in frames[:-1]) - 20.75 * period) <= 20
    assert min(duration for duration, _ in frames) >= 20
    player = Player()
    player.start(level=level)
    player.wait(21 * period - 1)
    last = (
        frames[-1][1]
        .resize((128, 64), Image.Resampling.NEAREST)
        .point(lambda value: 255 * bool(value), "1")
    )
    assert last.tobytes() == player.display.image().tobytes()
