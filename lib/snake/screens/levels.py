"""The list of levels, and that of Zen's speeds."""

from snake.shell.choice import Choice

_PACES = ("crawl", "stroll", "easy", "steady", "brisk", "quick", "fast", "racing", "a blur")
_MOODS = ("dozing", "drifting", "calm", "gentle", "flowing", "breezy", "lively", "rushing", "wild")


class Levels(Choice):
    setting = "level"
    words = _PACES

    def choices(self) -> "list[tuple[object, str]]":
        return [(n, f"{self.setting} {n}\t{word}") for n, word in enumerate(self.words, 1)]


class Speeds(Levels):
    setting = "speed"
    words = _MOODS
