"""The art that only stages, duels and mazes with portals need. Cells are 4 pixels."""

# fmt: off
# A key, a door, the shut exit, a sprout, the open exit's two looks, and arrows that point at it.
SCENERY = b"""
.... #### #### .... #### .... #### .... #... ...#
##.. #### .##. .#.. #### .##. .##. .... ##.. ..##
#### ##.# .##. .... #### .##. .... .##. ##.. ..##
##.# #### #### .... #### .... .... #### #... ...#
"""
# By digit. A portal is hollow, which nothing that can be eaten is.
PORTALS = b"""
#### .##. ###. #### #..# #### .### #..# #### ####
...# #..# #... #..# #..# .... ...# #..# #..# #...
...# #..# ...# #..# #..# .... #... #..# #..# #...
#### .##. .### #### #..# #### ###. #### #..# ####
"""
# In the order that sprites.py gives. Unlike the player's snake it is hollow, but for its head.
RIVAL = b"""
.ooo .### .... ....   .ooo .### .... ....   .#o# .ooo .... ....   ....   .#.# .... .... ....   ....
.### .### o### ####   .#o# .### o### ####   .#o# .o#o ##oo oo##   .###   ..o. .... #... ....   ....
.### .### o### ####   .### .### oo## ###o   .o#o .#o# oo#o o#oo   .#o#   .... .... .o.. ...o   ..#.
.### .### o### ####   .### .#o# o### ####   .ooo .#o# ##oo oo##   .###   .... ..o. #... ....   ....
"""
# fmt: on
