import itertools

from host_tests.on_rig.looking import assert_plays, drawn, seen
from host_tests.player import Player
from pico_snake.pc.headless import MemoryStore
from pico_snake.pico.install import DATA
from rig import Pico, make_filesystem, read_filesystem
from rig.game import board_files, booted, stored
from snake.core import MAX_MOVES, RIGHT
from snake.core.game import Game
from snake.core.modes import mode_named
from snake.storage import Files, games, scores


def data_on(pico):
    files = read_filesystem(pico.filesystem())
    return {name.removeprefix(DATA + "/"): files[name] for name in files if name.startswith(DATA)}


def both(pico, player, presses, ms=450):
    for button in presses.split():
        pico.tap(button, ms)
        player.tap(button)
        player.wait(ms)


def test_from_first_boot_to_a_record_power_off_resume_rewind_and_replay():
    player = Player()
    with booted() as pico:
        both(pico, player, "b down down down down a a a a a a")  # to the code's last digit
        both(pico, player, "down down down a")
        assert seen(pico) == drawn(player)  # code 000007, whose first food is at (26, 8)
        pico.press("a", 30)
        for step, button in ((22, "down"), (24, "left")):
            pico.press(button, in_ms=step * 200 + 100)
        pico.run(24 * 200 + 20)
        assert pico.tone() > 1000
        pico.run(500)
        assert (pico.tone(), pico.flash_writes) == (0, 0)
        pico.tap("b", 1000)
        paused, flash = Player(data_on(pico)), pico.filesystem()

    with Pico(flash) as pico:
        pico.run(1200)
        both(pico, paused, "a")
        assert seen(pico) == drawn(paused)
        assert paused.app.screen.session.game.score == 4
        both(pico, paused, "down", 4000)
        both(pico, paused, "up a a a", 700)
        assert (paused.screen, seen(pico)) == ("Summary", drawn(paused))
        assert scores.tables(Player(data_on(pico)).app.files) == {"classic/box": [[4, "BAA", 7, 4]]}
        both(pico, paused, "up a up", 500)
        pico.run(3000)
        paused.wait(3000)
        assert (paused.screen, seen(pico)) == ("Replay", drawn(paused))
        both(pico, paused, "b down a left left a")
        assert (paused.screen, seen(pico)) == ("Ready", drawn(paused))
        assert pico.serial() == ""


def test_a_power_cut_at_every_write_of_a_save_and_a_record_loses_nothing():
    game = Game(mode_named("zen"), 3, tape=bytearray(MAX_MOVES // 4))
    for _ in range(3000):
        game.step(RIGHT)
    game.score = 9
    flash = make_filesystem(board_files() | stored(game, sound=False))
    for cut in itertools.count(1):
        with Pico(flash) as pico:
            pico.run(900)
            pico.cut_power_at(cut)
            for button in ("a", "a", "b", "up", "a", "up", "a", "a", "a"):
                pico.tap(button, 400)
            problems = []
            files = Files(MemoryStore(data_on(pico)), problems.append)
            saved, table = games.load(files, game.history.tape), scores.tables(files).get("zen")
            assert files.read("settings")["sound"] is False
            assert saved.steps in (3000, 3001) if saved else table and files.read("replay")
            assert problems == []
            if pico.powered:
                assert (saved, table) == (None, [[9, "BAA", 3, 4]])
                break
    assert cut > 20


def test_with_the_flash_full_it_says_so_and_plays_on():
    files = board_files()
    for blocks in range(300, 0, -1):
        try:
            flash = make_filesystem(files | {"filler": bytes(4000 * blocks)})
            break
        except Exception as error:
            assert "NOSPC" in str(error)
    with Pico(flash) as pico:
        pico.run(1200)
        for button in ("a", "a", "b"):
            pico.tap(button, 700)
        assert pico.pixels()[56 * 128 : 57 * 128] == b"\1" * 128
        pico.tap("b", 500)
        assert pico.pixels()[56 * 128 : 57 * 128] != b"\1" * 128
        assert pico.serial() == ""


def test_it_sleeps_wakes_and_lets_ctrl_c_in_across_the_tick_counters_wrap():
    with booted(uptime_ms=2**30 - 3000) as pico:
        assert_plays(pico)
        pico.run(121_000)
        assert not pico.panel_on()
        pico.tap("a", 300)
        assert pico.panel_on()
        pico.run(121_000)
        pico.serial("\x03")
        pico.run(100)
        assert pico.serial().endswith(">>> ")


def test_on_battery_it_sleeps_and_wakes():
    with booted(usb=False) as pico:
        pico.run(121_000)
        assert not pico.panel_on()
        pico.tap("b", 300)
        assert_plays(pico)


def test_each_power_on_gives_another_code():
    pictures = set()
    for seed in (1, 2, 3):
        with booted(seed=seed) as pico:
            pico.tap("a", 300)
            pictures.add(pico.pixels())
    assert len(pictures) == 3
