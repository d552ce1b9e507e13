"""One game from ready to its summary: which screen follows which, and what is stored when."""

from snake import const
from snake.core.game import OVER, RUNNING, WON, Game
from snake.core.modes import INSTANT, OPTIONS, mode_named
from snake.screens.ending import Ending, Summary
from snake.screens.pause import Paused, Ready, Rewind
from snake.screens.play import Running, View
from snake.storage import SAVE, games, scores
from snake.storage.mazes import maze_named
from snake.ui import tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.app import App
    from snake.screens.menu import Action

_INITIALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"


def play(app: "App", game: Game) -> None:
    """Make a game ready. It must write to `app.tape`."""
    Session(app, game).ready(app.title)


def play_chosen(app: "App", code: int) -> None:
    mode = mode_named(app.settings["mode"])
    maze = maze_named(app.files, app.settings["maze"] if mode.traits & OPTIONS else "box")
    play(app, Game(mode, code, app.settings["level"], maze, app.tape))


def play_saved(app: "App") -> None:
    game = games.load(app.files, app.tape)
    if game:
        session = Session(app, game)
        session.owns_save = True
        session.ready(session.pause)
    else:
        app.title()


class Session(View):
    def __init__(self, app: "App", game: Game) -> None:
        super().__init__(app, game, scores.best(app.files, game))
        self.owns_save = False  # the end of one game must not delete another's save
        self.place = 0
        self._entered = False

    def ready(self, back: "Action") -> None:
        self.app.show(Ready(self, back))

    def run(self, redraw: bool = True) -> None:
        self.app.show(Running(self), redraw)

    def pause(self) -> None:
        self.field.slide(0)
        self.hud.say(())
        self.app.show(Paused(self))
        self._save()

    def leave(self) -> None:
        if self._save():
            self.app.title()

    def rewind(self) -> None:
        self.hud.best = scores.best(self.app.files, self.game)  # its end may have set a record
        self.app.show(Rewind(self, self.pause if self.game.state == RUNNING else self.summary))

    def end(self) -> None:
        self.app.show(Ending(self), redraw=False)
        self.app.sound(tunes.WIN if self.game.state == WON else tunes.CRASH)

    def quit(self) -> None:
        self.store_result()
        self.conclude(by_itself=False)

    def store_result(self) -> None:
        """The record goes in before it is signed, and the save goes last: a cut loses neither."""
        app, files, game = self.app, self.app.files, self.game
        app.stand_by()
        self.place = scores.place_for(files, game)
        if self.place:
            self._entered = scores.enter(files, game, self.place, app.settings["initials"], False)
        if game.steps:
            games.save_replay(files, game)
        if self.owns_save:
            files.remove(SAVE)
            self.owns_save = False

    def conclude(self, by_itself: bool) -> None:
        app, game = self.app, self.game
        if self.place:
            from snake.screens.speller import Speller

            words = (f"RANK {self.place} WITH {game.score}!", "YOUR INITIALS")
            app.show(Speller(app, words, _INITIALS, app.settings["initials"], self._sign))
            app.sound(tunes.RECORD)
        elif by_itself and game.state == OVER and game.mode.traits & INSTANT:
            Session(app, self._like_this(app.fresh_code(), app.tape)).ready(self.summary)
        else:
            self.summary()

    def summary(self) -> None:
        self.app.show(Summary(self))

    def again(self) -> None:
        play(self.app, self._like_this(self.app.fresh_code(), self.app.tape))

    def retry(self) -> None:
        play(self.app, self._like_this(self.game.code, self.app.tape))

    def replay(self) -> None:
        from snake.screens.watch import show_replay

        show_replay(self.app, self._like_this(self.game.code, None), self.game.steps, self.summary)

    def _save(self) -> bool:
        self.app.stand_by()
        saved = games.save(self.app.files, self.game)
        self.owns_save = self.owns_save or saved
        return saved

    def _sign(self, initials: str) -> None:
        self.summary()
        self.app.stand_by()
        scores.enter(self.app.files, self.game, self.place, initials, self._entered)
        self.app.change("initials", initials)

    def _like_this(self, code: int, tape: "bytearray | None") -> Game:
        return Game(self.game.mode, code, self.game.level, self.game.maze, tape)
