"""What is stored of one game while it lasts: its save. docs/formats.md gives the layout.

A save is the state itself, not the moves, so going on takes no longer after a long game.
"""

from micropython import const

from snake.core import MAX_MOVES
from snake.core.food import RECORD_SIZE
from snake.core.game import Game
from snake.storage import saves
from snake.storage.files import Files
from snake.storage.saves import Save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.storage.files import Buffer

MOVED_ON = "THAT GAME HAS MOVED ON"  # in another window


class Keeper:
    """The one who saves a game. Each game's own kind stores its result too."""

    racing = False  # its ghost is to join it again when it is continued

    def __init__(self, files: Files, game: Game, seed: int) -> None:
        """`seed` is a random number, from which a game that has no save yet takes its id."""
        self.files = files
        self.game: Any = game
        self.saved: Save | None = None
        self.result_is_stored = True
        self._seed = seed
        self._id = 0
        self._saved_state: tuple[int, ...] | None = None

    # What a game can change.

    def known_as(self) -> tuple[str, int]:
        """Return the word and the number by which a list of saves knows the game."""
        return self.game.mode.name, self.game.score

    def store_result(self) -> bool:
        """Store whatever the game has earned. Return False if there was no room for it."""
        return True

    def ghost_name(self) -> str:
        """Return the name under which the best game of this kind is kept."""
        return saves.GHOSTS + str(self.game.mode.name)

    def is_the_best(self) -> bool:
        """Return whether the stored result has made this game the ghost."""
        return False

    def keep_replay(self) -> None:
        """Store what can be watched of a game that has ended."""

    def ids_in_use(self) -> list[int]:
        return [save.game_id for save in saves.newest_first(self.files)]

    # What all games share.

    def go_on_from(self, save: Save, racing: bool) -> None:
        """Note that the game has just been loaded from this save."""
        self.racing = racing
        self.saved, self._id, self._saved_state = save, save.game_id, self._state()

    def save(self) -> bool:
        """Return whether it is saved. One that has not moved may have gone on in another window."""
        if self._saved_state == self._state():
            return True
        save, outdated = self._next_save()
        fields, buffers = _snapshot(self.game)
        fields["racing"] = self.racing
        if not self.files.write(saves.SAVE_KIND, save.path(), fields, *buffers):
            return False
        for other in outdated:  # only now, so that a power cut leaves at least one
            if other.name != save.name:
                self.files.remove(other.path())
        self.saved, self._saved_state = save, self._state()
        return True

    def save_to_leave(self) -> bool:
        """Do the same for a player who is leaving. Another window may have taken the save away."""
        saved = self.saved
        if saved and self._saved_state == self._state() and not saves.exists(self.files, saved):
            if saved.number or self._id in Keeper.ids_in_use(self):
                self.files.report(MOVED_ON)
            else:  # it was replaced only for having no points
                self.mark_changed()
        return self.save()

    def mark_changed(self) -> None:
        """Note that it may be at the step and the cell of its save, and yet differ."""
        self._saved_state = None

    def end(self) -> None:
        """Store the result and the ghost, and only then drop the save."""
        self.result_is_stored = self.store_result()
        if self.saved and self.result_is_stored:
            self.keep_ghost()
            self.drop_save()

    def drop_save(self) -> None:
        if self.saved:
            self.files.remove(self.saved.path())
        self.saved = self._saved_state = None

    def keep_ghost(self) -> None:
        """This comes after the record. Without it the older ghost stays, with its own record."""
        if self.is_the_best() and self.game.steps <= MAX_MOVES:
            saves.store_recording(self.files, self.ghost_name(), self.game, self.game_id())

    def game_id(self) -> int:
        """Return what tells this game from others, even if it is open in two windows."""
        if not self._id:
            taken = self.ids_in_use()
            self._id = self._seed // 2 + 1
            while self._id in taken:
                self._id += 1
        return self._id

    def _next_save(self) -> tuple[Save, list[Save]]:
        """Return it, and those that it replaces: its own last, and any with no points."""
        others = saves.newest_first(self.files)
        own_name = self.saved.name if self.saved else ""
        order = others[0].order if others else 0
        if not others or others[0].name != own_name:
            order += 1
        word, number = self.known_as()
        outdated = [other for other in others if other.name == own_name or not other.number]
        return Save(f"{order}-{self.game_id()}-{self.game.steps}-{number}-{word}"), outdated

    def _state(self) -> tuple[int, ...]:
        game = self.game
        return game.steps, game.score, game.snake.head, game.snake.tail, game.rewound


def _snapshot(game: Game) -> "tuple[dict[str, Any], tuple[Buffer, ...]]":
    """Return a game as plain values and bytes. The buffers are its own: store them at once."""
    fields = game.setup.fields()
    fields["depth"] = game.history.depth
    fields["snakes"] = [(each.head, each.tail, each.heading, each.length) for each in game.snakes]
    fields["counts"] = (game.steps, game.score, game.eaten, game.period, game.rewound)
    food = bytearray(RECORD_SIZE)
    game.food.pack(food, 0)
    return fields, buffers_of(game, food)


def buffers_of(game: Game, food: bytearray) -> "tuple[Buffer, ...]":
    """Return the parts of a save, in order. `food` stands for the record of the food."""
    return (food, game.arena.cells) + game.history.rings + game.tape.contents(game.steps)
