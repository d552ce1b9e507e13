# Pico Snake. The game is in /lib/snake and /lib/handheld, and its saves are in /snake-data.
# For the REPL, press Ctrl-C, or hold A and B together at power-on.
#
# Keep this file over 512 bytes. littlefs stores a smaller one inside the root folder's own
# record, and would read it again at every look-up of every import.
import sys

# Imports are quicker this way round, and an old snake.py beside this file cannot hide the game.
sys.path.insert(0, "/lib")

from handheld.start import start

start()
