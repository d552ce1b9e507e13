import inspect

from pico_snake.games import MAZES
from snake.games.duel.rival import Rival
from snake.games.duel.rules import RIVALS, Duel, DuelSetup


def play(strength, maze, lock, unlock):
    duel = Duel(DuelSetup(999_999 - maze, 9, MAZES[maze], strength))
    first, second = Rival(duel, "normal", 0), Rival(duel, strength)
    first.choose(), second.choose()
    lock()
    try:
        while not duel.state:
            second.think()
            duel.snake.move = first.choose()
            duel.rival.move = second.choose()
            duel.step()
    finally:
        unlock()
    return [duel.steps, duel.winner, duel.rival.body()]


def test_the_rival_needs_no_heap_and_plays_as_on_the_pc(micropython):
    rounds = [(RIVALS[number % 3], number % 5) for number in range(6)]  # each strength and maze
    expected = [play(*each, int, int) for each in rounds]
    assert sum(steps for steps, _, _ in expected) > 800
    assert expected == micropython(f"""
from micropython import heap_lock, heap_unlock
from pico_snake.games import MAZES
from snake.games.duel.rival import Rival
from snake.games.duel.rules import Duel, DuelSetup
{inspect.getsource(play)}
for strength, maze in {rounds}:
    print(play(strength, maze, heap_lock, heap_unlock))
""")
