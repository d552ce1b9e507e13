"""The smallest board has 196 KB free. The game must leave it a margin, whatever is stored."""

import pytest

from host_tests.player import BUTTONS as NAMES
from host_tests.player import Player
from pico_snake.pc.headless import MemoryStore
from pico_snake.sources import package_sources
from rig import BUTTONS, Pico, make_filesystem
from rig.boards import crowded, solution
from rig.game import SAME_CODES, board_files, booted, on_flash, stored
from rig.pico_player import PicoPlayer
from snake.core import MAX_MOVES, RIGHT
from snake.core.game import Game
from snake.core.modes import mode_named
from snake.core.setup import Setup
from snake.core.tape import Tape
from snake.screens import SCREENS
from snake.shell.stack import Stack
from snake.storage.files import Files
from snake.storage.score_keeper import ScoreKeeper

BALLAST = b"""
import gc
gc.collect()
ballast = bytearray(gc.mem_free() - %d)
"""


def visit_every_screen(player, mode_to_end):
    """From the title of a crowded board, and back to it with as many saves."""
    player.wait(10_100)
    assert player.sees("DEMO")
    player.tap("b")
    player.choose("SAVED GAMES", "CLASSIC")
    player.tap("b")
    player.choose("SAVE, EXIT", "MENU", "LEVEL", "LEVEL 6", "MAZE")
    player.tap("up", "up", "a")
    player.choose("SCORES")
    player.tap("down", "up", "up", "b")
    player.choose("REPLAY LAST GAME")
    player.tap("b")
    player.choose("SETTINGS", "ERASE SCORES", "NO, KEEP THEM")
    player.tap("b")
    player.choose("MODE", "ZEN", "SPEED", "SPEED 4", "MODE", "MARATHON", "ENTER A CODE")
    player.tap("up", "a", "a", "a", "a", "a", "a")
    player.wait(400)
    player.choose(mode_to_end, "YES, END IT")
    if player.sees("YOUR INITIALS"):
        player.tap("a", "a", "a")
    player.tap("up")
    player.wait(3800)
    player.choose("WATCH REPLAY")
    player.tap("b")
    player.choose("REWIND")
    player.tap(*["left"] * 8, "a", "right")  # which is level with the first food
    player.wait(2500)
    player.pause()
    player.choose("SAVE, EXIT", "MENU", "MODE", "CLASSIC")
    player.tap("b")


def visit_the_other_games(player):
    """From the title of that board, and back to it. A game that is not saved needs room too."""
    player.choose("SAVED GAMES", "END A GAME", "ZEN", "YES, END IT")
    player.wait(3000)
    player.tap("b")
    player.choose("MENU", "MAZE", "BOX", "SCORES")
    player.tap("a", "a")
    player.choose("WATCH IT")
    player.tap("a", "b")
    player.choose("RACE THE GHOST")
    player.tap("up")
    player.wait(3200)
    player.choose("RACE AGAIN")
    player.tap("b")
    player.choose("MENU", "MODE", "DUEL", "DUEL MAZE", "BOX", "PLAY", "HARD")
    for entry in ("NEXT ROUND", "NEXT ROUND", "ANOTHER RIVAL"):
        player.tap("up")
        player.wait(3200)
        player.choose(entry)
    player.tap("b")
    player.choose("OTHER GAMES", "ADVENTURE")
    player.tap("a", "a")
    player.wait(300)
    player.pause()
    player.choose("QUIT")
    player.tap("b")
    player.choose("SAVED GAMES", "STAGE 24")
    player.tap(NAMES[solution(24)[-1]])
    player.wait(2500)
    player.choose("THE WAY HOME")
    player.tap("a", "a")
    player.choose("RACE THE GHOST")
    player.tap("a")
    player.wait(300)
    player.pause()
    player.choose("RETRY")
    player.tap("a")
    player.pause()
    player.choose("SAVE, EXIT", "CONTINUE")
    player.pause()
    player.choose("QUIT")
    player.tap("b")


def visit_the_editor(player):
    player.choose("MENU", "DRAW A MAZE", "BLANK")
    player.tap("a", "b")
    player.choose("TRY IT")
    player.tap("b")
    player.wait(400)
    player.tap("b")
    player.choose("SAVE AS")
    player.tap(*"aaaaaa")
    player.wait(500)
    assert player.sees("SAVED MAZE1")
    player.choose("MAZE")
    player.tap(*["up"] * 8)
    player.choose("REMOVE..", "MAZE1", "YES, REMOVE IT")
    player.tap("b")


