"""The list of levels."""

from snake.shell.choice import Choice

_PACES = ("crawl", "stroll", "easy", "steady", "brisk", "quick", "fast", "racing", "a blur")


class Levels(Choice):
    setting = "level"

    def choices(self) -> "list[tuple[object, str]]":
        return [(level, f"{self.setting} {level}\t{pace}") for level, pace in enumerate(_PACES, 1)]


class Speeds(Levels):
    setting = "speed"
