import hashlib
import json
import re
import struct
import subprocess
import sys
import threading
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
from littlefs import LittleFS, UserContext

from host_tests.player import RING
from pico_snake import UserError
from pico_snake.pico import bytecode
from pico_snake.pico.bytecode import driver_bytecode, driver_from_mip
from pico_snake.pico.models import MODELS


def test_a_build_is_plain_bytecode_with_the_players_files(command, tmp_path, driver):
    (tmp_path / "Ring.txt").write_bytes(RING)
    (tmp_path / "w.json").write_text('{"sda": 0, "scl": 1}')
    out = tmp_path / "out"
    command(
        "build",
        out,
        "--driver",
        driver,
        "--maze",
        tmp_path / "Ring.txt",
        "--wiring",
        tmp_path / "w.json",
    )
    assert {path.read_bytes()[:3] for path in out.rglob("*.mpy")} == {b"M\x06\x00"}
    assert list(out.rglob("ssd1306.*")) == [out / "lib/handheld/ssd1306.mpy"]
    assert (out / "snake-data/mazes/ring.txt").read_bytes() == RING
    assert json.loads((out / "wiring.json").read_text())["scl"] == 1


@pytest.mark.parametrize("board", MODELS)
def test_one_uf2_holds_micropython_and_the_game(command, tmp_path, driver, firmware, board):
    model, out = MODELS[board], tmp_path / "game.uf2"
    assert "ERASES" in command(
        "build", "--uf2", out, "--firmware", firmware(board), "--driver", driver
    )
    blocks = list(struct.iter_unpack("<8I476sI", out.read_bytes()))
    if board.startswith("pico2"):
        for_e10 = blocks.pop(0)
        assert (for_e10[3], for_e10[7]) == (0x10001000, 0xE48BFF57)
    assert [block[5:8] for block in blocks] == [
        (n, len(blocks), model.family) for n in range(len(blocks))
    ]
    assert [block[3] for block in blocks[:16]] == list(range(0x10000000, 0x10001000, 256))
    assert blocks[16][3] == 0x10000000 + model.filesystem_offset
    context = UserContext(0)
    context.buffer = bytearray(b"".join(block[8][:256] for block in blocks[16:]))
    filesystem = LittleFS(
        context, mount=False, block_size=4096, block_count=model.filesystem_blocks
    )
    filesystem.mount()
    assert sorted(filesystem.listdir("/")) == ["lib", "main.py"]


@pytest.mark.parametrize("board", ["Acme Tiny", "pico"])
def test_the_filesystem_goes_where_the_firmware_says(command, tmp_path, driver, firmware, board):
    out, micropython = tmp_path / "game.uf2", firmware(board, files_at=(0x300000, 0x100000))
    command("build", "--uf2", out, "--firmware", micropython, "--driver", driver)
    addresses = [block[3] for block in struct.iter_unpack("<8I476sI", out.read_bytes())]
    assert addresses[16:] == list(range(0x10300000, 0x10400000, 256))


def test_firmware_whose_filesystem_is_unknown_or_fat_is_refused(
    refusal, tmp_path, driver, firmware
):
    build = ("build", "--uf2", tmp_path / "game.uf2", "--driver", driver, "--firmware")
    assert "does not say where" in refusal(*build, firmware("Acme Tiny"))
    assert "as FAT" in refusal(*build, firmware("Acme Tiny", (0x100000, 0x100000), b"Board MSC\0"))
    assert not (tmp_path / "game.uf2").exists()


def test_a_board_that_the_firmware_is_not_for_is_refused(refusal, tmp_path, driver, firmware):
    build = ("build", "--uf2", tmp_path / "game.uf2", "--driver", driver, "--board", "pico-w")
    assert "is not for a pico-w" in refusal(*build, "--firmware", firmware("pico"))
    assert not (tmp_path / "game.uf2").exists()


def test_a_risc_v_build_keeps_its_family(command, tmp_path, driver, firmware):
    out, micropython = tmp_path / "game.uf2", firmware("pico2", family=0xE48BFF5A)
    assert "RPI_PICO2" in command(
        "build", "--uf2", out, "--firmware", micropython, "--driver", driver
    )
    _for_e10, *blocks = struct.iter_unpack("<8I476sI", out.read_bytes())
    assert {block[7] for block in blocks} == {0xE48BFF5A}
    assert blocks[16][3] == 0x10100000


