"""Imports run one way, and the game itself knows no board."""

import ast

import pytest

from pico_snake.sources import package_sources

# A layer may import itself and those before it.
LAYERS = ("snake.core", "snake.ui", "snake.storage", "snake.screens", "snake.app")
PORTABLE = {"array", "binascii", "json", "struct", "snake"}


def run_time_imports(node):
    if isinstance(node, ast.ImportFrom):
        yield node.module
    elif isinstance(node, ast.Import):
        yield from (alias.name for alias in node.names)
    elif not (isinstance(node, ast.If) and ast.unparse(node.test) == "TYPE_CHECKING"):
        for child in ast.iter_child_nodes(node):
            yield from run_time_imports(child)


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = LAYERS[: LAYERS.index(layer) + 1]
    imported = {
        module
        for name, path in package_sources("snake").items()
        if name.replace("/", ".").startswith(layer)
        for module in run_time_imports(ast.parse(path.read_text("utf-8")))
    }
    assert imported
    assert {module for module in imported - PORTABLE if not module.startswith(allowed)} == set()
