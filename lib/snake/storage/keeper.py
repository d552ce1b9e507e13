"""What is stored of one game: its save while it lasts, then its record, replay and ghost."""

from snake.core import MAX_MOVES, snapshot
from snake.core.game import Game
from snake.core.tape import Tape
from snake.storage import replay, saves, scores
from snake.storage.files import Files


def load(files: Files, save: saves.Save, tape: Tape) -> "Game | None":
    if not saves.exists(files, save):
        files.report("THAT GAME HAS MOVED ON")  # in another window
    return files.read(
        saves.KIND, save.path(), lambda fields, fill: snapshot.restore(fields, fill, tape)
    )


class Keeper:
    def __init__(self, files: Files, game: Game, seed: int, save: "saves.Save | None") -> None:
        """`seed` is a random number, from which a game that has no save yet takes its id."""
        self._files = files
        self._game = game
        self._seed = seed
        self._save = save
        self._id = save.game_id if save else 0
        self._saved_state = self._state() if save else None
        self.place = self.record = 0  # its rank and its score there, once it is in a table
        self.owed = 0  # a score that earned a row, which could not be stored

    def save(self) -> bool:
        """A game that has not moved is not written: another window may have played it on."""
        if self._saved_state == self._state():
            return True
        files, game, others = self._files, self._game, saves.newest_first(self._files)
        own_name = self._save.name if self._save else ""
        order = others[0].order + (others[0].name != own_name) if others else 1
        word, number = game.caption()
        save = saves.named(order, self._game_id(), game.steps, number, word)
        fields, buffers = snapshot.take(game)
        if not files.write(saves.KIND, save.path(), fields, *buffers):
            return False
        for other in others:  # only now, so that a power cut leaves at least one
            if (other.name == own_name or not other.score) and other.name != save.name:
                files.remove(other.path())
        self._save, self._saved_state = save, self._state()
        return True

    def end(self, initials: str) -> None:
        """Drop the save, but only once the score is safe."""
        self._enter_score(initials)
        if not self.owed:
            self.drop_save()

    def drop_save(self) -> None:
        if self._save:
            self._files.remove(self._save.path())
        self._save = self._saved_state = None

    def sign(self, initials: str) -> None:
        setup = self._game.setup
        table = scores.table_for(self._files, setup)
        place = table.place_of(self._id)
        if place:
            score, _, code, level, game_id = table.rows[place - 1]
            table.rows[place - 1] = (score, initials, code, level, game_id)
            scores.store(self._files, scores.key_of(setup), table)

    def keep_replay(self) -> None:
        """A game that set a record and was then rewound keeps the replay of that record."""
        files, game = self._files, self._game
        has_record = game.rewound and scores.table_for(files, game.setup).place_of(self._game_id())
        if game.steps and game.mode.ranked and not (has_record and replay.is_of(files, self._id)):
            self.keep_ghost()
            replay.store(files, game, self._game_id())

    def keep_ghost(self) -> None:
        """It comes after the record, and without it the older ghost stays with its own row."""
        game = self._game
        if self.place == 1 and not game.rewound and game.steps <= MAX_MOVES:
            replay.store(self._files, game, self._game_id(), replay.ghost_name(game.setup))

    def before_rewind(self, initials: str) -> None:
        """A rewound game sets no record, so the score so far counts now."""
        self._enter_score(initials)
        if self.owed:  # the save alone holds the score, so nothing may replace it
            self._save = self._saved_state = None
        elif self.place:
            self.keep_replay()

    def _enter_score(self, initials: str) -> None:
        game, setup = self._game, self._game.setup
        score = self.owed if game.rewound else game.score
        self.owed = 0
        if score and game.mode.ranked:
            table = scores.table_for(self._files, setup)
            place = table.add((score, initials, setup.code, setup.level, self._game_id()))
            if place and scores.store(self._files, scores.key_of(setup), table):
                self.place, self.record = place, score
            elif place:
                self.owed = score

    def _state(self) -> tuple[int, ...]:
        game = self._game
        return game.steps, game.score, game.snake.head, game.snake.tail, game.rewound

    def _game_id(self) -> int:
        """One game can be open in two windows. Its id keeps it to one row of its table."""
        if not self._id:
            taken = [save.game_id for save in saves.newest_first(self._files)]
            taken += [row[4] for row in scores.table_for(self._files, self._game.setup).rows]
            self._id = self._seed // 2 + 1
            while self._id in taken:
                self._id += 1
        return self._id
