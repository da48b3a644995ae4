"""The example's workers, each a process of its own, on loopback."""

import http.client
import json
import os
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path

import pytest
from cardgames import Scores

EXAMPLE = Path(__file__).resolve().parents[2] / "examples/server"
HANG = 120  # seconds; only a guard against a hang


class Worker:
    """Its socket outlives it, so a request to a killed worker waits for the next."""

    def __init__(self, environment):
        self.environment = environment
        self.socket = socket.create_server(("127.0.0.1", 0), backlog=256)
        self.port = self.socket.getsockname()[1]
        self.start()

    def start(self):
        number = self.socket.fileno()
        options = f"--fd {number} --log-level warning app:app".split()
        self.process = subprocess.Popen(
            [sys.executable, "-m", "uvicorn", "--app-dir", EXAMPLE, *options],
            env=self.environment,
            pass_fds=[number],
        )

    def kill(self):
        self.process.kill()
        self.process.wait()

    def ask(self, path, body=None, token="", **headers):
        """The status and the reply."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=HANG)
        headers |= {"Content-Type": "application/json", "Authorization": f"Bearer {token}"}
        text = json.dumps(body) if isinstance(body, dict) else body
        try:
            connection.request("GET" if body is None else "POST", f"/api/{path}", text, headers)
            response = connection.getresponse()
            return response.status, json.loads(response.read())
        finally:
            connection.close()


class Casino:
    def __init__(self, folder):
        self.folder = folder
        self.where = str(folder / "data/cardgames/wins.sqlite")
        self.workers = []

    def use_postgresql(self):
        login = f"admin:{os.environ['TEST_SERVER_PASSWORD']}"
        server = f"postgresql://{login}@127.0.0.1:{os.environ['TEST_SERVER_PORT']}"
        name = f"casino_{uuid.uuid4().hex}"
        subprocess.run(["psql", f"{server}/postgres", "-qc", f"CREATE DATABASE {name}"], check=True)
        self.where = f"{server}/{name}"
        self.set(f"[general]\nscores = {self.where}\n")

    def set(self, settings):
        (self.folder / "config/cardgames").mkdir(parents=True)
        (self.folder / "config/cardgames/settings.ini").write_text(settings)

    def add_worker(self, **variables):
        for kind in ["data", "config", "state"]:
            variables[f"XDG_{kind.upper()}_HOME"] = str(self.folder / kind)
        self.workers.append(Worker(os.environ | variables))
        return self.workers[-1]

    def records(self, count):
        """Waits for that many, since a score that a kill left waiting is stored later."""
        deadline = time.monotonic() + HANG
        while len(records := Scores.open(self.where).records()) < count:
            assert time.monotonic() < deadline, f"only {len(records)} of {count} are recorded"
            time.sleep(0.1)
        return records


@pytest.fixture
def casino(tmp_path):
    casino = Casino(tmp_path)
    yield casino
    for worker in casino.workers:
        worker.kill()
        worker.socket.close()
