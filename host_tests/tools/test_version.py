import tomllib
from pathlib import Path

import pytest

from pico_snake.cli import main
from snake.core import RELEASE


def test_version_prints_the_projects_version_without_a_command(capsys):
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text())["project"]
    with pytest.raises(SystemExit) as ended:
        main(["--version"])
    assert (ended.value.code, capsys.readouterr().out) == (0, f"pico-snake {project['version']}\n")
    assert project["version"] == RELEASE
