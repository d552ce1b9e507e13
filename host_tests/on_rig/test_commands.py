"""The commands, through the real mpremote."""

import json
import subprocess
import sys
import time
from pathlib import Path

import pytest

from host_tests.on_rig.looking import assert_plays
from host_tests.player import RING, Player
from host_tests.tools.driver_names import NAMES
from host_tests.tools.test_install import board_with
from pico_snake.pico.bytecode import game_files
from pico_snake.pico.install import DATA, MANIFEST, digest, install, installed_driver, manifest_of
from rig import Pico, make_filesystem, read_filesystem
from rig.cache import DRIVER_FILE, find, firmware
from rig.game import board_files, booted

DRIVER = ["--driver", find(DRIVER_FILE)] if find(DRIVER_FILE) else []
LOADED_MS = 3500


def start(*arguments):
    command = [sys.executable, "-m", "pico_snake", *map(str, arguments)]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def run(pico, *arguments, code=0):
    with pico.serve() as port:
        process = start(*arguments, "--port", port)
        printed = process.communicate(timeout=400)[0]
    assert process.returncode == code, printed
    return printed


def nearly_flashed(files):
    """A board that lacks only the game's main.py, since a whole copy over USB is slow."""
    game = {name: data for name, data in board_files().items() if name != "main.py"}
    return make_filesystem(game | {MANIFEST: manifest_of(game)} | files)


def assert_restarts_into_the_game(pico):
    pico.run(LOADED_MS)
    assert_plays(pico)


def mpremote(port, *arguments):
    command = [sys.executable, "-m", "mpremote", "connect", port, *arguments]
    subprocess.run(command, cwd=Path(__file__).parents[2], check=True)


def test_flash_survives_a_pulled_cable_and_keeps_someone_elses_main():
    theirs = {"main.py": b"import time\nwhile True: time.sleep(1)"}
    with Pico(nearly_flashed(theirs)) as pico:
        with pico.serve() as port:
            process = start("flash", "--port", port, *DRIVER)
            while pico.flash_writes < 2 and process.poll() is None:
                time.sleep(0.01)
                pico.tone()
        printed = process.communicate(timeout=60)[0]
        assert printed.endswith("run this again to finish\n")
        assert run(pico, "flash", *DRIVER).count("kept as") == 1
        assert_restarts_into_the_game(pico)
        assert read_filesystem(pico.filesystem())["main_old.py"] == theirs["main.py"]


def test_mip_and_autostart_keep_their_files_and_flash_then_replaces_the_source(tmp_path):
    source = DRIVER[1].read_bytes() if DRIVER else b""
    if b"class SSD1306" not in source:
        pytest.skip("the rig's driver is not the source, ssd1306.py")
    if b"__version__" not in source:
        source += b"\n\n__version__ = '0.1.0'\n"  # as mip's index has it
    short = digest(source)[:8]
    board_with(tmp_path, {f"file/{short[:2]}/{short}": source})
    theirs = {"main.py": b"mine = 1", "lib/ssd1306.mpy": b"another driver"}
    with Pico(make_filesystem(theirs)) as pico:
        with pico.serve() as port:
            mpremote(port, "mip", "install", "--index", tmp_path, "./package.json")
            assert read_filesystem(pico.filesystem()).items() >= theirs.items()
            mpremote(port, "run", "firmware/autostart.py", "+", "reset")
        pico.run(6000)
        assert_plays(pico)
        files = read_filesystem(pico.filesystem())
    # What an offline `flash` does next, on a folder: a second copy over USB takes half a minute.
    board = board_with(tmp_path / "board", files)
    install(board, game_files() | {"lib/handheld/ssd1306.mpy": installed_driver(board)})
    assert sorted(path.name for path in tmp_path.rglob("*.py")) == ["main.py", "main_old.py"]
    assert (board.read("main_old.py"), board.read("lib/ssd1306.mpy")) == tuple(theirs.values())


def test_the_combined_uf2_boots_to_a_game(tmp_path):
    process = start("build", "--uf2", tmp_path / "game.uf2", "--firmware", firmware(), *DRIVER)
    assert process.wait() == 0
    with Pico(uf2=tmp_path / "game.uf2") as pico:
        assert_restarts_into_the_game(pico)


