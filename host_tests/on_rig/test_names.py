"""MicroPython keeps each name that it has loaded for good, in pools that grow ever larger."""

import re

from pico_snake.sources import board_sources
from rig import Pico, make_filesystem
from rig.game import board_files

SIX_POOLS = 1260
# All the code does not fit at once, and its names stay when it is dropped.
LOAD_EVERYTHING = """
import gc, micropython, sys
for name in %r.split():
    __import__(name)
    gc.collect()
    if gc.mem_free() < 50_000:
        for name in list(sys.modules):
            sys.modules.pop(name).__dict__.clear()
        gc.collect()
micropython.qstr_info()
"""


def test_all_the_names_on_a_pico_w_fit_six_pools(pico_w):
    """A seventh would need 8 KB in one piece, in the middle of a long sitting."""
    modules = [
        path.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")
        for path in board_sources()
        if path.startswith("lib/") and path.endswith(".py")
    ]
    files = board_files(pico_w) | {"main.py": (LOAD_EVERYTHING % " ".join(modules)).encode()}
    with Pico(make_filesystem(files, pico_w), model=pico_w) as pico:
        printed = ""
        while ">>>" not in printed and pico.now < 60_000:
            pico.run(500)
            printed += pico.serial()
    counted = re.search(r"n_qstr=(\d+)", printed)
    assert counted, printed
    assert int(counted[1]) < SIX_POOLS
