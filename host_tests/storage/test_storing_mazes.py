"""A stored maze is an ordinary maze file."""

from host_tests.player import RING, CountingStore
from snake.storage import mazes
from snake.storage.files import NOT_SAVED, Files

DRAWING = RING.replace(b"\n", b"")


def test_a_stored_maze_is_its_lines_of_text_and_is_found_by_name():
    files = Files(CountingStore(), print)
    assert mazes.store(files, "ring", DRAWING)
    assert files.store.files == {"mazes/ring.txt": RING + b"\n"}
    assert mazes.find(files, "ring").drawing == DRAWING


def test_it_replaces_the_file_of_that_maze_however_that_is_spelt():
    files = Files(CountingStore({"mazes/Ring.TXT": b"old"}), print)
    mazes.store(files, "ring", DRAWING)
    assert files.store.files == {"mazes/Ring.TXT": RING + b"\n"}


def test_a_full_store_is_reported():
    said = []
    files = Files(CountingStore(), said.append)
    files.store.full = True
    assert not mazes.store(files, "ring", DRAWING)
    assert said == [NOT_SAVED]
