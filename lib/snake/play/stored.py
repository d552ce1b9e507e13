"""The way back to games that are on flash: continuing, ending, watching and racing them."""

from micropython import const

from snake.core import MAX_MOVES
from snake.core.game import RUNNING, Tape
from snake.games import listing_named
from snake.play.keeper import MOVED_ON
from snake.play.pilots import NORMAL_RATE, TapePilot
from snake.play.screens import Moving
from snake.shell.input import BACK, CHOOSE, NO_HURRY, PREVIOUS
from snake.shell.menu import Menu, Question, entry
from snake.shell.stack import Screen, Stack
from snake.storage import saves
from snake.storage.files import UNUSABLE
from snake.storage.saves import Recording, Save

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from typing import Any

    from snake.play.session import Session
    from snake.shell.menu import Action, Entry
    from snake.storage.files import Fill

_SPEEDS = (("1/4X", NORMAL_RATE // 4), ("1X", NORMAL_RATE), ("4X", NORMAL_RATE * 4))
_FEWEST_STEPS = const(40)  # that a ghost makes in one pass, as it catches up
_PASS_MS = const(30)  # so long may a press have to wait meanwhile
_BAR = const(104)


def list_saves(stack: Stack) -> None:
    stack.open(SavedGames(stack))


def go_on(stack: Stack, save: Save) -> None:
    session = _load(stack, save)
    if not session:
        stack.home()
    elif session.keeper.racing:
        stack.switch(CatchingUp(session))
    else:
        session.make_ready()


def replay_the_last(stack: Stack) -> None:
    tape = Tape()
    last = saves.load_recording(stack.shell.files, saves.REPLAY, tape)
    if not last:
        stack.shell.notices.add("NO REPLAY YET")
    elif last.steps > MAX_MOVES:
        stack.shell.notices.add("TOO LONG FOR A REPLAY")
    elif session := session_of(stack, last):
        stack.open(Replay(session, tape, last.steps))


def session_of(stack: Stack, recording: Recording) -> "Session | None":
    """Return a new game with a recording's set-up, unless this release cannot play that."""
    folder = stack.load(listing_named(recording.fields.get("mode")).folders())
    try:
        session: Session = folder.session_from(stack, recording.fields)
    except UNUSABLE as error:
        stack.shell.files.cannot_use(saves.REPLAY_KIND, recording.name, error)
        return None
    return session


def _load(stack: Stack, save: Save) -> "Session | None":
    def parse(fields: "Any", fill: "Fill") -> "Session":
        session: Session = folder.session_from(stack, fields)
        session.keeper = session.new_keeper()
        session.keeper.restore(save, fields, fill)
        return session

    files = stack.shell.files
    if not saves.exists(files, save):
        files.report(MOVED_ON)
        return None
    folder = stack.load(listing_named(save.word()).folders())
    return files.read(saves.SAVE_KIND, save.path(), parse)


class SavedGames(Menu):
    """The list of paused games."""

    heading = "SAVED GAMES"

    def list_entries(self) -> "list[Entry]":
        stack, games = self.stack, saves.newest_first(self.shell.files)
        entries = [entry(save.label(), go_on, stack, save) for save in games]
        return entries + [("END A GAME", self._end_a_game)]

    def _end_a_game(self) -> None:
        self.stack.open(EndAGame(self.stack, "END WHICH GAME?", self.stack.back, self.stack.back))


class EndAGame(Menu):
    """The same list, from which one is ended without being played on. Its score is entered."""

    wraps = False

    def __init__(self, stack: Stack, heading: str, then: "Action", leave: "Action") -> None:
        super().__init__(stack)
        self.heading = heading
        self._then = then
        self._leave = leave

    def list_entries(self) -> "list[Entry]":
        games = saves.newest_first(self.shell.files)
        entries = [entry(save.label(), self._ask, save) for save in games]
        return [entry("KEEP THEM ALL", self.leave)] + entries

    def leave(self) -> None:
        self._leave()

    def _ask(self, save: Save) -> None:
        yes = entry("YES, END IT", self._end, save)
        self.stack.open(Question(self.stack, f"END {save.caption()}?", yes))

    def _end(self, save: Save) -> None:
        if listing_named(save.word()).counts:  # it has no score, so its code need not be loaded
            if self.shell.files.remove(save.path()):
                self.shell.notices.add("ENDED: NO RECORD")
        elif session := _load(self.stack, save):
            session.end_unplayed(self._then)
            return
        self._then()


class Record(Menu):
    """What can be done with a game that has set a record."""

    top = 24
    rows = 4

    def __init__(self, session: "Session", words: tuple[str, str, str], has_ghost: bool) -> None:
        """`words` are the heading, the line under it, and the label for playing it afresh."""
        super().__init__(session.stack)
        self.heading, self._line, self._play = words
        self._session = session
        self._has_ghost = has_ghost

    def list_entries(self) -> "list[Entry]":
        entries = [entry(self._play, self._session.begin)]
        if self._has_ghost:
            entries.append(("RACE THE GHOST", lambda: self._session.begin(racing=True)))
            entries.append(("WATCH IT", self._watch))
        return entries

    def draw(self) -> None:
        super().draw()
        self.canvas.text(3, 17, self._line)

    def _watch(self) -> None:
        tape, name = Tape(), self._session.new_keeper().ghost_name()
        ghost = saves.load_recording(self.shell.files, name, tape)
        if ghost:
            self.stack.open(Replay(self._session.twin(), tape, ghost.steps))


class Replay(Moving):
    """A game that is watched again, from the moves on a tape."""

    def __init__(self, session: "Session", tape: Tape, steps: int) -> None:
        """`session` is a new one with that game's set-up."""
        session.show()
        self._pilot = TapePilot(session.game, tape, steps)
        super().__init__(session.stack, session.view, [self._pilot])
        self._session = session
        self._speed = 1
        self.watched = steps > 0

    def enter(self) -> None:
        self.redraw()
        self._say()
        self.shell.show_now()
        self._session.warm_up()

    def act(self, event: int) -> None:
        if event == BACK:
            self.stack.back()
        elif event == CHOOSE:
            self.stack.replace(Replay(self._session.twin(), self._pilot.tape, self._pilot.steps))
        else:
            self._speed = max(0, min(2, self._speed + (1 if event == PREVIOUS else -1)))
            self.loop.rate = _SPEEDS[self._speed][1]
            self._say()

    def animate(self) -> int:
        return self.view.slide(self.loop) if self.watched else NO_HURRY

    def after_step(self) -> None:
        Moving.after_step(self)
        if self.game.steps == self._pilot.steps or self.game.state != RUNNING:
            self.watched = False
            self.view.field.slide(0)
            self._say()

    def _say(self) -> None:
        first = "{move} " + _SPEEDS[self._speed][0] if self.watched else "{choose} AGAIN"
        self.view.hud.say((self.input.hint(first, 42), self.input.hint("{back} EXIT", 42)))


class CatchingUp(Screen):
    """A race that is being continued. Its ghost has to make all its moves again, which is slow."""

    def __init__(self, session: "Session") -> None:
        super().__init__(session.stack)
        self.game = session.game
        self.watched = True
        self._session = session
        self._stride = _FEWEST_STEPS
        self._reached = 0

    def enter(self) -> None:
        self.redraw()
        self.shell.show_now()
        self._session.load_ghost()
        self._go_further()

    def draw(self) -> None:
        self.draw_frame("RACE", "{back} BACK")
        self.canvas.text_centred(23, "THE GHOST IS CATCHING UP")
        self.canvas.outline(10, 34, _BAR + 4, 10)
        self._draw_bar()

    def advance(self, elapsed: int) -> None:
        """Each pass does as much as fits its time, which is far more on a PC than on a Pico."""
        self._stride = max(_FEWEST_STEPS, self._stride * _PASS_MS // max(elapsed, _PASS_MS // 2))
        self._go_further()

    def act(self, event: int) -> None:
        if event == BACK:
            self.stack.home()

    def animate(self) -> int:
        return 0

    def _go_further(self) -> None:
        ghost, game = self._session.ghost, self.game
        self._reached = min(self._reached + self._stride, game.steps)
        if ghost:
            ghost.keep_up(self._reached)
        if ghost and ghost.is_short_of(game.steps):
            self._draw_bar()
        else:
            self._session.make_ready()

    def _draw_bar(self) -> None:
        self.canvas.fill(12, 36, 1 + (_BAR - 1) * self._reached // max(1, self.game.steps), 6)
