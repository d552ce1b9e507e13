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
    from handheld.buttons import Buttons
    from handheld.hardware import Hardware
    from handheld.loop import Loop
    from handheld.power_on import first_wiring, new_panel
    from snake.app import App
    from snake.shell.shell import Shell

    panel = new_panel(first_wiring()[0])
    if not panel.connect():
        return None
    store: Any = NoStore()
    hardware = Hardware(panel, Buttons(panel.wiring))
    return Loop(App(Shell(panel, hardware.buzzer, store, lambda: 6)), hardware)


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
