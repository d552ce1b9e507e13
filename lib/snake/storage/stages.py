"""The adventure's stages, which are text files beside the code."""

import snake
from snake.core.stage_file import StageSetup

_FOLDER = snake.__file__[: snake.__file__.rfind("__init__")] + "stages/"


def path_of(number: int) -> str:
    return f"{_FOLDER}{number:02d}.txt"


def load(number: int) -> StageSetup:
    with open(path_of(number), "rb") as file:
        return StageSetup(number, file.read().decode())
