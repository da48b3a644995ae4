import os
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest


class Ledger:
    """A repository in Python, which raises `failure` while that is set."""

    def __init__(self):
        self.rows = []
        self.failure = None

    def add(self, record):
        if self.failure is not None:
            raise self.failure
        self.rows.append(record)

    def records(self):
        if self.failure is not None:
            raise self.failure
        return self.rows


@pytest.fixture
def ledger():
    return Ledger()


@pytest.fixture(scope="session")
def checkout():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def program(checkout):
    path = checkout / os.environ.get("CARDGAMES_PROGRAM", "build/cardgames")
    assert path.is_file(), f"build {path}, or name the program in CARDGAMES_PROGRAM"
    return path


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for kind in "CONFIG", "DATA", "STATE":
        monkeypatch.setenv(f"XDG_{kind}_HOME", str(tmp_path / kind.lower()))


@pytest.fixture
def run_script(tmp_path):
    """Runs code in its own interpreter, where a crash or a deadlock fails only one test."""

    def run(code):
        script = tmp_path / "script.py"
        script.write_text(textwrap.dedent(code))
        done = subprocess.run(
            [sys.executable, "-X", "faulthandler", script],
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run
