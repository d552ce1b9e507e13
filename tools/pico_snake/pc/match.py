"""`pico-snake match`: rounds of a duel between two bots or rivals."""

import json
import sys
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path

from tqdm import tqdm

from pico_snake import UserError
from pico_snake.pc.gif import write_gif
from pico_snake.pc.match_bot import Bot, BotFile
from snake.core.game import RUNNING
from snake.core.setup import BOX, DEFAULT_LEVEL
from snake.games.duel.rival import Rival
from snake.games.duel.rules import RIVALS, Duel, DuelSetup
from snake.play.pilots import Pilot

_MOST_GAMES = 10_000


def match(first: str, second: str, games: int, as_json: bool, gif: Path | None) -> None:
    if not 1 <= games <= _MOST_GAMES:
        raise UserError(f"--games is {games}; give 1 to {_MOST_GAMES}")
    with redirect_stdout(sys.stderr):  # for what a bot prints
        winners = _count_winners([_side(first), _side(second)], games, gif)
    won, lost, drawn = winners[1], winners[2], winners[0]
    if as_json:
        print(json.dumps({"won": won, "lost": lost, "drawn": drawn}))
    else:
        print(
            f"{first} won {won} ({won / games:.0%}), lost {lost} and drew {drawn} against {second}"
        )


def play_round(duel: Duel, pilots: list[Pilot]) -> list[list[int]]:
    """Return each pilot's moves."""
    moves: list[list[int]] = [[] for _ in pilots]
    while duel.state == RUNNING:
        for pilot, made in zip(pilots, moves):
            pilot.snake.move = pilot.choose()
            made.append(pilot.snake.move)
        duel.step()
    return moves


def _side(name: str) -> str | BotFile:
    return name.lower() if name.lower() in RIVALS else BotFile(name)


def _count_winners(sides: list[str | BotFile], games: int, gif: Path | None) -> Counter[int]:
    winners: Counter[int] = Counter()
    rival = sides[1] if isinstance(sides[1], str) else "bot"
    with tqdm(range(1, games + 1), unit="round", desc="Playing", delay=0.5, leave=False) as codes:
        for code in codes:
            duel = Duel(DuelSetup(code, DEFAULT_LEVEL, BOX, rival))
            pilots: list[Pilot] = [
                Rival(duel, side, snake) if isinstance(side, str) else Bot(duel, side, snake)
                for snake, side in enumerate(sides)
            ]
            moves = play_round(duel, pilots)
            winners[duel.winner] += 1
            if gif and code == 1:
                write_gif(gif, Duel(duel.setup), *moves)
    return winners
