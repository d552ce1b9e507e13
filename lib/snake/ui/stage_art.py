"""The art that only stages, duels and mazes with portals need, all for cells of 4 pixels."""

from snake.core.cells import DOOR, KEY, PORTAL, SHUT_EXIT
from snake.ui.sprites import AROUND, SCENERY, Sprites

SPROUT, EXIT_LIT, EXIT_DIM = range(SCENERY, SCENERY + 3)

# fmt: off
# A key, a door, the shut exit, a sprout, the open exit's two looks, and arrows that point at it.
_SCENERY = b"""
.... #### #### .... #### .... #### .... #... ...#
##.. #### .##. .#.. #### .##. .##. .... ##.. ..##
#### ##.# .##. ..#. #### .##. .... .##. ##.. ..##
##.# #### #### .... #### .... .... #### #... ...#
"""
# By digit. A portal is hollow, which nothing that can be eaten is.
_PORTALS = b"""
#### .##. ###. #### #..# #### .### #..# #### ####
...# #..# #... #..# #..# .... ...# #..# #..# #...
...# #..# ...# #..# #..# .... #... #..# #..# #...
#### .##. .### #### #..# #### ###. #### #..# ####
"""
# The player's snake is solid, and this one is hollow, with a blunt, solid head. sprites.py gives the order.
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
