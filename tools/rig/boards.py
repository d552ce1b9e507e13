"""The data of a board that has been played on for years."""

from functools import cache

from pico_snake.pc.headless import MemoryStore
from pico_snake.pc.solver import solve
from snake.core import DOWN, MAX_CODE, RIGHT
from snake.core.adventure import Adventure
from snake.core.duel import Duel, DuelSetup
from snake.core.game import RUNNING, Game
from snake.core.maze_file import parse_maze
from snake.core.mazes import MAZES
from snake.core.modes import MODES, mode_named
from snake.core.setup import Setup
from snake.core.stage_file import STAGES
from snake.core.tape import Tape
from snake.pilots.autopilot import choose_move
from snake.pilots.rival import Rival
from snake.storage import progress, replay, saves, scores, settings, stages
from snake.storage.files import Files
from snake.storage.keeper import Keeper
from snake.storage.score_keeper import ScoreKeeper


@cache
def crowded(mazes: int = 50, games: int = saves.LIMIT, length: int = 380) -> dict[str, bytes]:
    """Every table is full of the widest values, and the newest save has a snake of `length`."""
    store = MemoryStore()
    files = Files(store, print)
    drawings = {f"{'w' * 30}{number}.txt": _drawing(number) for number in range(mazes)}
    store.files |= {f"mazes/{name}": text for name, text in drawings.items()}
    every_maze = [*MAZES, *(parse_maze(name, text) for name, text in drawings.items())]
    for setup in (Setup(mode, MAX_CODE, 9, maze) for mode in MODES for maze in every_maze):
        table = scores.table_for(files, setup)
        table.rows = [(score, "WWW", MAX_CODE, 9, score) for score in (88888, 8888, 888, 88, 8)]
        scores.store(files, scores.key_of(setup), table)
    for number in range(1, games):
        game = Game(Setup(MODES[number % len(MODES)], number))
        game.score = 88888
        if number == len(MODES) + 1:
            game = _one_step_from_home()
        Keeper(files, game, number, None).save()
    game = Game(Setup(mode_named("classic"), 7), Tape())
    while game.snake.length < length:
        game.play(choose_move(game))
    Keeper(files, game, games, None).save()
    replay.store(files, game, 88888, replay.ghost_name(game.setup))
    progress.store(files, dict.fromkeys(range(1, STAGES), (8888, 3)))
    replay.store(files, game, games)
    if drawings:
        settings.change(files, "maze", every_maze[-1].name)
    return store.files


@cache
def solution(stage: int) -> list[int]:
    return solve(stages.load(stage))


def expert_moves(setup: DuelSetup) -> list[int]:
    """Return the moves that `hard` makes in the player's place, to the end of the round."""
    game, moves = Duel(setup), []
    pilots = (Rival(game, "hard", 0), Rival(game, setup.rival))
    while game.state == RUNNING:
        for pilot in pilots:
            pilot.snake.move = pilot.choose()
        moves.append(game.snake.move)
        game.step()
    return moves


@cache
def nearly_home() -> dict[str, bytes]:
    """Every stage but the last is cleared, and its save is one step from the exit."""
    store = MemoryStore()
    files = Files(store, print)
    progress.store(files, dict.fromkeys(range(1, STAGES), (88, 2)))
    Keeper(files, _one_step_from_home(), 1, None).save()
    settings.change(files, "mode", "adventure")
    return store.files


@cache
def long_race(steps: int) -> dict[str, bytes]:
    """A race in Zen is saved at this step, level with a ghost that ends there."""
    store = MemoryStore()
    files = Files(store, print)
    game = Game(Setup(mode_named("zen"), 7), Tape())
    for step in range(steps):
        game.play(DOWN if step % 500 == 499 else RIGHT)
    record, race = ScoreKeeper(files, game, 1, None), Keeper(files, game, 9, None)
    record.end("ABC")
    record.keep_ghost()
    race.racing = True
    race.save()
    return store.files


def _one_step_from_home() -> Game:
    game = Adventure(stages.load(STAGES), Tape())
    for move in solution(STAGES)[:-1]:
        game.play(move)
    return game


def _drawing(number: int) -> bytes:
    rows = ["#" * 30, *["." * 30] * 11, "#" * 30]
    rows[3] = f"{number:08b}".replace("0", "...").replace("1", ".#.").center(30, ".")
    return "\n".join(rows).encode()
