"""What is stored of a game that scores: its record, and its replay."""

from snake.storage import replay, scores
from snake.storage.keeper import Keeper


class ScoreKeeper(Keeper):
    def sign(self, initials: str) -> None:
        setup = self._game.setup
        table = scores.table_for(self._files, setup)
        place = table.place_of(self._id)
        if place:
            score, _, code, level, game_id = table.rows[place - 1]
            table.rows[place - 1] = (score, initials, code, level, game_id)
            scores.store(self._files, scores.key_of(setup), table)

    def keep_replay(self) -> None:
        """A game with no points leaves the last replay. So does a record that was then rewound."""
        files, game = self._files, self._game
        has_record = game.rewound and scores.table_for(files, game.setup).place_of(self._game_id())
        last = replay.header(files) if has_record else None
        if game.score and not (last and last.game_id == self._id):
            self.keep_ghost()
            replay.store(files, game, self._game_id())

    def before_rewind(self, initials: str) -> None:
        """A rewound game sets no record, so the score so far counts now."""
        self._enter_score(initials)
        if self.owed:  # the save alone holds the score, so nothing may replace it
            self.saved = self._saved_state = None
        elif self.place:
            self.keep_replay()

    def _enter_score(self, initials: str) -> None:
        game, setup = self._game, self._game.setup
        score = self.owed if game.rewound else game.score
        self.owed = 0
        if score:
            table = scores.table_for(self._files, setup)
            place = table.add((score, initials, setup.code, setup.level, self._game_id()))
            if place and scores.store(self._files, scores.key_of(setup), table):
                self.place, self.record = place, score
            elif place:
                self.owed = score
        elif game.rewound:  # it may have set its record in an earlier sitting
            table = scores.table_for(self._files, setup)
            self.place, self.record = table.place_of(self._game_id()), table.score_of(self._id)

    def _ids_in_use(self) -> list[int]:
        rows = scores.table_for(self._files, self._game.setup).rows
        return super()._ids_in_use() + [row[4] for row in rows]
