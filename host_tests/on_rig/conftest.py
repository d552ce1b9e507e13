import os

import pytest


@pytest.fixture(autouse=True)
def _needs_the_rig(program):
    if not os.environ.get("PICO_UF2"):
        pytest.skip("set PICO_UF2 to MicroPython's UF2 for the RPI_PICO to run the rig")
    program("node")
