"""Both faces draw on MicroPython as they do on CPython."""

import unicodedata

from snake.ui.large import large_number

from host_tests.ui.test_accents import LETTERS
from snake.ui.canvas import Canvas
from snake.ui.text import fit, large_columns, text_columns


def test_accents_draw_and_are_cut_the_same(micropython):
    words = ["".join(LETTERS[at : at + 9]) + "蛇🐍 a1" for at in range(0, len(LETTERS), 9)]
    words += [unicodedata.normalize("NFD", word) for word in words]
    found = micropython(f"""
from snake.ui.large import large_columns
from snake.ui.text import fit, text_columns
for word in {words!a}:
    print(json.dumps([list(text_columns(word)), list(large_columns(word)), fit(word, 40)]))
""")
    assert found == [[[*text_columns(w)], [*large_columns(w)], fit(w, 40)] for w in words]


def test_a_large_number_needs_no_heap(micropython):
    [pixels] = micropython("""
import micropython
from snake.ui.canvas import Canvas
from snake.ui.large import large_number
canvas = Canvas()
micropython.heap_lock()
large_number(canvas, 3, 5, 908172, 7)
micropython.heap_unlock()
print(list(canvas.pixels))
""")
    canvas = Canvas()
    large_number(canvas, 3, 5, 908172, 7)
    assert bytes(pixels) == canvas.pixels
