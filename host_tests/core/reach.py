"""Proves that a stage is fair, for every set of keys and every height of its walls.

The snake's ground is the largest piece of floor around its start that no single cell cuts in two.
Any two cells of such a piece lie on one loop (Whitney's theorem), so each cell lies on a loop at
least as long as the piece is wide. If that is longer than the snake can be, the snake can run
through the cell and on to any other. The exit counts as shut, and the rival as absent.
"""

import networkx as nx

from host_tests.core.stage_model import NEAR, WAYS, StageModel, distance


def faults(text):
    """Yield what is unfair, in words."""
    stage = StageModel(text)
    keys = {mark: cells[0] for mark in "abc" if (cells := stage.marked(mark))}
    holdable = [frozenset()]
    for held in holdable:
        for ground in _grounds(stage, held):
            if isinstance(ground, str):
                yield ground
                continue
            floor, safe = ground
            reached = nx.node_connected_component(floor, stage.snake[0])
            left = {mark for mark in keys if mark not in held}
            for cell in stage.marked("." if left else ".:"):
                if cell not in safe:
                    yield f"food at {cell} cannot be {'left' if cell in reached else 'reached'}"
            for mark in left:
                if keys[mark] in reached - safe:
                    yield f"key {mark} cannot be left"
                elif keys[mark] in safe and held | {mark} not in holdable:
                    holdable.append(held | {mark})
            if left and not any(keys[mark] in safe for mark in left):
                yield "no key can be reached"
            if not left and not any(stage.beside(stage.exit, way) in reached for way in WAYS):
                yield "the exit cannot be reached"


def _grounds(stage, held):
    """Yield the floor and its safe part after each wall has grown, and any fault on the way."""
    shut = stage.walls | {stage.exit} | set(stage.portals)
    shut |= {cell for mark in "abc" if mark not in held for cell in stage.marked(mark.upper())}
    cells = stage.marks.keys() - shut
    floor = nx.Graph()
    floor.add_nodes_from(cells)
    floor.add_edges_from(
        (cell, other)
        for cell in cells
        for way in WAYS
        if (other := stage.beside(cell, way)) in cells
    )
    safe = set()
    for wall in [None, *stage.sprouts[: stage.foods * stage.grows]]:
        floor.remove_nodes_from([wall])
        pieces = [piece for piece in nx.biconnected_components(floor) if stage.snake[0] in piece]
        before, safe = safe, max(pieces, key=len, default={stage.snake[0]})
        # A wall never grows near the head, so the head cannot be in a nook that it makes there.
        if any(distance(cell, wall) > NEAR for cell in before - safe):
            yield f"the wall at {wall} can shut the snake in"
        if _width(floor, min(safe), safe) <= 3 + stage.foods:
            yield "the snake can outgrow its ground"
        yield floor, safe


def _width(floor, cell, piece):
    """The distance between two far cells. A shortest way never leaves such a piece."""
    for _ in range(2):
        steps = nx.single_source_shortest_path_length(floor, cell)
        cell = max(piece, key=steps.get)
    return steps[cell]
