import pytest

from rig import Pico, make_filesystem, read_filesystem
from rig.game import board_files

# For each case, the board's microseconds for 6,000 reads that go round a few addresses in flash.
READS = """
import micropython, time
@micropython.viper
def read(lines: int, apart: int) -> int:
    flash = ptr8(0x10100000)
    total = line = 0
    for _ in range(6000):
        total += flash[line * apart]
        line = line + 1 if line + 1 < lines else 0
    return total
took = []
for lines, apart in %r:
    began = time.ticks_us()
    read(lines, apart)
    took.append(time.ticks_diff(time.ticks_us(), began))
with open("took", "w") as file:
    print(*took, file=file)
"""


@pytest.mark.parametrize(("flash_cache", "ms"), [(False, 500), (True, 900)])
def test_the_short_cut_changes_no_byte_and_no_nanosecond(flash_cache, ms):
    """This covers a write to flash, the bus, imports, a timer and a pin's interrupt."""
    writes = {"boot.py": b"with open('written', 'w') as file: file.write('x' * 600)"}

    def sitting(sprint):
        flash = make_filesystem(board_files() | writes)
        with Pico(flash, sprint=sprint, flash_cache=flash_cache) as pico:
            pico.press("down", in_ms=ms - 100)
            pico.run(ms)
            assert pico.flash_writes and pico.panel_on()
            return pico.now, pico.transfers(), pico.pixels(), pico.filesystem()

    assert sitting(sprint=True) == sitting(sprint=False)


def cycles_a_read(*cases, **options):
    with Pico(make_filesystem({"main.py": (READS % (cases,)).encode()}), **options) as pico:
        pico.run(600)
        return [int(us) * 125 / 6000 for us in read_filesystem(pico.filesystem())["took"].split()]


def test_the_flash_cache_holds_two_lines_of_a_set_and_a_third_misses_every_time():
    two, three, three_sets = cycles_a_read((2, 8192), (3, 8192), (3, 8), flash_cache=True)
    assert three - two == pytest.approx(56, abs=4)
    assert three_sets == pytest.approx(two, abs=4)


def test_reads_from_flash_cost_the_same_anywhere_unless_the_cache_is_asked_for():
    three, three_sets = cycles_a_read((3, 8192), (3, 8))
    assert three == pytest.approx(three_sets, abs=4)  # USB interrupts add a little


def test_flash_ms_adds_up_erases_and_programs_and_nothing_else():
    main = b"""
import rp2, time
time.sleep_ms(300)
rp2.Flash().writeblocks(100, bytes(4096))
"""
    with Pico(make_filesystem({"main.py": main})) as pico:
        pico.run(250)
        assert pico.flash_ms == 0
        pico.run(500)
        assert pico.flash_ms == pytest.approx(45 + 16 * 0.4)


def test_what_a_pico_w_writes_can_be_read_from_its_flash(pico_w):
    main = {"main.py": b"with open('note', 'w') as file: file.write('hello')"}
    with Pico(make_filesystem(main, pico_w), model=pico_w) as pico:
        pico.run(1000)
        assert read_filesystem(pico.filesystem()) == main | {"note": b"hello"}
