"""The art and tunes that only stages, duels and mazes with portals need. Cells are 4 pixels."""

from snake.core.cells import DOOR, KEY, PORTAL, SHUT_EXIT
from snake.ui.sprites import AROUND, SCENERY, Sprites

SPROUT, EXIT_LIT, EXIT_DIM = range(SCENERY, SCENERY + 3)

KEY_TUNE = (2637, 30, 0, 20, 1976, 30, 2637, 70)
EXIT_TUNE = (1047, 50, 1319, 50, 1568, 50, 2093, 50, 2637, 160)
RIVAL_TUNE = (587, 35, 440, 45)

# fmt: off
# A key, a door, the shut exit, a sprout, the open exit's two looks, and arrows that point at it.
_SCENERY = b"""
.... #### #### .... #### .... #### .... #... ...#
##.. #### .##. .#.. #### .##. .##. .... ##.. ..##
#### ##.# .##. .... #### .##. .... .##. ##.. ..##
##.# #### #### .... #### .... .... #### #... ...#
"""
# By digit. A portal is hollow, which nothing that can be eaten is.
_PORTALS = b"""
#### .##. ###. #### #..# #### .### #..# #### ####
...# #..# #... #..# #..# .... ...# #..# #..# #...
...# #..# ...# #..# #..# .... #... #..# #..# #...
#### .##. .### #### #..# #### ###. #### #..# ####
"""
# In the order that sprites.py gives. Unlike the player's snake it is hollow, but for its head.
_RIVAL = b"""
.ooo .### .... ....   .ooo .### .... ....   .#o# .ooo .... ....   ....   .#.# .... .... ....   ....
.### .### o### ####   .#o# .### o### ####   .#o# .o#o ##oo oo##   .###   ..o. .... #... ....   ....
.### .### o### ####   .### .### oo## ###o   .o#o .#o# oo#o o#oo   .#o#   .... .... .o.. ...o   ..#.
.### .### o### ####   .### .#o# o### ####   .ooo .#o# ##oo oo##   .###   .... ..o. #... ....   ....
"""
# fmt: on


def add_stage_art(sprites: Sprites) -> None:
    if len(sprites.skins) == 1:
        values = (KEY, DOOR, SHUT_EXIT, SPROUT, EXIT_LIT, EXIT_DIM)
        sprites.add(values + tuple(range(AROUND, AROUND + 4)), _SCENERY)
        sprites.add(range(PORTAL, PORTAL + 10), _PORTALS)
        sprites.add_snake(_RIVAL)
