import inspect
import json
import subprocess
from pathlib import Path

import pytest

from pico_snake import games
from pico_snake.sources import package_sources
from pico_snake.web.runtime import runtime_files


@pytest.fixture(scope="session")
def micropython(program, tmp_path_factory):
    """Run code beside the game's files and any more. Return each printed line, read as JSON."""
    node, folder = program("node"), tmp_path_factory.mktemp("runtime")
    for name, content in runtime_files().items():
        (folder / name).write_bytes(content)
    sources = package_sources("snake") | package_sources("handheld")
    files = {name: path.read_text("utf-8") for name, path in sources.items()}
    files["pico_snake/games.py"] = inspect.getsource(games)

    def run(code, more_files=None):
        job = json.dumps({"files": files | (more_files or {}), "code": "import json\n" + code})
        command = [node, Path(__file__).with_name("run.mjs"), folder]
        done = subprocess.run(command, input=job, capture_output=True, text=True, timeout=100)
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
