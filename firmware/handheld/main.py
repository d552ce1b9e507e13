# Pico Snake. Hold A and B at power-on, or press Ctrl-C, for the REPL.
import sys

# Imports are quicker this way round, and an old snake.py beside this file cannot hide the game.
sys.path.insert(0, "/lib")

from handheld.start import start

start()
