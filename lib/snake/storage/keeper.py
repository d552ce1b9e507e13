"""What is stored of one game: its save while it lasts, and its ghost if it was the best."""

from micropython import const

from snake.core import MAX_MOVES
from snake.core.game import Game
from snake.core.tape import Tape
from snake.storage import replay, saves
from snake.storage.files import Files

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.storage.files import Fill

MOVED_ON = "THAT GAME HAS MOVED ON"  # in another window


def load(files: Files, save: saves.Save, tape: Tape) -> "Game | None":
    if not saves.exists(files, save):
        files.report(MOVED_ON)
    from snake.core.snapshot import restore  # a small heap can do without it in play

    def parse(fields: "Any", fill: "Fill") -> Game:
        save.racing = bool(fields.get("racing"))
        return restore(replay.stored_setup(fields), fields, fill, tape)

    return files.read(saves.KIND, save.path(), parse)


class Keeper:
    racing = False

    def __init__(self, files: Files, game: Game, seed: int, save: "saves.Save | None") -> None:
        """`seed` is a random number, from which a game that has no save yet takes its id."""
        self._files = files
        self._game = game
        self._seed = seed
        self.saved = save
        self._id = save.game_id if save else 0
        self._saved_state = self._state() if save else None
        self.place = self.record = 0  # its rank and its score there, once it is in a table
        self.owed = 0  # a score that earned a row, which could not be stored

    def save(self) -> bool:
        """A game that has not moved is not written: another window may have played it on."""
        if self.is_saved():
            return True
        save, outdated = self._next_save()
        from snake.core.snapshot import take

        fields, buffers = take(self._game)
        fields["racing"] = self.racing
        if not self._files.write(saves.KIND, save.path(), fields, *buffers):
            return False
        for other in outdated:  # only now, so that a power cut leaves at least one
            if other.name != save.name:
                self._files.remove(other.path())
        self.saved, self._saved_state = save, self._state()
        return True

    def is_saved(self) -> bool:
        """Return whether it has been stored as it now stands."""
        return self._saved_state == self._state()

    def make_sure_of_save(self) -> bool:
        """The player is leaving, and another window may have taken the save away."""
        if self.saved and self.is_saved() and not saves.exists(self._files, self.saved):
            if self.saved.score or self._id in Keeper._ids_in_use(self):
                self._files.report(MOVED_ON)
            else:  # it was replaced only for having no points
                self.expect_another_way()
        return self.save()

    def expect_another_way(self) -> None:
        """It may be at the step and the cell of its save and yet differ, as after a rewind."""
        self._saved_state = None

    def end(self, initials: str) -> None:
        """Drop the save, but only once the score and the ghost have been stored."""
        self._enter_score(initials)
        if self.saved and not self.owed:
            self.keep_ghost()
            self.drop_save()

    def drop_save(self) -> None:
        if self.saved:
            self._files.remove(self.saved.path())
        self.saved = self._saved_state = None

    def keep_replay(self) -> None:
        """Store what can be watched of a game that has ended."""

    def keep_ghost(self) -> None:
        """It comes after the record, and without it the older ghost stays with its own row."""
        game = self._game
        if self.place == 1 and not game.rewound and game.steps <= MAX_MOVES:
            replay.store(self._files, game, self._game_id(), replay.ghost_name(game.setup))

    def _next_save(self) -> tuple[saves.Save, list[saves.Save]]:
        """Return it, and those that it replaces: its own last, and any with no score."""
        game, game_id = self._game, self._game_id()
        others = saves.newest_first(self._files)
        own_name = self.saved.name if self.saved else ""
        order = others[0].order + (others[0].name != own_name) if others else 1
        word, number = game.caption()
        outdated = [other for other in others if other.name == own_name or not other.score]
        return saves.named(order, game_id, game.steps, number, word), outdated

    def _enter_score(self, initials: str) -> None:
        """Store the result, and set `place`, `record` and `owed`. A duel has none."""

    def _ids_in_use(self) -> list[int]:
        return [save.game_id for save in saves.newest_first(self._files)]

    def _state(self) -> tuple[int, ...]:
        game = self._game
        return game.steps, game.score, game.snake.head, game.snake.tail, game.rewound

    def _game_id(self) -> int:
        """One game can be open in two windows. Its id keeps it to one row of its table."""
        if not self._id:
            taken = self._ids_in_use()
            self._id = self._seed // 2 + 1
            while self._id in taken:
                self._id += 1
        return self._id
