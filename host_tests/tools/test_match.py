import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from pico_snake.cli import main

EXAMPLE = Path(__file__).parents[2] / "examples/bot.py"


@pytest.fixture
def bot(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(source, name="mine.py"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(source if isinstance(source, bytes) else source.encode())
        return name

    return write


@pytest.fixture
def counts(command):
    return lambda *sides, games=3: json.loads(command("match", *sides, "--games", games, "--json"))


def test_the_counts_are_from_the_first_side(bot, counts, command):
    suicidal = bot('def choose(view):\n    return "U"\n')
    assert counts(suicidal, "HARD") == {"won": 0, "lost": 3, "drawn": 0}
    assert counts("Easy", suicidal) == {"won": 3, "lost": 0, "drawn": 0}
    assert counts(suicidal, suicidal) == {"won": 0, "lost": 0, "drawn": 3}
    said = command("match", "normal", suicidal, "--games", 2)
    assert said == "normal won 2 (100%), lost 0 and drew 0 against mine.py\n"


def test_the_example_is_ten_lines_and_beats_easy(counts):
    assert len(EXAMPLE.read_text().splitlines()) == 10
    assert counts(EXAMPLE, "easy", games=10)["won"] > 5


def test_each_side_sees_the_round_as_its_own_and_may_print(bot, capsys, command):
    [food] = json.loads(command("replay", "--json"))["food"]
    teller = bot('import json\ndef choose(view):\n    print(json.dumps(view))\n    return "U"\n')
    assert main(["match", teller, teller, "--games", "1", "--json"]) == 0
    printed = capsys.readouterr()
    first, second, third = map(json.loads, printed.err.splitlines()[:3])
    left, right = [[4, 6], [3, 6], [2, 6]], [[25, 6], [26, 6], [27, 6]]
    assert [each.keys() for each in first["food"]] == [food.keys()]
    rest = {"food": first["food"], "walls": [], "width": 30, "height": 13, "wraps": False}
    assert first == {"snake": left, "rival": right, "steps": 0} | rest
    assert second == {"snake": right, "rival": left, "steps": 0} | rest
    assert (third["snake"][0], third["steps"]) == ([4, 5], 1)
    assert json.loads(printed.out)["drawn"] == 1


def test_spoiling_the_view_harms_nothing(bot, counts):
    spoiler = EXAMPLE.read_text() + (
        "def choose(view, honest=choose):\n"
        "    move = honest(view)\n"
        "    assert view['walls'] == []\n"
        "    view['walls'].append([0, 0])\n"
        "    for part in view['snake'] + view['rival'] + view['food'] + [view]:\n"
        "        part.clear()\n"
        "    return move\n"
    )
    assert counts(bot(spoiler), "mine.py") == counts(EXAMPLE, EXAMPLE)


def test_one_file_on_both_sides_has_two_memories(bot, counts):
    source = "calls = []\ndef choose(view):\n    assert len(calls) == view['steps']\n"
    counter = bot(source + "    calls.append(1)\n    return 'U'\n")
    assert counts(counter, counter, games=1)["drawn"] == 1


def test_a_bot_from_notepad_may_import_the_file_beside_it(bot, counts):
    bot("WAY = 'U'", "beside_the_bot.py")
    source = "\ufefffrom beside_the_bot import WAY  # é\r\ndef choose(view):\r\n    return WAY\r\n"
    assert counts(bot(source), "hard")["lost"] == 3


def twins(bot, source, helper):
    """The same bot in two folders. A's helper plays, and B's runs into the wall."""
    for folder, brain in (("a", EXAMPLE.read_text()), ("b", "def choose(view): return 'U'")):
        bot(brain, f"{folder}/{helper}")
        bot(source, f"{folder}/bot.py")
    return "a/bot.py", "b/bot.py"


@pytest.mark.parametrize(
    ("source", "helper"),
    [
        ("from helper import choose", "helper.py"),
        ("def choose(view):\n import helper\n return helper.choose(view)", "helper.py"),
        ("from kit import choose", "kit/__init__.py"),
        ("import kit\ndef choose(v):\n import kit.way\n return kit.way.choose(v)", "kit/way.py"),
        ("import sys\nsys.path.append(__file__[:-6] + 'x')\nfrom way import choose", "x/way.py"),
    ],
)
def test_two_bots_each_run_their_own_helper_of_the_same_name(bot, counts, source, helper):
    a, b = twins(bot, source, helper)
    assert (counts(a, b)["won"], counts(b, a)["lost"]) == (3, 3)


def test_a_bot_runs_its_own_helper_from_the_other_bots_folder(bot, counts, monkeypatch):
    twins(bot, "from helper import choose", "helper.py")
    monkeypatch.chdir("a")
    monkeypatch.syspath_prepend(Path.cwd())  # as `python -m pico_snake` does
    assert counts("bot.py", "../b/bot.py")["won"] == 3


def test_a_bot_that_lacks_its_helper_does_not_get_the_others(bot, refusal):
    a, b = twins(bot, "from helper import choose", "helper.py")
    Path("b/helper.py").unlink()
    assert "b/bot.py, line 1, before code 1, step 1: ModuleNotFound" in refusal("match", a, b)


def test_each_sides_helper_loads_once_and_a_library_once_for_both(bot, capsys, monkeypatch):
    bot("print('library')", "venv/site-packages/loads_once.py")
    monkeypatch.syspath_prepend(Path("venv/site-packages").absolute())
    bot("print('helper')", "helper.py")
    mine = bot("def choose(view):\n    import loads_once, helper\n    return 'U'\n")
    assert main(["match", mine, mine, "--games", "2"]) == 0
    assert capsys.readouterr().err.split() == ["library", "helper", "helper"]
    del sys.modules["loads_once"]


AT_LOAD, AT_FIRST = "before code 1, step 1", 'code 1, step 1 (view["steps"] is 0)'


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def choose(view):\nreturn 1", f", line 2, {AT_LOAD}: IndentationError: expected an"),
        ("\nimport no_such_thing", f", line 2, {AT_LOAD}: ModuleNotFoundError: No module"),
        ("import sys\nsys.exit(0)", f", line 2, {AT_LOAD}: it called exit()"),
        (b"x = '\xff'", f", line 1, {AT_LOAD}: SyntaxError: (unicode error)"),
        ("choose = 3", f", {AT_LOAD}: it has no function named choose"),
        ("def choose(): pass", f", {AT_FIRST}: TypeError: choose() takes 0 positional"),
        ("def choose(v):\n  raise OSError('a\\nb')", f", line 2, {AT_FIRST}: OSError: a b; mend"),
        ("def choose(v):\n  raise SystemExit", f", line 2, {AT_FIRST}: it called exit()"),
        ("def choose(v):\n  return choose(v)", f", line 2, {AT_FIRST}: RecursionError"),
        ("def choose(v): return 'L'", f', {AT_FIRST}: choose returned "L", which reverses'),
        *(
            (f"def choose(v): return {answer}", f', {AT_FIRST}: choose returned {answer}; return "')
            for answer in ("None", "'u'", "['U']", "''", "'UD'", "0")
        ),
    ],
)
def test_a_bad_bot_gets_one_message(bot, refusal, source, message):
    assert refusal("match", bot(source), "easy").startswith(f"pico-snake: mine.py{message}")


