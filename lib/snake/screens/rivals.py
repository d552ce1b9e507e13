"""Whom to duel. Choosing one makes the first round ready."""

from snake.core.duel import RIVALS, DuelSetup, suits_a_duel
from snake.core.mazes import BOX
from snake.screens import flow
from snake.shell.choice import Choice
from snake.storage.mazes import chosen_setup

_WORDS = ("a dreamer", "a fair fight", "ruthless")


class Rivals(Choice):
    setting = "rival"

    def choices(self) -> "list[tuple[object, str]]":
        return [(rival, f"{rival}\t{words}") for rival, words in zip(RIVALS, _WORDS)]

    def draw(self) -> None:
        super().draw()
        self.canvas.text_centred(41, "EAT 15, OR OUTLAST IT")
        self.canvas.text_centred(48, "FIRST TO 3 ROUNDS")

    def choose(self, value: object) -> None:
        shell = self.shell
        shell.change(self.setting, value)
        chosen = chosen_setup(shell.files, shell.settings, shell.fresh_code())
        maze = chosen.maze
        if not suits_a_duel(maze):  # its file has been redrawn since it was chosen
            shell.notices.add("NOT A MAZE FOR DUELS")
            maze = BOX
        flow.play(self.stack, DuelSetup(chosen.code, chosen.level, maze, str(value)))