def test_too_many_mazes_are_refused_with_a_number_that_fits(
    command, refusal, tmp_path, driver, firmware
):
    out, mazes = tmp_path / "game.uf2", []
    for number in range(250):
        (tmp_path / f"m{number}.txt").write_bytes(RING)
        mazes.append(f"--maze={tmp_path}/m{number}.txt")
    build = ("build", "--uf2", out, "--driver", driver, "--firmware")
    said = refusal(*build, firmware("pico-w"), *mazes)
    assert "250 mazes do not fit the 848 KB" in said
    assert "more flash" in refusal(*build, firmware("Acme Tiny", (0x100000, 0x10000)))
    assert not out.exists()
    most = int(re.search(r"at most (\d+)", said)[1])
    command(*build, firmware("pico-w"), *mazes[:most])
    refusal(*build, firmware("pico-w"), *mazes[: most + 30])  # a save takes the room of 20


def test_only_a_w_is_refused_the_radios_pins(command, refusal, tmp_path, driver, firmware):
    out, wiring = tmp_path / "game.uf2", tmp_path / "w.json"
    wiring.write_text('{"sda": 28, "scl": 29}')
    build = ("build", "--uf2", out, "--driver", driver, "--wiring", wiring, "--firmware")
    assert "GP29" in refusal(*build, firmware("pico2-w"))
    assert not out.exists()
    command(*build, firmware("pico"))


@pytest.mark.parametrize(
    ("module", "package"), [("mpy_cross", "mpy-cross"), ("littlefs", "littlefs-python")]
)
def test_a_missing_wheel_is_named(
    refusal, monkeypatch, tmp_path, driver, firmware, module, package
):
    monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr(bytecode, "_compile", bytecode._compile.__wrapped__)  # with no cache
    build = ("build", "--uf2", tmp_path / "game.uf2", "--driver", driver)
    assert f"needs {package}" in refusal(*build, "--firmware", firmware("pico"))


def test_play_and_flash_load_without_those_wheels():
    code = (
        "import sys; sys.modules.update(mpy_cross=None, littlefs=None); "
        "import pico_snake.cli, pico_snake.pc.window, pico_snake.pico.flash"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_bad_files_are_refused_before_anything_is_written(refusal, tmp_path, driver, firmware):
    bad, out, demo = tmp_path / "bad.txt", tmp_path / "out.uf2", tmp_path / "demo.py"
    demo.write_text("from ssd1306 import SSD1306_I2C")
    bad.write_text('{"sda": 99}')
    cut = tmp_path / "cut.uf2"
    cut.write_bytes(firmware("pico").read_bytes()[:1024])
    assert '"sda"' in refusal("build", out, "--wiring", bad, "--driver", driver)
    assert "bad.txt: line" in refusal("build", out, "--maze", bad, "--driver", driver)
    assert "not the official" in refusal("build", out, "--driver", demo)
    demo.write_text("\nclass SSD1306_I2C(:\n" + driver.read_text())
    assert "demo.py does not compile at line 2" in refusal("build", out, "--driver", demo)
    assert "missing.py" in refusal("build", out, "--driver", tmp_path / "missing.py")
    assert "not a whole UF2" in refusal("build", "--uf2", out, "--firmware", bad)
    assert "cut short" in refusal("build", "--uf2", out, "--firmware", cut)
    assert "go together" in refusal("build", "--uf2", out)
    assert not out.exists()


def test_mip_fetches_the_driver_from_an_index(tmp_path, driver):
    source = driver.read_bytes()
    short = hashlib.sha256(source).hexdigest()[:8]
    for name, content in {
        "package/py/ssd1306/latest.json": json.dumps({"hashes": [["ssd1306.py", short]]}).encode(),
        f"file/{short[:2]}/{short}": source,
    }.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_bytes(content)
    with HTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        index = f"http://127.0.0.1:{server.server_port}"
        assert driver_from_mip(index, source=True) == source
        assert driver_from_mip(index) == driver_bytecode(source, "ssd1306.py") != source
        with pytest.raises(UserError, match="--driver FILE"):
            driver_from_mip(index + "/empty")
        server.shutdown()
