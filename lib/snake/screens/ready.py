"""A game that waits for its first press."""

from micropython import const

from snake.core.modes import ADVENTURE
from snake.shell.input import BACK, CHOOSE
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.shell.steering import to_start
from snake.shell.still import Still

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.shell.menu import Action


class Ready(Still):
    def __init__(
        self, stack: Stack, session: Session, leave: "Action | None", news: str = ""
    ) -> None:
        """With no way to `leave`, it pauses. `news` is of a game that this one follows unasked."""
        super().__init__(stack, session)
        self.input = steering = to_start(self.shell, self.act, self.game.snake)
        self._leave = leave
        self._hints = steering.hints_to_start(boosts=not session.rival)
        if not leave:
            self._hints[0] = (self._hints[0][0], self._hints[0][1].replace("BACK", "PAUSE"))
        if news:
            self._hints[0] = (news, self._hints[0][1])
        setup: Any = self.game.setup
        if setup.mode is ADVENTURE:
            self._hints.insert(0, (setup.says or f"{setup.number} {setup.name}", ""))

    def hints(self) -> list[tuple[str, str]]:
        return self._hints

    def enter(self) -> None:
        super().enter()
        self.shell.after_drawing(self._prepare)

    def act(self, event: int) -> bool:
        if event == BACK:
            (self._leave or self.interrupt)()
        elif event == CHOOSE or self.game.snake.allows(event):
            self.stack.switch_to(self._running)
            self.stack.top.act(event)
            return True
        return False

    def interrupt(self) -> None:
        if not self._leave:  # a rewound game is nowhere on flash yet
            self.stack.switch("paused", self.session)

    def _prepare(self) -> None:
        """So that the first press has only to move the snake."""
        self._running = self.stack.run("running", self.session, True)
