import errno
import io
import os
import zipfile
from types import SimpleNamespace

import pytest
import serial

from pico_snake import UserError
from pico_snake.pico import bootsel, flash, interrupt, ports
from pico_snake.pico.connection import Connection


@pytest.fixture(autouse=True)
def usb(monkeypatch):
    """What is plugged in. No test here sees the computer's own ports or drives."""
    plugged = SimpleNamespace(ports=[], drives=[])
    monkeypatch.setattr(ports, "comports", lambda: plugged.ports)
    monkeypatch.setattr(bootsel.psutil, "disk_partitions", lambda all: plugged.drives)
    return plugged


@pytest.fixture
def drive(usb, tmp_path):
    (tmp_path / "RPI-RP2").mkdir()
    (tmp_path / "RPI-RP2/INFO_UF2.TXT").write_text("UF2 Bootloader v3.0\nBoard-ID: RPI-RP2\n")
    usb.drives.append(SimpleNamespace(mountpoint=tmp_path / "RPI-RP2"))
    return tmp_path / "RPI-RP2"


def port(device, vid=0x2E8A, pid=5, maker="MicroPython"):
    return SimpleNamespace(device=device, vid=vid, pid=pid, serial_number="1", manufacturer=maker)


def test_the_pico_is_picked_out_from_other_serial_devices(usb):
    usb.ports += [
        port("arduino", vid=0x2341),
        port("debug probe", pid=12, maker="Raspberry Pi"),
        port("pico"),
    ]
    assert ports.find_port() == "pico"


def test_other_rp2040_boards_are_found_but_not_their_lookalikes(usb):
    usb.ports += [
        port("zero", pid=0x101F),
        port("feather on windows", 0x239A, 0x80F2, "Microsoft"),
        port("circuitpython", 0x239A, 0x80F2, "Adafruit"),
        port("pyboard", 0xF055, 0x9800),
        port("built in", None, None, None),
    ]
    assert ports.micropython_ports() == ["feather on windows", "zero"]


class RestartingPort:
    """Leaves USB at every Ctrl-C, until it has done so `times` times."""

    def __init__(self, times):
        self.times, self.is_open, self.in_waiting = times, True, b""

    def open(self):
        self.is_open = True

    def close(self):
        self.is_open = False

    def write(self, data):
        if self.times:
            self.times -= 1
            raise serial.SerialException("device disconnected")
        self.in_waiting = interrupt.RAW_PROMPT if data.endswith(b"\1") else b"OK\4\4"

    def read(self, count):
        data, self.in_waiting = self.in_waiting[:count], self.in_waiting[count:]
        return data


def test_a_board_that_leaves_usb_at_ctrl_c_is_opened_again_or_its_program_is_blamed(monkeypatch):
    clock = iter(range(10**6))
    fake_time = SimpleNamespace(monotonic=lambda: next(clock) / 1000, sleep=lambda _: None)
    monkeypatch.setattr(interrupt, "time", fake_time)
    transport = SimpleNamespace(serial=RestartingPort(2))
    interrupt.interrupt(transport)
    assert transport.in_raw_repl
    with pytest.raises(UserError, match=r"restarts it at every Ctrl-C; .* --rescue"):
        interrupt.interrupt(SimpleNamespace(serial=RestartingPort(-1)))


def test_no_board_and_several_boards(usb, refusal):
    assert "no Pico" in refusal("flash")
    usb.ports += [port("one"), port("two")]
    assert "(one, two); pick one with --port" in refusal("flash")


def test_a_port_that_does_not_exist(refusal, tmp_path):
    assert "no board answers" in refusal("doctor", "--port", tmp_path / "ttyACM9")


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_a_busy_port(refusal):
    name = os.ttyname(os.openpty()[1])
    with serial.Serial(name, exclusive=True):
        assert "is busy; close Thonny" in refusal("doctor", "--port", name)


def test_no_permission(refusal, monkeypatch):
    def deny(*_, **__):
        raise serial.SerialException(errno.EACCES, "could not open port")

    monkeypatch.setattr(serial, "serial_for_url", deny)
    assert "dialout" in refusal("doctor", "--port", "pico")


def test_an_old_micropython_is_refused():
    connection = Connection(None)
    connection.machine, connection.version = "Raspberry Pi Pico with RP2040", (1, 24, 1)
    with pytest.raises(UserError, match=r"1\.24\.1, not 1\.25 or later; hold BOOTSEL"):
        connection.require_supported()


