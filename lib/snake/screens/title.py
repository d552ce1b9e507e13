"""The first screen. It opens the rest by name, so it shows before their code is loaded."""

from micropython import const

from snake.shell.menu import Menu
from snake.storage import saves
from snake.ui.logo import LOGO, LOGO_HEIGHT, LOGO_LEFT

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry

_DEMO_AFTER_MS = const(10_000)


class Title(Menu):
    hints = "{move} MOVE   {choose} OK   {back} MENU"
    _idle_ms = 0

    def list_entries(self) -> "list[Entry]":
        stack, games = self.stack, saves.newest_first(self.shell.files)
        self.selected = self._idle_ms = 0
        self.left, self.right = (0, 128) if games else (22, 106)
        entries = [self.entry("PLAY " + self.shell.settings["mode"], stack.run, "play chosen")]
        if games:
            label = "CONTINUE\t" + games[0].caption()
            entries.insert(0, self.entry(label, stack.run, "go on", games[0]))
        entries.append(self.entry("OTHER GAMES", stack.open, "mode", True))
        if len(games) > 1:
            entries.append(self.entry(f"SAVED GAMES\t{len(games)}", stack.open, "saved games"))
        entries.append(("MENU", self.leave))
        self.top = 24 if len(entries) < self.rows else 17  # five still leave a gap under the logo
        return entries

    def leave(self) -> None:
        self.stack.open("menu")

    def draw(self) -> None:
        self.canvas.picture(LOGO_LEFT, 0, LOGO, LOGO_HEIGHT)
        self.canvas.text_centred(58, self.input.hint(self.hints))
        self.draw_page()

    def advance(self, elapsed: int) -> None:
        self._idle_ms += elapsed
        if self._idle_ms >= _DEMO_AFTER_MS:
            self.stack.open("demo")

    def act(self, event: int) -> None:
        self._idle_ms = 0
        super().act(event)

    def animate(self) -> int:
        return _DEMO_AFTER_MS - self._idle_ms

    def interrupt(self) -> None:
        self._idle_ms = 0
