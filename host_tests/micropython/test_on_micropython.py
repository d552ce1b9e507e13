"""The same code on real MicroPython, with the Pico's 31-bit integers."""

import inspect
import json
import random
from binascii import crc32
from pathlib import Path

import pytest

from host_tests.player import RING, Player
from pico_snake.pc import replay
from pico_snake.pico.bench import script
from snake.games.modes import MODES

BOARD = """
import io
from binascii import crc32
from snake.screens import SCREENS
from snake.shell.app import App
from snake.shell.shell import Shell

class Board:
    def __init__(self, files):
        self.files, self.tones, self.code = files, 0, 5
    def show(self, pixels, start, end): pass
    def adjust(self, contrast, rotated): pass
    def tone(self, hertz): self.tones += 1
    def names(self, folder):
        return [name.split("/")[-1] for name in self.files if name.rpartition("/")[0] == folder]
    def open(self, name):
        if name not in self.files:
            raise OSError(2)
        return io.BytesIO(self.files[name])
    def write(self, name, parts): self.files[name] = b"".join(bytes(part) for part in parts)
    def rename(self, name, new): self.files[new] = self.files.pop(name)
    def remove(self, name): self.open(name) and self.files.pop(name)
    def entropy(self):
        self.code += 1
        return self.code

def new_app(files):
    board = Board(files)
    app = App(Shell(board, board, board, board.entropy), SCREENS)
    app.update(0, 0)
    return app, board
"""


def test_the_worked_examples(micropython):
    examples = json.loads((Path(__file__).parents[1] / "core/examples.json").read_text())
    results = micropython(f"""
from snake.core.cells import EDIBLE
from snake.core.game import Game
from snake.core.maze_file import parse_maze
from snake.core.mazes import MAZES
from pico_snake.games import mode_named
from snake.core.setup import Setup
_STATES, _KINDS = {replay._STATES}, {replay._KINDS}
{inspect.getsource(replay.places)}
{inspect.getsource(replay.describe)}
for example in {examples}:
    maze = example.get("maze", "box")
    named = [each for each in MAZES if each.name == maze]
    maze = named[0] if named else parse_maze("drawn", ("\\ufeff" + "\\r\\n".join(maze)).encode())
    game = Game(Setup(mode_named(example["mode"]), example["code"], example.get("level", 4), maze))
    for letter in example["moves"]:
        game.play("UDLR".index(letter))
    print(json.dumps(describe(game)))
""")
    assert results == [example["result"] for example in examples]


@pytest.mark.parametrize("mode", [mode.name for mode in MODES])
def test_ten_thousand_steps_with_sound_and_smooth_motion_need_no_heap(micropython, mode):
    [[steps, tones]] = micropython(f"""
{BOARD}
{script("greedy_player")}
import micropython
from pico_snake.games import mode_named
app, board = new_app({{}})
steps = code = 0
while steps < 10000:
    code += 1
    game = start_game(app, mode_named({mode!r}), code)
    micropython.heap_lock()
    try:
        steps += play_until_trapped(app, game, 10000 - steps)
    finally:
        micropython.heap_unlock()
print([steps, board.tones])
""")
    assert steps == 10_000
    assert tones > 100


def test_random_presses_draw_the_same_pictures_on_both_interpreters(micropython):
    chance = random.Random(5)
    files = {"mazes/ring.txt": RING, "mazes/bäd.txt": b"\xff", "scores": b"damaged"}
    passes = [
        (chance.choice((0, 0, 0, 0, 0, 1, 2, 2, 2, 4, 8, 16, 32)), chance.choice((0, 40, 150, 600)))
        for _ in range(6000)
    ]
    player, expected, screens = Player(files), [], set()
    for buttons, elapsed in passes:
        player.app.update(buttons, elapsed)
        expected.append(crc32(player.app.shell.canvas.pixels))
        screens.add(player.screen)
    assert len(screens) >= 12
    assert expected == micropython(f"""
{BOARD}
app, _ = new_app({files})
for buttons, elapsed in json.loads('{json.dumps(passes)}'):
    app.update(buttons, elapsed)
    print(crc32(app.shell.canvas.pixels))
""")


def test_wiring_files_get_the_same_answers(micropython):
    texts = [
        b'\xef\xbb\xbf{"SDA": 0, "scl": 1}',
        b'{"a": 1, "A": 2}',
        b'{"buzzer": 14}',
        b"\xff",
        b"{",
    ]
    answers = micropython(f"""
from handheld.wiring import format_wiring
from handheld.wiring_file import WiringError, parse_wiring
for text in {texts}:
    try:
        print(json.loads(format_wiring(parse_wiring(text)))["scl"])
    except WiringError as error:
        print(json.dumps(str(error)[:8]))
""")
    assert answers == [1, '"a" is t', '"buzzer"', "not JSON", "not JSON"]
