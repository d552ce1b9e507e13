"""The art for cells of 4 pixels, in the order that sprites.py gives."""

# fmt: off
STILL = b"""
.... #.#. #... .... .... .##. #..# #..# .##. ...#
..#. .#.# .... .#.# .#.# #### .##. #### #### ###.
.### #.#. .... ..#. ..#. #### #### .##. #.#. ###.
..#. .#.# .... .#.# .#.# .##. #..# #### #.#. #..#
"""
# Heads, heads with the mouth open, and tails. Then the body, its joins, and a lump.
# A head and a tail hold no more than they must, since each line that slides costs the bus a byte.
SNAKE = b"""
.ooo .... ..#. ..#.   .ooo .... ...# .#..   ..#. ..#. .... ....   ....   ..## .... .... ....   ..##
.### .... o#o. ..o#   .#o# #o## o##o .o##   ..#. ..#. .... ....   .###   .... .... .... ....   ....
#o## #o## o##. ..##   .#o# .#o# ooo# .#oo   ..#. ..#. #### ####   .###   .... .... #... ....   #...
.... .### o##. ..##   #o## .#o# o### .###   ..#. ..#. .... ....   .##.   .... .... #... ....   #..#
"""
# fmt: on
