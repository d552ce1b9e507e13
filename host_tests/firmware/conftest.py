import sys

import pytest

from host_tests.firmware.fake_pico import FakePico


@pytest.fixture
def pico(monkeypatch, tmp_path):
    yield FakePico(monkeypatch, tmp_path)
    for name in [name for name in sys.modules if name.startswith("handheld")]:
        del sys.modules[name]
