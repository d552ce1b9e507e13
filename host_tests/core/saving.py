"""A game's way through a save, as a pause and CONTINUE take it."""

from pico_snake.pc.headless import MemoryDisplay, MemoryStore, Silence
from rig.boards import save
from snake.menus.saved_games import go_on
from snake.shell.shell import Shell
from snake.shell.stack import Stack
from snake.storage.saves import newest_first


def saved_and_restored(game):
    shell = Shell(MemoryDisplay(), Silence(), MemoryStore(), lambda: 1)
    stack = Stack(shell)
    save(shell.files, game, 1)
    go_on(stack, *newest_first(shell.files))
    return stack.top.game
