"""The whole game as one object: buttons and milliseconds in; pixels, tones and files out."""

from micropython import const

from snake.shell.idle import SLEEP_AFTER_MS
from snake.shell.shell import Shell
from snake.shell.stack import Stack

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.stack import Table


class App:
    def __init__(self, shell: Shell, screens: "Table", held: int = 0) -> None:
        """`held` has the buttons that are down already, which are not taken for presses."""
        if {"scores", "game"} & set(shell.files.names("")):
            from snake.storage.first_release import upgrade  # most starts can do without it

            upgrade(shell.files)
        self.shell = shell
        self.stack = Stack(shell, screens)
        self._idle = shell.idle
        self._down = held

    def update(self, buttons: int, elapsed: int) -> int:
        """Make one pass. Return the milliseconds until the next, unless a button changes first.

        Bit n of `buttons` is set while button n is down: up, down, left, right, A, B.
        The next six are a second player's, and count as the first six unless the screen is shared.
        """
        shell = self.shell
        screen = self.stack.top
        pressed = buttons & ~self._down
        self._down = buttons
        if buttons > 63 and not screen.shared:  # after finding presses, so that it makes none
            pressed = (pressed | pressed >> 6) & 63
            buttons = (buttons | buttons >> 6) & 63
        if not screen.playing and not self._begin_a_still_pass(pressed, elapsed):
            return self._finish_pass() if pressed else SLEEP_AFTER_MS
        self._idle.ms = 0 if pressed or screen.watched else self._idle.ms + elapsed
        if shell.steering_for > 0:
            shell.steering_for -= elapsed
        if shell.jukebox.left:
            shell.jukebox.advance(elapsed)
        screen.advance(elapsed)
        # If time has just changed the screen, the press was not meant for the new one.
        if (pressed or screen.input.held) and screen is self.stack.top:
            screen.input.read(pressed, buttons, elapsed)
        del screen  # it may have closed, and the next may need its room
        if self._idle.ms >= SLEEP_AFTER_MS:
            self._sleep()
        return self._finish_pass()

    def pause(self) -> None:
        """Make it safe to look away or switch off."""
        self.stack.top.interrupt()
        if self.shell.notices.waiting:
            self.shell.notices.draw()
        self.shell.hush()
        self.shell.do_jobs()

    def _begin_a_still_pass(self, pressed: int, elapsed: int) -> bool:
        """Return whether it was awake. A press that wakes it does nothing else."""
        awake = not self._idle.asleep
        if pressed:
            self._idle.wake()
        if awake and self.shell.notices.age(elapsed):
            self.stack.top.redraw()
        return awake

    def _sleep(self) -> None:
        self.pause()
        self.stack.top.input.let_go()
        self._idle.sleep()

    def _finish_pass(self) -> int:
        shell = self.shell
        while True:
            screen = self.stack.top
            wait = screen.animate()
            if not screen.playing:
                wait = min(wait, self._idle.dim_when_due())
                if shell.notices.waiting:
                    wait = min(wait, shell.notices.draw())
            if not shell.jobs:
                break
            shell.canvas.flush(shell.display)
            shell.jobs.pop(0)()  # one at a time, since it may open a screen that has more to show
        if screen.input.held:
            wait = min(wait, screen.input.wait())
        shell.canvas.flush(shell.display)
        return shell.jukebox.left if 0 < shell.jukebox.left < wait else wait
