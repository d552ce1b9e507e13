"""Imports run one way, those for types included, and the game itself knows no board."""

import ast
from graphlib import TopologicalSorter

import pytest

from pico_snake.sources import package_sources

# A layer may import itself and those before it.
LAYERS = ("core", "pilots", "ui", "storage", "shell", "screens")
PORTABLE = {"snake", "array", "binascii", "framebuf", "json", "micropython", "struct", "sys"}
FOR_TYPES = {"collections.abc", "typing", "snake.board"}

TREES = {
    name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): ast.parse(
        path.read_bytes()
    )
    for name, path in (package_sources("snake") | package_sources("handheld")).items()
    if name.endswith(".py")
}


def imports(module):
    found = set()
    for node in ast.walk(TREES[module]):
        if isinstance(node, ast.ImportFrom):
            members = (f"{node.module}.{alias.name}" for alias in node.names)
            found |= {member if member in TREES else node.module for member in members}
        elif isinstance(node, ast.Import):
            found |= {alias.name for alias in node.names}
    return found


@pytest.mark.parametrize("layer", LAYERS)
def test_a_layer_imports_only_those_below_it(layer):
    allowed = tuple(f"snake.{name}" for name in LAYERS[: LAYERS.index(layer) + 1])
    imported = set().union(*(imports(name) for name in TREES if name.startswith(allowed[-1])))
    assert imported
    assert {
        name for name in imported - PORTABLE - FOR_TYPES if not name.startswith(allowed)
    } == set()


def test_no_files_import_each_other_in_a_circle():
    order = list(TopologicalSorter({name: imports(name) for name in TREES}).static_order())
    assert order.index("snake.shell.stack") < order.index("snake.screens.title")


def test_a_package_holds_only_a_docstring_and_constants():
    packages = {name.rpartition(".")[0] for name in TREES} - {""}
    kinds = {type(node) for name in packages for node in TREES[name].body}
    assert kinds == {ast.Expr, ast.Assign}