def test_a_late_fault_names_its_round_its_step_and_the_deepest_line_of_the_file(bot, refusal):
    source = (
        "import json\ncalls = []\n"
        "def check():\n    json.loads('1' if len(calls) < 10 else '')\n"
        "def choose(view):\n    calls.append(1)\n    check()\n    return 'U'\n"
    )
    said = refusal("match", "hard", bot(source))
    assert 'mine.py, line 4, code 2, step 3 (view["steps"] is 2): json.decoder.JSONDec' in said


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("hrad", "easy"), "hrad, before code 1, step 1: there is no such file; give a Python"),
        (("easy", "."), "no such file"),
        (("easy", "easy", "--games", 0), "--games is 0; give 1 to 10000"),
        (("easy", "easy", "--games", 10_001), "give 1 to 10000"),
        (("easy", "easy", "--gif", "mine.py"), "must end in .gif"),
        (("easy", "easy", "--gif", "no/such/folder.gif"), "check the path"),
    ],
)
def test_bad_options_get_one_message(refusal, arguments, message):
    assert message in refusal("match", *arguments)


@pytest.mark.skipif(sys.platform == "win32", reason="Ctrl-C cannot be sent to one process")
def test_ctrl_c_ends_an_endless_bot_and_says_where_it_was(bot):
    endless = bot("def choose(view):\n    while not print('here', flush=True): pass\n")
    with subprocess.Popen(
        [sys.executable, "-m", "pico_snake", "match", endless, "easy"],
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as running:
        running.stderr.readline()
        running.send_signal(signal.SIGINT)
        said = running.stderr.read().replace("here", "").strip()
    assert (running.returncode, said.count("\n")) == (1, 0)
    assert said.startswith(f"pico-snake: mine.py, line 2, {AT_FIRST}: stopped by Ctrl-C")


def test_the_gif_shows_both_snakes_move_in_the_first_round(bot, command):
    up, down = (bot(f"def choose(view): return '{way}'", f"{way}.py") for way in "UD")
    command("match", up, down, "--games", 2, "--gif", "round.gif")
    with Image.open("round.gif") as gif:
        start = gif.convert("1")
        gif.seek(gif.n_frames - 1)
        end = gif.convert("1")
    for x, y in ((4, 1), (25, 11)):
        around = [4 * pixel for pixel in (4 * x + 2, 4 * y + 8, 4 * x + 10, 4 * y + 16)]
        assert start.crop(around) != end.crop(around)
