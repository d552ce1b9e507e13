"""Brings the open screen up to date with what another window or tab has stored."""

from snake.core.modes import mode_named
from snake.screens.enter_code import EnterCode
from snake.screens.ready import Ready
from snake.shell.menu import Menu
from snake.shell.stack import Stack

_SETTLED_WHEN_OPENED = ("maze", "duel maze", "draw")  # their cursor, or their drafts


def refresh(stack: Stack, changed: "list[str]") -> None:
    """`changed` names the settings that have new values."""
    screen = stack.top
    if isinstance(screen, Menu):
        _refresh_menu(stack, screen, changed)
    elif changed and isinstance(screen, EnterCode):
        _reopen_code(stack, screen)
    elif changed and isinstance(screen, Ready):
        screen.enter()  # it has settled already whether the snake will glide


def _refresh_menu(stack: Stack, menu: Menu, changed: "list[str]") -> None:
    """The cursor stays on its entry, unless it marks a setting that has changed."""
    place, words = menu.selected, _words(menu, menu.selected)
    for name in _SETTLED_WHEN_OPENED:
        if type(menu) is stack.load(name):
            stack.replace(name)
            menu = stack.top  # type: ignore[assignment]
    menu.entries = menu.list_entries()
    if not menu.entries:
        menu.leave()
        return
    if getattr(menu, "setting", None) not in changed:
        rows = range(len(menu.entries))
        same = [row for row in rows if _words(menu, row) == words]
        menu.selected = min(same or rows, key=lambda row: abs(row - place))
    menu.redraw()


def _words(menu: Menu, row: int) -> str:
    return menu.label(row).split("\t")[0]


def _reopen_code(stack: Stack, old: EnterCode) -> None:
    stack.back()
    if mode_named(stack.shell.settings["mode"]).ranked:  # the others take no code
        stack.open("code")
        new = stack.top
        assert isinstance(new, EnterCode)
        new.letters, new.cursor = old.letters, old.cursor
        new.redraw()
