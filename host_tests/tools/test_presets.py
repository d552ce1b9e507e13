"""`--wiring NAME`."""

import json
from pathlib import Path

import pytest

from handheld.wiring import default_wiring
from handheld.wiring_file import parse_wiring
from pico_snake import UserError
from pico_snake.inputs import PRESETS, wiring_files


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name):
    return wiring_files(Path(name))["wiring.json"]


def test_the_retro_console_is_the_default_wiring():
    assert parse_wiring(written("retro-console")) == default_wiring()


def test_a_file_wins_over_a_preset_of_its_name_and_a_folder_does_not():
    Path("macropad").write_text('{"sda": 0, "scl": 1}')
    Path("BitDogLab").mkdir()
    assert json.loads(written("macropad"))["sda"] == 0
    assert json.loads(written("BitDogLab"))["stick_x"] == 27


def test_an_unknown_name_is_answered_with_every_preset():
    with pytest.raises(UserError, match="bitdog: no such file or preset") as refusal:
        written("bitdog")
    assert "bitdoglab" in PRESETS
    assert all(name in str(refusal.value) for name in PRESETS)


def test_a_preset_on_the_radios_pins_is_refused_for_a_w(refusal, firmware, driver):
    options = ("--firmware", firmware("pico-w"), "--driver", driver, "--wiring", "macropad")
    assert "the radio's" in refusal("build", "--uf2", "game.uf2", *options)
