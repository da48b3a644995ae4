import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
HANG = 120  # seconds; only a guard against a hang


class Program:
    """Runs the program, with a scratch home."""

    def __init__(self, path, folder):
        self.path = path
        self.options = {"cwd": folder, "text": True, "env": {**os.environ, "LC_ALL": "C"}}
        for kind in ["data", "config", "state"]:
            self.options["env"][f"XDG_{kind.upper()}_HOME"] = str(folder / kind)

    def run(self, *arguments, typed="", status=0):
        done = subprocess.run(
            [self.path, *arguments], input=typed, capture_output=True, timeout=HANG, **self.options
        )
        assert done.returncode == status, done.stderr
        return done

    def json(self, *arguments, **options):
        """The last reply."""
        return json.loads(self.run(*arguments, "--json", **options).stdout.splitlines()[-1])

    def start(self, *arguments):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        return subprocess.Popen([self.path, *arguments], bufsize=1, **pipes, **self.options)


@pytest.fixture
def program(tmp_path):
    return Program(ROOT / "build/cardgames", tmp_path)
