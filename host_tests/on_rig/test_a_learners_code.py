"""Ordinary Python that the game does not use must survive the pack and the short names."""

import pytest

from pico_snake import UserError
from pico_snake.pico import bytecode
from rig import Pico, make_filesystem

ADDED = {
    "shop.py": "import snake.wallet\ndef price(): return 1",
    "wallet.py": "import snake.shop\ndef coins(): return snake.shop.price() + 1",
    "bare/stars.py": "from snake.shop import *\nprint(price(), snake.wallet.coins())",
    "kit/__init__.py": "from snake.kit import part\nfrom snake.kit.part import Widget",
    "kit/part.py": "print('once')\nclass Widget: pass",
}
MAIN = b"""
import micropython, snake
def descend():
    if micropython.stack_use() < 5000:
        return descend()
    import snake.bare.stars, snake.kit.part, snake.screens.stage_map
    print(snake.screens.stage_map.StageMap.__module__)
descend()
"""


def files_with(added, tmp_path, monkeypatch):
    sources = bytecode.board_sources()
    for number, (name, text) in enumerate(added.items()):
        sources[f"lib/snake/{name}"] = tmp_path / f"{number}.py"
        sources[f"lib/snake/{name}"].write_text(text)
    monkeypatch.setattr(bytecode, "board_sources", lambda: sources)
    return bytecode.game_files()


def test_circles_stars_new_packages_and_long_chains_load_on_a_deep_stack(tmp_path, monkeypatch):
    files = files_with(ADDED, tmp_path, monkeypatch) | {"main.py": MAIN}
    with Pico(make_filesystem(files)) as pico:
        pico.run(3000)
        assert pico.serial().startswith("1 2\r\nonce\r\nsnake.screens.stage_map")


def test_a_relative_import_is_refused_with_its_place(tmp_path, monkeypatch):
    with pytest.raises(UserError, match=r"lib/snake/mine\.py has a relative import at line 2"):
        files_with({"mine.py": "\nfrom .core import UP"}, tmp_path, monkeypatch)
