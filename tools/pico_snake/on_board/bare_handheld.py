"""The real firmware with a store that keeps nothing, so the player's files are left alone."""

import gc

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NoStore:
    def names(self, folder: str) -> "list[str]":
        return []

    def open(self, name: str) -> "Any":
        raise OSError(2)

    def write(self, name: str, parts: "Any") -> None:
        pass

    def forget_listing(self) -> None:
        pass


def pack_the_heap() -> None:
    """Collecting often while code loads leaves the free part in one piece."""
    gc.threshold(8000)


def stop_packing() -> None:
    gc.threshold(-1)


def build_handheld() -> "Any":
    pack_the_heap()
    from handheld.buzzer import Buzzer
    from handheld.display.choosing import new_panel
    from handheld.input.buttons import Buttons
    from handheld.memory import Memory
    from handheld.start import first_wiring
    from snake.screens import SCREENS

    from handheld.hardware import Hardware
    from handheld.loop import Handheld
    from snake.app import App
    from snake.shell.shell import Shell

    panel, buzzer = new_panel(first_wiring()[0]), Buzzer()
    if not panel.connect():
        return None
    store: Any = NoStore()
    shell = Shell(panel, buzzer, store, lambda: 6)
    app = App(shell, SCREENS)
    handheld = Handheld(app, Hardware(panel, Buttons(panel.wiring), buzzer), Memory(app.stack))
    pack_the_heap()
    for name in ("flow", "ready", "running"):
        __import__("snake.screens." + name)
    return handheld


def heap_used() -> int:
    gc.collect()
    return gc.mem_alloc()


def heap_in_play(app: "Any") -> int:
    from handheld.roomy_memory import RoomyMemory

    memory = RoomyMemory(app.stack)
    while memory.tidy():  # what the game loads while its title waits
        pass
    app.stack.run("play chosen")
    app.update(0, 0)
    return heap_used()


def heap_in_replay(app: "Any") -> int:
    """A replay in the largest arena holds two games."""
    app.shell.settings["mode"] = "marathon"
    app.stack.run("play chosen")
    app.update(0, 0)
    app.stack.open("replay", app.stack.top.game.setup, 0)
    return heap_used()
