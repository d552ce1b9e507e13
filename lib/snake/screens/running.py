"""The game itself."""

from micropython import const

from snake.core.game import RUNNING
from snake.pilots.buttons import AT_ONCE, QUEUED, ButtonPilot
from snake.pilots.loop import NORMAL_RATE
from snake.shell.input import BACK, CHOOSE, NO_HURRY
from snake.shell.moving import Moving
from snake.shell.session import Session
from snake.shell.stack import Stack
from snake.shell.steering import in_play

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.pilots.rival import Rival

_SLICE_MS = const(2)


class Running(Moving):
    def __init__(self, stack: Stack, session: Session, in_view: bool = False) -> None:
        """`in_view` says that the screen before left the whole arena showing."""
        self._rival = rival = session.rival  # a duel has no boost, and no grace before a crash
        self._pilot = ButtonPilot(session.game, grace=not rival)
        super().__init__(stack, session.view, [self._pilot, rival] if rival else [self._pilot])
        self.input = self._steering = in_play(self.shell, self.act, self._pilot)
        self.playing = True
        self._session = session
        self._in_view = in_view
        self._started = False  # time counts from when the picture is out, however long that takes

    def enter(self) -> None:
        if not self._in_view:
            self.redraw()

    def advance(self, elapsed: int) -> None:
        if not self._started:
            self._started = True
            self.view.hud.say(self._steering.hints_in_play(not self._rival), playing=True)
        elif not self._steering.holding_up:
            self.loop.advance(elapsed)

    def act(self, event: int) -> bool:
        if event == BACK:
            self.stack.switch("paused", self._session, True)
        elif event != CHOOSE:
            heading = self.game.snake.heading
            outcome = self._pilot.press(event)
            if outcome == AT_ONCE:
                self.loop.step_now()
            return outcome == QUEUED or (outcome == AT_ONCE and event != heading)
        return False

    def animate(self) -> int:
        if not self._started:
            return 0
        if self._steering.holding_up:
            return NO_HURRY
        if self._rival:
            return self._slide_and_think(self._rival)
        fast = self._steering.boosting and not self.loop.held_up_ms
        self.loop.rate = 2 * NORMAL_RATE if fast else NORMAL_RATE
        return self.view.slide(self.loop)

    def after_step(self) -> None:
        Moving.after_step(self)
        if self.game.state != RUNNING:
            self.stack.switch("ending", self._session)

    def interrupt(self) -> None:
        self.shell.ignore_steering()
        self.act(BACK)

    def _slide_and_think(self, rival: "Rival") -> int:
        """A slice or two of thought a pass, and only where they hold no pixel up."""
        wait = self.view.slide(self.loop)
        if self.canvas.spans:  # the next pass will know how long they took to send
            return 0
        if wait > 3 * _SLICE_MS:  # a pass of its own would take a quarter as long again
            rival.think()
        return 0 if wait > _SLICE_MS and rival.think() else wait