def test_the_sitting_visits_every_screen(monkeypatch):
    opened, run = {"title"}, Stack.run
    monkeypatch.setattr(Stack, "run", lambda *call: opened.add(call[1]) or run(*call))
    player = Player(crowded())
    visit_every_screen(player, "LOOP")
    visit_the_other_games(player)
    visit_the_editor(player)
    screens = {row[0] for row in SCREENS if row[1].split(".")[-1][0].isupper()}
    for_two = {name for name in screens if name.startswith(("pairing", "versus"))}
    assert screens - opened == for_two  # test_duel_on_a_cable.py visits those on such a board


LOAD_EVERYTHING = """
import gc, micropython, sys, snake, handheld
for name in %r.split():
    __import__(name)
    for name in list(sys.modules) if gc.mem_free() < 50_000 else ():
        if "." in name and not hasattr(sys.modules[name], "__path__"):
            package, _, module = name.rpartition(".")
            del sys.modules[name]
            delattr(sys.modules[package], module)
    gc.collect()
micropython.qstr_info()
"""


def test_all_the_games_names_fit_six_of_micropythons_pools():
    """A seventh would need 8 KB in one piece, in the middle of a long sitting."""
    paths = package_sources("snake") | package_sources("handheld")
    modules = [path.removesuffix(".py") for path in paths if path.endswith(".py")]
    names = " ".join(name for name in modules if not name.endswith(("__init__", "/main")))
    main = LOAD_EVERYTHING % names.replace("/", ".")
    with Pico(make_filesystem(board_files() | {"main.py": main.encode()})) as pico:
        pico.run(14_000)
        assert "n_pool=6," in pico.serial()


def crowded_with(free):
    boot = {"boot.py": SAME_CODES["boot.py"] + BALLAST % free, "wiring.json": b"{}"}
    return booted(on_flash(crowded()) | boot)


def test_with_170_kb_free_a_crowded_board_visits_the_scoring_games_screens_twice():
    with crowded_with(170_000) as pico:
        player = PicoPlayer(pico)
        player.wait(3000)
        for mode in ("LOOP", "FEAST"):
            visit_every_screen(player, mode)
            player.choose("MENU", "SETTINGS", "BUZZER PIN", "GP19", "SET UP BUTTONS")
            player.wait(1000)
            for button in BUTTONS:
                pico.press(button, 150)
                player.wait(400)
            player.wait(2000)
            assert player.sees("SAVED GAMES 20"), player.words() + pico.serial()
        assert pico.serial() == ""


@pytest.mark.parametrize(
    "free", [170_000, 196_000, 227_000], ids=["least", "a Pico W", "under a Pico"]
)
def test_a_crowded_board_plays_stages_duels_and_races_and_draws_a_maze_too(free):
    with crowded_with(free) as pico:
        player = PicoPlayer(pico)
        player.wait(3000)
        visit_every_screen(player, "LOOP")
        visit_the_other_games(player)
        visit_the_editor(player)
        player.choose("PLAY")
        player.tap("a")
        assert pico.serial() == ""


@pytest.mark.parametrize("mode", ["classic", "marathon", "adventure", "duel"])
@pytest.mark.parametrize("free", [170_000, 227_000])
def test_a_game_can_be_started_before_anything_is_loaded_ahead(mode, free):
    files = board_files() | stored(mode=mode) | {"boot.py": BALLAST % free}
    with Pico(make_filesystem(files)) as pico:
        for press in range(3):
            pico.press("a", in_ms=500 + 150 * press)
        pico.press("b", in_ms=3300)
        pico.run(5000)
        assert pico.serial() == "" and not PicoPlayer(pico).sees("OTHER GAMES")


@pytest.mark.parametrize(
    ("free", "steps"), [(196_000, 24_000), (196_000, MAX_MOVES), (227_000, MAX_MOVES)]
)
def test_a_long_ghost_can_be_raced_in_the_largest_arena(free, steps):
    store = MemoryStore()
    game = Game(Setup(mode_named("marathon"), 1), Tape())
    game.play(RIGHT)
    game.steps, game.score = steps, 10  # its later moves are all UP, which soon ends it
    keeper = ScoreKeeper(Files(store, print), game, 1, None)
    keeper.end("ABC")
    keeper.keep_replay()
    files = on_flash(store.files) | stored(mode="marathon") | {"boot.py": BALLAST % free}
    with booted(files) as pico:
        player = PicoPlayer(pico)
        player.wait(2000)
        player.choose("MENU", "SCORES")
        player.tap("a", "a")
        player.choose("RACE THE GHOST")
        player.tap("a")
        player.wait(400)
        player.pause()
        player.choose("SAVE, EXIT", "CONTINUE")
        assert player.sees("B PAUSE"), player.words() + pico.serial()


@pytest.mark.parametrize("free", [95_000, 110_000, 120_000])
def test_a_heap_that_runs_out_still_shows_the_crash_screen(free):
    with crowded_with(free) as pico:
        pico.run(1500)
        assert PicoPlayer(pico).sees("MEMORYERROR"), pico.serial()
