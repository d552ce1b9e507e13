"""`pico-snake bench`, on the board that has the least heap, and short names."""

import json

from host_tests.on_rig.commands import run
from rig import Pico, make_filesystem
from rig.game import BALLAST, board_files
from snake.games.modes import MODES

NOISY = b"""import machine, os
allocates = machine.Timer(period=20, callback=lambda _: print([1.5]))
os.chdir("/card")
"""


def test_bench_measures_the_board_and_play_allocates_nothing_whatever_boot_py_does(pico_w):
    theirs = {"boot.py": BALLAST["boot.py"] + NOISY, "card/json.py": b"1 // 0"}
    with Pico(make_filesystem(board_files(pico_w) | theirs, pico_w), model=pico_w) as pico:
        pico.run(200)
        printed = run(pico, "bench", "--json", "--steps", 10)
        assert pico.flash_writes == 0
    figures = {each["name"]: each["game"] for each in json.loads(printed)["figures"]}
    allocated = [figures.pop(name) for name in list(figures) if name.startswith("Allocated")]
    assert allocated == [0] * len(MODES)
    assert min(figures.values()) > 0 and "One step of the rules at length 389" in figures
