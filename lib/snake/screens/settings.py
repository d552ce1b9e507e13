"""The settings menu."""

from micropython import const

from snake.shell.menu import Menu
from snake.storage import scores
from snake.storage.settings import BRIGHTEST
from snake.ui import tunes

TYPE_CHECKING = const(False)
if TYPE_CHECKING:
    from snake.shell.menu import Entry


class Settings(Menu):
    heading = "SETTINGS"

    def list_entries(self) -> "list[Entry]":
        brightness = self.shell.settings["brightness"]
        label = f"BRIGHTNESS\t{brightness}/{BRIGHTEST}"
        erase = self.entry("YES, ERASE ALL", self.shell.after_drawing, self._erase)
        question = ("ERASE ALL SCORES?", erase, "NO, KEEP THEM")
        entries = [
            self._switch("SOUND", "sound"),
            self._switch("SMOOTH MOTION", "smooth"),
            self.entry("ERASE SCORES", self.stack.open, "question", *question),
        ]
        if self.shell.has_panel:
            brighter = brightness % BRIGHTEST + 1
            entries.insert(1, self.entry(label, self._change, "brightness", brighter))
            entries.insert(3, self._switch("ROTATE SCREEN", "rotated"))
        return entries + self.entries_from_table("settings")

    def _switch(self, label: str, setting: str) -> "Entry":
        on = self.shell.settings[setting]
        return self.entry(label + ("\tON" if on else "\tOFF"), self._change, setting, not on)

    def _change(self, setting: str, value: int) -> None:
        self.shell.change(setting, value)
        self.relabel()
        if setting == "sound":
            self.shell.after_drawing(lambda: self.shell.sound(tunes.EAT))

    def _erase(self) -> None:
        if scores.erase(self.shell.files):
            self.shell.notices.add("SCORES ERASED")
