from host_tests.on_rig.looking import assert_plays, drawn, seen
from host_tests.on_rig.test_commands import DRIVER, run
from host_tests.player import RING, Player, setup_of
from host_tests.storage.test_files import VERSION_1
from pico_snake.pico.install import DATA
from rig import Pico, make_filesystem, read_filesystem
from rig.game import board_files, booted, on_flash, stored
from rig.pico_player import PicoPlayer
from snake.core import RIGHT
from snake.core.game import Game
from snake.core.modes import MODES
from snake.core.tape import Tape


def data_on(pico):
    return data_in(pico.filesystem())


def data_in(image):
    files = read_filesystem(image)
    return {name.removeprefix(DATA + "/"): files[name] for name in files if name.startswith(DATA)}


def test_a_board_of_the_first_release_is_updated_keeps_all_and_plays_every_mode():
    code = {name: data for name, data in board_files().items() if "discovery" not in name}
    with Pico(make_filesystem(code | on_flash(VERSION_1 | {"mazes/ring.txt": RING}))) as pico:
        run(pico, "flash", *DRIVER)
        pico.serial()
        player = PicoPlayer(pico)
        player.choose("MENU", "REPLAY LAST GAME")
        player.tap("up")
        player.wait(4000)
        assert player.sees("131", "AGAIN")
        player.tap("b")
        player.choose("MAZE", "GATES", "SCORES")
        assert player.sees("1 BAZ 131 L7 002004")
        player.tap("b")
        player.choose("MAZE", "RING")
        for mode in MODES:
            player.choose("MODE", mode.name.upper(), "PLAY")
            player.tap("right")
            player.wait(700)
            player.pause()
            player.choose("REWIND")
            player.wait(2100)
            assert player.sees("AHEAD")
            player.tap("a", "b")
            player.wait(400)
            player.choose("QUIT", "WATCH REPLAY")
            player.tap("b", "b")
            player.choose("MENU")
        player.tap("b")
        player.choose("CONTINUE FEAST 13")
        assert player.sees("13 ^~<> GO")
        assert "Traceback" not in pico.serial()


def test_from_first_boot_to_a_record_power_off_resume_and_replay():
    with booted() as pico:
        player = PicoPlayer(pico)
        player.choose("MENU", "ENTER A CODE")
        player.tap(*["a"] * 5, "down", "down", "down", "a")  # its first food is at (26, 8)
        pico.press("a", 30)
        for step, button in ((22, "down"), (24, "left")):
            pico.press(button, in_ms=step * 200 + 100)
        pico.run(24 * 200 + 20)
        assert pico.tone() > 1000
        pico.run(500)
        assert (pico.tone(), pico.flash_writes) == (0, 0)
        player.pause()
        twin, flash = Player(data_on(pico)), pico.filesystem()

    with Pico(flash) as pico:
        pico.run(1200)
        player = PicoPlayer(pico)
        for each in (player, twin):
            each.choose("CONTINUE CLASSIC 4")
        assert seen(pico) == drawn(twin)
        player.tap("down")
        player.wait(2500)
        player.tap("up", "a", "a", "a")
        assert player.sees("GAME OVER", "SCORE 4", "CODE 000007 RANK 1")
        assert Player(data_on(pico)).tables() == {"classic-box": [[4, "BAA", 7, 4]]}
        player.choose("WATCH REPLAY")
        player.tap("up")
        player.wait(2000)
        assert player.sees("4 A/> AGAIN")
        assert pico.serial() == ""


def test_a_power_cut_at_every_write_of_an_upgrade_a_save_and_a_record_loses_nothing():
    game = Game(setup_of("zen", 3), Tape())
    for _ in range(300):
        game.play(RIGHT)
    game.score = 9
    old_scores = on_flash({"scores": VERSION_1["scores"]})
    flash = make_filesystem(board_files() | stored(game, sound=False) | old_scores)
    with Pico(flash) as pico, pico.every_cut() as images:
        pico.run(2000)
        for button in ("a", "a", "b", "down", "down", "down", "a", "up", "a", "a", "a"):
            pico.tap(button, 450)
        finished = Player(data_on(pico))
    assert (finished.saves(), finished.tables()["zen"]) == ([], [[9, "BAA", 3, 4]])
    assert len(images) > 20
    for image in images:
        after = Player(data_in(image))
        tables = after.tables()
        assert (after.app.shell.settings["sound"], after.app.shell.notices.waiting) == (False, [])
        assert tables["classic-gates"] == [[131, "BAZ", 2004, 7]]
        assert after.go_on().score == 9 if after.saves() else tables["zen"][0][0] == 9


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
        pico.tap("b", 121_000)
        assert not pico.panel_on()
        pico.tap("b", 300)
        pico.tap("b", 300)
        assert_plays(pico)


def test_each_power_on_gives_another_code():
    pictures = set()
    for seed in (1, 2):
        with Pico(make_filesystem(board_files()), seed=seed) as pico:
            pico.run(700)
            pico.tap("a", 1200)
            pictures.add(pico.pixels())
    assert len(pictures) == 2
