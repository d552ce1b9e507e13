from pathlib import Path

import pytest

from host_tests.core.saving import saved_and_restored
from host_tests.player import setup_of
from pico_snake.pc.match import play_round
from pico_snake.pc.match_bot import Bot, BotFile
from rig.boards import recorded
from snake.core.game import RUNNING
from snake.core.setup import Maze
from snake.games.duel.rival import Rival
from snake.games.duel.rules import RIVALS, Duel, DuelSetup

BOTS = Path(__file__).parents[1] / "bots"


def new_duel(code=1, maze="box"):
    maze = setup_of(maze=maze).maze if isinstance(maze, str) else maze
    return Duel(DuelSetup(code, 4, maze, "hard"))


def rounds(strength, against, count, maze="box"):
    """The rival has the second snake."""
    file = None if against in RIVALS else BotFile(str(BOTS / f"{against}.py"))
    for code in range(1, count + 1):
        duel = new_duel(code, maze)
        first = Bot(duel, file, 0) if file else Rival(duel, against, 0)
        play_round(duel, [first, Rival(duel, strength)])
        yield duel


def wins(*arguments):
    return sum(duel.winner == 2 for duel in rounds(*arguments))


def test_hard_beats_both_reference_bots():
    assert wins("hard", "greedy", 25) >= 0.85 * 25
    assert wins("hard", "careful", 15) >= 0.55 * 15


def test_easy_mostly_loses_to_the_greedy_bot_but_eats_and_seldom_crashes():
    played = list(rounds("easy", "greedy", 50))
    assert sum(duel.winner == 2 for duel in played) <= 0.35 * 50
    assert sum(duel.rival.blocked for duel in played) <= 0.25 * 50
    assert sum(duel.rival.length - 3 for duel in played) >= 2 * 50


@pytest.mark.parametrize("maze", ["open", "gates", "pillars", "rails"])
def test_the_strengths_keep_their_order_in_every_maze(maze):
    assert wins("hard", "normal", 6, maze) >= 4
    assert wins("normal", "easy", 6, maze) >= 4


def test_it_finds_its_way_round_a_players_walls():
    rows = [b"#" * 30] + [b"#.........##########.........#"] * 9 + [b"#" + b"." * 28 + b"#"] * 2
    played = list(rounds("hard", "easy", 10, Maze("own", b"".join(rows) + b"#" * 30)))
    assert sum(duel.winner == 2 for duel in played) >= 7
    assert max(duel.steps for duel in played) < 1000
    assert max(duel.rival.length for duel in played) == 18


@pytest.mark.parametrize("strength", RIVALS)
def test_a_move_follows_from_what_the_player_sees_however_the_thinking_is_sliced(strength):
    duel = recorded(new_duel(7, "pillars"))
    first, rival = Rival(duel, "easy", 0), Rival(duel, strength)
    while duel.state == RUNNING:
        restored = saved_and_restored(duel)
        del restored.food._random, restored.snake.move, restored.snake.target, restored.snake.eats
        for _ in range(duel.steps % 9):
            rival.think()
        duel.snake.move = first.choose()
        duel.rival.move = rival.choose()
        assert duel.rival.move == Rival(restored, strength).choose()
        assert duel.rival.allows(duel.rival.move)
        assert not rival.think()
        duel.step()
    assert duel.steps > 60
    assert not rival.think()


def test_thinking_comes_in_slices_and_a_stale_thought_is_not_used():
    duel = new_duel()
    rival = Rival(duel, "hard")
    duel.step()
    assert rival.think()
    duel.rival.move = (rival.choose() + 1) % 2
    for _ in range(6):  # up to an edge, each step with its thinking unfinished
        rival.think()
        duel.step()
    assert rival.choose() == Rival(duel, "hard").choose() != duel.rival.heading


def test_in_the_open_it_dodges_a_head_unless_it_is_longer():
    met = 0
    for code in range(1, 25):
        duel = new_duel(code, "open")
        first, rival = Rival(duel, "hard", 0), Rival(duel, "hard")
        while duel.state == RUNNING:
            ways = [way for way in range(4) if not duel.rival.would_hit(way)]
            theirs = {duel.arena.neighbour(duel.snake.head, way) for way in range(4)}
            risky = [way for way in ways if duel.arena.neighbour(duel.rival.head, way) in theirs]
            duel.snake.move, duel.rival.move = first.choose(), rival.choose()
            if len(ways) == 3 and risky and duel.rival.length <= duel.snake.length:
                met += 1
                assert duel.rival.move not in risky
            duel.step()
    assert met > 3
