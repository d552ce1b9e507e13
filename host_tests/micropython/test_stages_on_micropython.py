from rig.boards import solution
from snake.core.game import WON
from snake.games.adventure.stage import STAGES


def test_the_solvers_run_wins_every_stage_with_the_heap_locked(micropython):
    runs = [solution(number) for number in range(1, STAGES + 1)]
    results = micropython(f"""
import micropython
from pico_snake.games import new_game
from snake.core.game import Tape
from snake.games.adventure.stage import load_stage

def play(game, moves):
    micropython.heap_lock()
    try:
        for move in moves:
            game.play(move)
    finally:
        micropython.heap_unlock()

for number, moves in enumerate(json.loads("{runs}"), 1):
    game = new_game(load_stage(number))
    game.tape = Tape()
    game.tape.reserve(len(moves))
    play(game, moves)
    print([game.state, game.steps])
""")
    assert results == [[WON, len(moves)] for moves in runs]
