"""Brings the open screen up to date with what another window or tab has stored."""

from snake.games import SCORING, listing_named
from snake.games.editor.start import EditorStart
from snake.games.scoring.menus import EnterCode
from snake.menus.mazes import Mazes
from snake.play.screens import Ready
from snake.shell.menu import Menu
from snake.shell.stack import Stack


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
    if isinstance(menu, Mazes):  # whose cursor is settled as it opens
        menu = Mazes(stack, menu.setting, menu.objection)
        stack.replace(menu)
    elif isinstance(menu, EditorStart):  # whose drafts are
        menu = EditorStart(stack)
        stack.replace(menu)
    stack.enter_the_top()  # now, or that would move the cursor again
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
    if listing_named(stack.shell.settings["mode"]).folders != SCORING:  # the others take no code
        stack.back()
    else:
        new = EnterCode(stack)
        new.letters, new.cursor = old.letters, old.cursor
        stack.replace(new)