def test_doctor_reports_each_fault_with_its_cure():
    files = {
        "lib/handheld/loop.py": b"",
        "boot.py": b"import sys; sys.modules['binascii'] = sys",
        "wiring.json": b'{"sdl": 1}',
        f"{DATA}/mazes/bad.txt": b"#",
    }
    with booted(files, sda=8, scl=9, chip="sh1106") as pico:
        pico.hold("left")
        printed = run(pico, "doctor", "--watch", 0, code=1)
    for finding in (
        "lib/handheld/loop.py",
        '"sdl"',
        "mazes/bad.txt",
        "ImportError",
        "SH1106 on SDA 8",
        "left (GP4)",
    ):
        assert finding in printed
    assert printed.count("  -> ") == 6


def test_doctor_probes_with_its_own_code_and_writes_nothing():
    broken = {f"lib/handheld/{name}.py": b"1 // 0" for name in ("__init__", "discovery/senser")}
    with booted(broken | {"main.py": b""}) as pico:
        assert "SSD1306 on SDA 14" in run(pico, "doctor", "--watch", 0, code=1)
        assert pico.flash_writes == 0


def test_doctor_carries_on_past_a_broken_driver():
    with booted({"lib/handheld/ssd1306.py": f"def {NAMES}".encode()}) as pico:
        printed = run(pico, "doctor", "--watch", 0, code=1)
    assert "does not load" in printed
    assert "a panel on SDA 14" in printed


def test_bench_measures_the_board_and_play_allocates_nothing_whatever_boot_py_does():
    boot = b"""import machine, os
allocates = machine.Timer(period=20, callback=lambda _: print([1.5]))
os.chdir("/card")
"""
    with booted({"boot.py": boot, "card/json.py": b"1 // 0"}) as pico:
        printed = run(pico, "bench", "--json", "--steps", 10)
        assert pico.flash_writes == 0
    figures = {each["name"]: each["game"] for each in json.loads(printed)["figures"]}
    allocated = [value for name, value in figures.items() if name.startswith("Allocated")]
    assert allocated and not any(allocated)


def test_a_file_in_the_way_of_a_folder_is_not_blamed_on_the_cable():
    with Pico(make_filesystem({DATA: b""})) as pico:
        assert "snake-data should be" in run(pico, "flash", *DRIVER, code=1)


def test_doctor_shows_buttons_live_even_without_the_game():
    with Pico(make_filesystem({})) as pico, pico.serve() as port:
        process = start("doctor", "--port", port, "--watch", 2)
        before = "".join(
            iter(
                process.stdout.readline,
                "Buttons    press each in the next 2 s; one that is silent is loose\n",
            )
        )
        pico.press("b", in_ms=1000)
        assert "GP7 to ground: b" in process.communicate(timeout=60)[0]
    assert "Driver     missing" in before


def test_backup_restore_and_the_last_game_travel_between_boards(tmp_path):
    player = Player({"mazes/ring.txt": RING})
    player.start()
    player.steer(lambda game: 3 if game.steps < 22 else 1, 40)
    player.wait(1000)
    data = {f"{DATA}/{name}": content for name, content in player.store.files.items()} | {
        "wiring.json": b"{}"
    }
    with Pico(make_filesystem(data)) as pico:
        run(pico, "backup", tmp_path / "mine.zip")
    with Pico(make_filesystem({f"{DATA}/mazes/ring.txt": b"theirs"})) as pico:
        run(pico, "restore", tmp_path / "mine.zip")
        last = json.loads(
            run(pico, "replay", "--from-board", "--json", "--gif", tmp_path / "last.gif")
        )
        assert (
            read_filesystem(pico.filesystem()).items()
            >= (data | {f"{DATA}/mazes/ring_old.txt": b"theirs"}).items()
        )
        run(pico, "remove-maze", "ring", "--from-board")
        assert (data.keys() - read_filesystem(pico.filesystem())) == {f"{DATA}/mazes/ring.txt"}
    assert (last["moves"], last["score"]) == ("R" * 22 + "D" * 7, 4)
