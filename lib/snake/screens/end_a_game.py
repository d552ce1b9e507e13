"""Ending a saved game without playing it on. Its score is entered."""

from micropython import const

from snake.shell.menu import Menu
from snake.shell.shell import ROOM_FOR_A_GAME
from snake.shell.stack import Stack
from snake.storage import keeper, saves
from snake.storage.score_keeper import ScoreKeeper

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Action, Entry


class EndAGame(Menu):
    wraps = False

    def __init__(self, stack: Stack, heading: str, then: "Action", leave: "Action") -> None:
        super().__init__(stack)
        self.heading = heading
        self._then = then
        self._leave = leave

    def list_entries(self) -> "list[Entry]":
        games = saves.newest_first(self.shell.files)
        entries = [self.entry(save.label(), self._ask, save) for save in games]
        return [self.entry("KEEP THEM ALL", self.leave)] + entries

    def leave(self) -> None:
        self._leave()

    def _ask(self, save: saves.Save) -> None:
        question = f"END {save.caption()}?"
        self.stack.open("question", question, self.entry("YES, END IT", self._end, save))

    def _end(self, save: saves.Save) -> None:
        shell = self.shell
        shell.make_room(ROOM_FOR_A_GAME)
        game = keeper.load(shell.files, save, shell.second_tape())
        if not game:
            self._then()
            return
        kept = (ScoreKeeper if game.mode.ranked else keeper.Keeper)(shell.files, game, 0, save)
        kept.end(shell.initials())
        shell.after_drawing(kept.keep_ghost)
        if kept.owed:
            drop = self.entry("YES, DROP IT", self._drop, kept)
            self.stack.open("question", "NO SPACE FOR ITS SCORE", drop)
        elif kept.place and not shell.settings["initials"]:
            self.stack.replace("initials", kept, self._then)
        else:
            shell.notices.add(f"ENDED: RANK {kept.place}" if kept.place else "ENDED: NO RECORD")
            self._then()

    def _drop(self, kept: keeper.Keeper) -> None:
        kept.drop_save()
        self._then()
