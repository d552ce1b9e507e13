import json
from pathlib import Path

import pytest

from host_tests.player import setup_of
from pico_snake.games import MAZES
from pico_snake.pc.replay import LETTERS, describe
from snake.core.game import OVER, RUNNING, WON
from snake.core.setup import Maze
from snake.games.duel.rules import Duel, DuelSetup, suits_a_duel

EXAMPLES = json.loads(Path(__file__).with_name("duel_examples.json").read_text())


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["name"])
def test_worked_examples(example):
    duel = Duel(DuelSetup(example["code"], 4, setup_of(maze=example["maze"]).maze, "easy", (1, 2)))
    for letters in zip(*example["moves"]):
        assert duel.state == RUNNING
        duel.snake.move, duel.rival.move = map(LETTERS.index, letters)
        duel.step()
    winner = example["winner"]
    assert (duel.state, duel.winner) == (WON if winner == 1 else OVER, winner)
    assert duel.wins() == [(1, 2), (2, 2), (1, 3)][winner]
    bodies = [[[cell % 30, cell // 30] for cell in snake.body()] for snake in duel.snakes]
    food = [[each["x"], each["y"]] for each in describe(duel)["food"]] or [None]
    assert (bodies, food) == (example["snakes"], [example["food"]])


def test_a_maze_suits_a_duel_if_both_snakes_have_floor_and_it_has_no_portals():
    def with_at(column, mark):
        return Maze("own", (b"." * (6 * 30 + column) + mark).ljust(390, b"."))

    assert [maze.name for maze in MAZES if not suits_a_duel(maze)] == ["comb", "vault"]
    assert [x for x in range(30) if not suits_a_duel(with_at(x, b"#"))] == [23, 24, 25, 26, 27]
    assert not suits_a_duel(with_at(10, b"1..1"))
