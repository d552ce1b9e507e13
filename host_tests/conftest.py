import os
import shutil

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def program():
    """Find a program by any of its names. Without it a test skips, except in CI."""

    def find(*names):
        for name in names:
            if path := shutil.which(name):
                return path
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{names[0]} is not installed")

    return find
