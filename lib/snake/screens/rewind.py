"""Taking steps back, from a pause or a crash."""

from snake.core.game import RUNNING
from snake.screens import flow
from snake.shell.input import BACK, CHOOSE, NEXT, PREVIOUS
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.shell.still import Still


class Rewind(Still):
    keys = (NEXT, BACK, PREVIOUS, CHOOSE, CHOOSE, BACK)  # left goes back in time

    def __init__(self, stack: Stack, session: Session) -> None:
        super().__init__(stack, session)
        session.show()
        self._steps = self.game.steps
        # A crash is no place to play on from.
        self._latest = self._steps - (self.game.state != RUNNING)
        words = ("{previous}BACK", "{choose} PLAY", "{next} AHEAD", "{back} EXIT")
        self._words = [self.input.hint(each, 42) for each in words]
        if self.game.history.depth:
            self.game.undo()
            session.view.field.find_ends()

    def hints(self) -> list[tuple[str, str]]:
        back, play, ahead, leave = self._words
        return [(f"{back} {self._steps - self.game.steps}", play), (ahead, leave)]

    def act(self, event: int) -> None:
        game, view = self.game, self.session.view
        self.age = 0
        if event == PREVIOUS and game.history.depth:
            game.undo()
            view.follow(False)
        elif event == NEXT and game.steps < self._latest:
            game.redo()
            view.follow(False)
        elif event == BACK:
            while game.steps < self._steps:
                game.redo()
            view.field.find_ends()
            self.stack.back()
        elif event == CHOOSE:
            if game.steps < self._steps:
                self.session.keeper.expect_another_way()
            if game.steps < self._steps and not game.rewound:
                game.rewound = True
                self.shell.after_drawing(self._enter_the_score_so_far)
            flow.stand_ready(self.stack, self.session)

    def _enter_the_score_so_far(self) -> None:
        """The game goes forward to where it was for this, unseen, and comes back."""
        game, keeper = self.game, self.session.keeper
        chosen, was_entered = game.steps, keeper.place
        game.rewound = False
        while game.steps < self._steps:
            game.redo()
        keeper.before_rewind(self.shell.initials())
        while game.steps > chosen:
            game.undo()
        game.rewound = True
        if keeper.place and not was_entered:
            self.shell.notices.add(f"{keeper.record} ENTERED AT RANK {keeper.place}")
