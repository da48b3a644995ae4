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

    def cells(self, path):
        """The score or winner, and the name, on each line of a text file."""
        return [row[:2] for row in csv.reader((self.folder / path).read_text().splitlines())]

    def start(self, *arguments, **options):
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        options = pipes | {"env": self.env} | options
        process = subprocess.Popen([PROGRAM, *arguments], cwd=self.folder, bufsize=0, **options)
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


class Server:
    """A private PostgreSQL server, which lives until the command that it was started for ends."""

    def __init__(self, process):
        self.env = dict(os.environ)
        for line in iter(process.stdout.readline, "\n"):
            name, value = line.rstrip().split("=", 1)
            self.env[name] = value
        self.password = self.env["TEST_SERVER_PASSWORD"]
        port = self.env["TEST_SERVER_PORT"]
        self.address = f"postgresql://admin:{self.password}@127.0.0.1:{port}/postgres"

    def control(self, change):
        subprocess.run([self.env["TEST_SERVER_SCRIPT"], change], env=self.env, check=True)


@pytest.fixture
def server():
    command = [ROOT / "tests/postgresql/server.sh", "run", "sh", "-c"]
    command.append("env | grep ^TEST_SERVER_; echo; cat")
    pipes = dict.fromkeys(["stdin", "stdout"], subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        yield Server(process)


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
