"""The art for cells of 6 pixels, in the order that sprites.py gives."""

# fmt: off
STILL = b"""
...##. ##.##. #..... ......
..#... ##.##. ...... .#...#
.##.## ...... ...... ..#.#.
###### .##.## ...... ...#..
###### .##.## ...... ..#.#.
.####. ...... ...... .#...#
"""
# The first strip has the heads and open mouths, and the second the rest.
_FACES = b"""
.ooooo .##### ...... ......   .ooooo .##### ..###. ..###.
.o###o .##### oo#### #####o   .#ooo# .#o#o# o##o## ###o##
.#o#o# .#o#o# o##o## ###o##   .##o## .#o#o# o##### ######
.#o#o# .#o#o# o##### ######   .##### .##### oooo## ###ooo
.##### .##### oooo## ###ooo   .#o#o# .##o## oooo## ###ooo
.##### .o###o oo#### #####o   .##### .#ooo# o##### ######
"""
_REST = b"""
.##### .ooooo ...... ......   ......   .##### ...... ...... ......   ..###.
.o###o .oo#oo #ooooo ooooo#   .#####   ...... ...... #..... ......   ......
.o###o .oo#oo ###ooo ooo###   .##o##   ...... ...... #..... ......   #..#..
.oo#oo .o###o #####o o#####   .#o#o#   ...... ...... #..... ......   #.###.
.oo#oo .o###o ###ooo ooo###   .##o##   ...... ...... #..... ......   #..#..
.ooooo .##### #ooooo ooooo#   .#####   ...... ...... #..... ......   ......
"""
# fmt: on
SNAKE = b"\n".join(b" ".join(row) for row in zip(_FACES.split(b"\n"), _REST.split(b"\n")))
