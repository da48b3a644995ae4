import csv
import io
import json
import os
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("CARDGAMES_PROGRAM", ROOT / "build/cardgames")).resolve()
HANG = 60  # seconds; only a guard against a hang


class Cli:
    """Runs the program in a scratch folder, with a scratch home for its scores."""

    def __init__(self, folder):
        self.program = PROGRAM
        self.folder = folder
        self.home = folder / "data/cardgames"
        self.env = {**os.environ, "LC_ALL": "C"}
        for kind in ["data", "config", "state"]:
            self.env[f"XDG_{kind.upper()}_HOME"] = str(folder / kind)
        self.started = []

    def run(self, *arguments, typed="", status=0, **options):
        options.setdefault("stdout", subprocess.PIPE)
        done = subprocess.run(
            [PROGRAM, *arguments],
            input=typed.encode() if isinstance(typed, str) else typed,
            stderr=subprocess.PIPE,
            cwd=self.folder,
            env=self.env,
            timeout=HANG,
            **options,
        )
        done.stdout, done.stderr = (done.stdout or b"").decode(), done.stderr.decode()
        assert done.returncode == status, done.stderr
        return done

    def replies(self, *arguments, **options):
        lines = self.run(*arguments, "--json", **options).stdout.splitlines()
        return [json.loads(line) for line in lines]

    def json(self, *arguments, **options):
        (only,) = self.replies(*arguments, **options)
        return only

    def records(self, path):
        shown = self.run("scores", "--scores", path, "--csv", "--full").stdout
        return list(csv.DictReader(io.StringIO(shown)))

    def start(self, *arguments, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        process = subprocess.Popen(
            [PROGRAM, *arguments], cwd=self.folder, env=self.env, bufsize=0, **(pipes | options)
        )
        self.started.append(process)
        return process

    @staticmethod
    def ask(process, line):
        process.stdin.write(line.encode() + b"\n")
        return json.loads(process.stdout.readline())


@pytest.fixture
def cli(tmp_path):
    runner = Cli(tmp_path)
    yield runner
    for process in runner.started:
        with process:
            process.kill()


@pytest.fixture
def without_added_keys():
    """Trims JSON to the keys that an older answer had."""

    def trim(new, old):
        if isinstance(new, dict) and isinstance(old, dict):
            return {key: trim(new[key], old[key]) for key in new if key in old}
        if isinstance(new, list) and isinstance(old, list):
            return [trim(*pair) for pair in zip(new, old, strict=True)]
        return new

    return trim
