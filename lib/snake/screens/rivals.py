"""Whom to duel. Choosing one makes the first round ready."""

from micropython import const

from snake.core.duel import RIVALS, DuelSetup, suits_a_duel
from snake.core.mazes import BOX
from snake.screens import flow
from snake.shell.choice import Choice
from snake.shell.shell import Shell
from snake.storage.mazes import chosen_setup

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry

_WORDS = ("a dreamer", "a fair fight", "ruthless")


def chosen_duel(shell: Shell, rival: str) -> DuelSetup:
    chosen = chosen_setup(shell.files, dict(shell.settings, mode="duel"), shell.fresh_code())
    maze = chosen.maze
    if not suits_a_duel(maze):  # its file has been redrawn since it was chosen
        shell.notices.add("NOT A MAZE FOR DUELS")
        maze = BOX
    return DuelSetup(chosen.code, chosen.level, maze, rival)


class Rivals(Choice):
    setting = "rival"

    def choices(self) -> "list[tuple[object, str]]":
        return [(rival, f"{rival}\t{words}") for rival, words in zip(RIVALS, _WORDS)]

    def list_entries(self) -> "list[Entry]":
        entries = super().list_entries() + self.entries_from_table("rival")
        if self.shell.seats:
            entries.append(("FRIEND\tBESIDE YOU", self._meet_a_friend))
        return entries

    def draw(self) -> None:
        super().draw()
        self.canvas.text_centred(50, "EAT 15 OR OUTLAST, 3 TIMES")

    def choose(self, value: object) -> None:
        self.shell.change(self.setting, value)
        flow.play(self.stack, chosen_duel(self.shell, str(value)))

    def _meet_a_friend(self) -> None:
        from snake.shell.match import FRIEND, Match

        match = Match(self.stack, chosen_duel(self.shell, FRIEND), self.shell.seats)
        self.stack.switch("versus", match)