@pytest.fixture
def copied(usb, drive, monkeypatch):
    """What has been synced to the drive. Each sync brings up a port, where `flash` then stops."""
    synced = []

    def sync(_):
        synced.append((drive / "micropython.uf2").read_bytes())
        usb.ports.append(port("new"))

    def connect(name):
        usb.ports.clear()
        raise UserError(f"reached {name}")

    monkeypatch.setattr(bootsel.os, "fsync", sync)
    monkeypatch.setattr(bootsel.time, "sleep", lambda _: None)
    monkeypatch.setattr(flash, "connect", connect)
    monkeypatch.setattr("pico_snake.pico.build.game_files", dict)
    return synced


@pytest.mark.parametrize("board", ["pico-w", "Acme Tiny"])
def test_a_board_in_bootsel_gets_the_firmware_alone(copied, firmware, refusal, board):
    path = firmware(board, files_at=(0x100000, 0x100000))
    assert "reached new" in refusal("flash", "--firmware", path)
    assert copied == [path.read_bytes()]


def test_a_pico_2s_block_for_e10_lands_before_its_files(copied, drive, firmware, refusal):
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RP2350")
    refusal("flash", "--firmware", firmware("pico2"))
    assert int.from_bytes(copied[0][12:16], "little") == 0x10001000


def test_a_pico_2_takes_a_risc_v_build(copied, drive, firmware, refusal):
    (drive / "INFO_UF2.TXT").write_text("Board-ID: RP2350")
    path = firmware("pico2", family=0xE48BFF5A)
    assert "reached new" in refusal("flash", "--firmware", path, "--board", "pico2")
    assert copied[0][512:] == path.read_bytes()[512:]


def test_official_firmware_is_downloaded_once(copied, firmware, refusal, monkeypatch, tmp_path):
    urls = []
    monkeypatch.setattr("pico_snake.download.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr(
        bootsel, "download", lambda url, _: urls.append(url) or firmware("pico").read_bytes()
    )
    for _ in range(2):
        assert "reached new" in refusal("flash", "--board", "pico")
    assert urls == ["https://micropython.org/resources/firmware/RPI_PICO-20260406-v1.28.0.uf2"]


def test_a_w_gets_nothing_with_the_wrong_firmware_or_the_radios_pins(
    copied, firmware, refusal, monkeypatch, tmp_path
):
    (tmp_path / "w.json").write_text('{"sda": 28, "scl": 29}')
    wiring = ("--wiring", tmp_path / "w.json")
    assert "GP29" in refusal("flash", "--firmware", firmware("pico-w"), *wiring)
    answer = io.StringIO("y\n")
    answer.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", answer)
    assert "another model" in refusal("flash", "--firmware", firmware("pico"))
    assert not copied


def test_the_drive_is_found_on_macos(drive, usb, monkeypatch):
    monkeypatch.setattr(bootsel, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(bootsel.psutil, "disk_partitions", lambda all: usb.drives if all else [])
    assert list(bootsel.bootsel_drives()) == [drive]


def test_rescue_needs_bootsel(refusal):
    assert "starts from BOOTSEL" in refusal("flash", "--rescue")


def test_bootsel_never_guesses_the_model_or_erases_files(
    drive, refusal, command, firmware, driver, tmp_path
):
    assert "--board pico or --board pico-w. A W has a silver" in refusal("flash")
    assert "another model" in refusal("flash", "--firmware", firmware("pico2"))
    command(
        "build", "--uf2", tmp_path / "all.uf2", "--firmware", firmware("pico"), "--driver", driver
    )
    assert "would erase" in refusal("flash", "--firmware", tmp_path / "all.uf2")
    assert [path.name for path in drive.iterdir()] == ["INFO_UF2.TXT"]


def test_a_backup_never_replaces_a_file(refusal, tmp_path):
    (tmp_path / "mine.zip").write_text("precious")
    assert "exists already" in refusal("backup", tmp_path / "mine.zip")
    assert "not a whole backup" in refusal("restore", tmp_path / "mine.zip")


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"snake-data/scores": ""}, "not a whole backup"),
        ({"pico-snake-backup": "2\n"}, "newer release"),
        ({"pico-snake-backup": "1\n", "main.py": ""}, "not a whole backup"),
        ({"pico-snake-backup": "1\n", "snake-data/../main.py": ""}, "not a whole backup"),
    ],
)
def test_restore_takes_only_a_players_data(refusal, tmp_path, files, message):
    with zipfile.ZipFile(tmp_path / "backup", "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    assert message in refusal("restore", tmp_path / "backup")
