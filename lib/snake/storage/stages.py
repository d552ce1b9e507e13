"""The adventure's stages, which are text files beside the code."""

from snake import FOLDER
from snake.core.stage_file import STAGES, StageSetup


def path_of(number: int) -> str:
    return f"{FOLDER}stages/{number:02d}.txt"


def load(number: int) -> StageSetup:
    if not 1 <= number <= STAGES:
        raise ValueError
    with open(path_of(number), "rb") as file:
        return StageSetup(number, file.read().decode())
