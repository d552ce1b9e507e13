"""A learner's own modules run on a board as they were written."""

from pico_snake.pico import bytecode
from rig import Pico, make_filesystem

ADDED = {
    "__init__.py": "",
    "shop/__init__.py": "from .till import pay",
    "shop/till.py": '"""A till."""\n\ndef pay(price):\n    return pirce\n',
}


def test_a_traceback_names_the_true_file_line_function_and_name(tmp_path, monkeypatch):
    sources = {}
    for number, (name, text) in enumerate(ADDED.items()):
        sources[f"lib/snake/{name}"] = tmp_path / f"{number}.py"
        sources[f"lib/snake/{name}"].write_text(text, "utf-8-sig")  # as Notepad saves it
    monkeypatch.setattr(bytecode, "board_sources", lambda: sources)
    files = bytecode.game_files() | {"main.py": b"import snake.shop\nsnake.shop.pay(1)"}
    with Pico(make_filesystem(files)) as pico:
        pico.run(500)
        said = pico.serial()
    assert 'File "snake/shop/till.py", line 4, in pay' in said
    assert "name 'pirce' isn't defined" in said
