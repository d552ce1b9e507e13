"""The recipes of docs/design.md, applied to a copy of lib/ and played."""

import ast
import os
import re
import shutil
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from rig import cache
from snake.ui.canvas import Canvas

ROOT = Path(__file__).parents[1]
MANUAL = (ROOT / "docs/design.md").read_text("utf-8")
BLOCK = re.compile(r"```\w+\n# (\S+\.py)(?:, (at the end of|before) (\w+))?\n(.*?)```", re.DOTALL)
START = """
from host_tests.player import Player
from pico_snake.mode_check import check
from snake.games.modes import MODES

check(MODES[-1])
player = Player()
"""


def section(heading):
    return MANUAL.split(f"# {heading}\n")[1].split("\n##")[0]


def edited(source, where, name, code):
    *_, node = [
        node
        for node in ast.parse(source).body
        if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]).split("[")[0] == name
    ]
    old = ast.get_source_segment(source, node)
    if where == "before":
        return source.replace(old, f"{code}\n\n{old}")
    items, bracket = old[:-1].rstrip(",\n"), old[-1]
    return source.replace(old, f"{items},\n{textwrap.indent(code, '    ')}{bracket}")


def follow(heading, root):
    """Make a recipe's edits under a folder. Return the file that each block went to."""
    blocks = BLOCK.findall(section(heading))
    assert len(blocks) == section(heading).count("```") // 2, "a block does not say where it goes"
    for path, where, name, code in blocks:
        file = root / path
        text = edited(file.read_text("utf-8"), where, name, code) if where else code
        file.parent.mkdir(exist_ok=True)
        file.write_text(text, "utf-8")
    return [path.removeprefix("lib/snake/") for path, *_ in blocks]


@pytest.fixture
def copy(tmp_path):
    shutil.copytree(ROOT / "lib", tmp_path / "lib", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path


def play(copy, script):
    command = [sys.executable, "-c", START + textwrap.dedent(script)]
    folders = (copy / "lib", ROOT, *sys.path)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}
    done = subprocess.run(command, cwd=copy, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_a_new_mode_is_one_row_and_nothing_else(copy):
    assert follow("A new mode", copy) == ["games/modes.py"]
    play(
        copy,
        """
        player.choose("MENU", "MODE")
        player.point_at("POCKET")
        assert player.sees("A SMALL BOX"), player.words()
        player.choose("POCKET", "PLAY")
        player.game = player.shown_game
        player.tap("a")
        player.feed(2)
        player.pause()

        player = player.after_power_off()
        assert player.sees("PLAY POCKET", "POCKET 10"), player.words()
        game = player.go_on()
        assert (game.arena.size, game.period) == (144, 210)
        player.crash()
        player.wait(2000)
        player.tap("a", "a", "a")
        assert player.tables()["pocket"][0][0] == game.score >= 10
        player.choose("WATCH REPLAY")
        assert player.shown_game.mode.name == "pocket"
        """,
    )


def test_a_new_screen_is_one_file_and_one_line(copy):
    assert follow("A new screen", copy) == ["menus/about.py", "games/__init__.py"]
    play(
        copy,
        """
        player.choose("MENU", "ABOUT")
        assert player.sees("ABOUT", "MADE BY ME", "BACK"), player.words()
        player.tap("left")
        assert player.highlights("ABOUT"), player.words()
        """,
    )


def test_the_new_rule_moves_the_food_and_survives_a_save_and_a_rewind(copy):
    follow("A new rule", copy)
    play(
        copy,
        """
        def run_to(step):
            player.steer(lambda game: game.snake.heading, step - player.game.steps)
            return player.game.food.first

        player.choose("MENU", "MODE", "CHASE", "PLAY")
        player.game = player.shown_game
        player.tap("a")
        first = run_to(20)
        player.pause()

        player = player.after_power_off()
        game = player.go_on()
        assert run_to(39) == first
        second = run_to(40)
        assert second != first and game.eaten == 0
        assert run_to(79) == second
        while game.steps > 39:
            game.undo()
        assert (game.food.first, game.food.age) == (first, 39 * 125)
        """,
    )


def test_a_new_game_is_one_folder_and_one_line(copy):
    assert follow("A new game", copy) == ["games/sprint/__init__.py", "games/__init__.py"]
    play(
        copy,
        """
        player.choose("OTHER GAMES")
        player.point_at("SPRINT")
        assert player.sees("100 STEPS"), player.words()
        player.choose("SPRINT")
        player.game = player.shown_game
        player.tap("a")
        player.feed(2)
        player.pause()
        assert player.sees("PAUSED", "RESUME"), player.words()

        player = player.after_power_off()
        assert player.sees("PLAY SPRINT", "SPRINT 2"), player.words()
        game = player.go_on()
        assert game.steps == 2
        player.feed(1)
        player.wait(21_000)
        assert game.steps == 100 and game.eaten >= 3
        assert player.sees(f"YOU ATE {game.eaten}") and player.saves() == [], player.words()

        player.choose("TRY AGAIN")
        assert player.shown_game.steps == 0 and type(player.shown_game) is type(game)
        player.tap("b")
        assert player.sees("PLAY SPRINT") and not player.sees("CONTINUE"), player.words()
        """,
    )


def test_a_pico_plays_the_new_game_and_then_drops_its_folder(copy, program):
    if not cache.find(cache.UF2_FILE):
        pytest.skip("the rig has no firmware")
    program("node")
    follow("A new game", copy)
    play(
        copy,
        """
        from rig.game import booted, stored
        from rig.pico_player import PicoPlayer

        with booted(stored(mode="sprint")) as pico:
            player = PicoPlayer(pico)
            player.choose("PLAY SPRINT")
            player.tap("a")
            player.pause()
            player.choose("QUIT")
            assert player.sees("YOU ATE 0"), player.words()
            player.choose("LEAVE")
            assert player.sees("PLAY SPRINT"), player.words()
            pico.serial("\\x03")
            pico.run(200)
            pico.serial("print(list(sys.modules))\\r")
            pico.run(200)
            loaded = pico.serial()
        assert "snake.play.session" in loaded and "sprint" not in loaded, loaded
        """,
    )


def test_the_manual_names_only_files_that_exist():
    pages = "".join(page.read_text("utf-8") for page in (ROOT / "docs").glob("*.md"))
    paths = re.findall(r"`(\w[\w/]+/\w+\.pyi?)`", pages)
    assert paths
    assert [
        p for p in paths if not ((ROOT / p).exists() or (ROOT / "lib/snake" / p).exists())
    ] == []


def test_the_manual_gives_the_canvas_calls_their_real_arguments():
    calls = re.findall(r"^\| `(\w+)\((.*)\)`", section("The canvas"), re.MULTILINE)
    assert calls
    for name, arguments in calls:
        code = getattr(Canvas, name).__code__
        assert arguments == ", ".join(code.co_varnames[1 : code.co_argcount])
