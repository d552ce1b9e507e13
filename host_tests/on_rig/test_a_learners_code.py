"""A learner's own modules run on a board as they were written, with short names too."""

import pytest

from pico_snake.pico import bytecode, short_names
from pico_snake.pico.models import MODELS
from rig import Pico, make_filesystem

SHOP = {
    "shop/__init__.py": "from .till import pay",
    "shop/till.py": '"""A till."""\n\ndef pay(price):\n    return add_up(price)\n\n'
    "def add_up(price):\n    return pirce\n",
}
UNUSUAL = {
    "shop.py": "import snake.wallet\ndef price(): return 1",
    "wallet.py": "import snake.shop\ndef coins(): return snake.shop.price() + 1",
    "bare/stars.py": "from snake.shop import *\nprint(price(), snake.wallet.coins())",
    "kit/__init__.py": "from snake.kit import part\nfrom .part import Widget\nWidget()",
    "kit/part.py": "from .tools import spanner as tool\nprint(tool())\nclass Widget: pass",
    "kit/tools.py": "def spanner(): return 'once'",
}


@pytest.fixture
def printed_by(tmp_path, monkeypatch):
    """Build these modules as `flash` would for a model, and run them."""

    def run(modules, main, model):
        texts = {f"lib/snake/{name}": text for name, text in modules.items()}
        sources = {}
        for number, (name, text) in enumerate(
            (texts | {"lib/snake/__init__.py": "", "main.py": main}).items()
        ):
            sources[name] = tmp_path / f"{number}.py"
            sources[name].write_text(text, "utf-8-sig")  # as Notepad saves it
        for module in (bytecode, short_names):
            monkeypatch.setattr(module, "board_sources", lambda: sources)
        files = short_names.for_board(bytecode.game_files(), MODELS[model].machine)
        with Pico(make_filesystem(files, model), model=model) as pico:
            pico.run(1000)
            return pico.serial()

    return run


def test_a_traceback_names_the_true_file_line_function_and_name(printed_by):
    said = printed_by(SHOP, "import snake.shop\nsnake.shop.pay(1)", "pico")
    assert 'File "snake/shop/till.py", line 7, in add_up' in said
    assert "name 'pirce' isn't defined" in said


def test_on_a_pico_w_only_the_functions_name_is_short(printed_by, pico_w):
    said = printed_by(SHOP, "import snake.shop\nsnake.shop.pay(1)", pico_w)
    assert 'File "snake/shop/till.py", line 4, in pay' in said
    assert 'File "snake/shop/till.py", line 7, in _' in said
    assert "name 'pirce' isn't defined" in said


def test_circles_stars_relative_imports_and_new_packages_survive_short_names(printed_by, pico_w):
    said = printed_by(UNUSUAL, "import snake.bare.stars, snake.kit.part\nprint('end')", pico_w)
    assert said.startswith("1 2\r\nonce\r\nend")
