"""Terminals on the server that tests/postgresql/server.sh has started."""

import contextlib
import itertools
import json
import os
import select
import socket
import socketserver
import subprocess
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

PORT = int(os.environ["TEST_SERVER_PORT"])
PASSWORD = os.environ["TEST_SERVER_PASSWORD"]
ONE_HAND = "start\nstick\nexit\n"


def address(port=PORT):
    return f"postgresql://admin:{PASSWORD}@127.0.0.1:{port}/postgres"


def psql(sql):
    command = ["psql", "-XAtq", "-v", "ON_ERROR_STOP=1", address(), "-c", sql]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.split()


@pytest.fixture(autouse=True)
def no_table_yet():
    psql("DROP TABLE IF EXISTS cardgames_records")


@contextlib.contextmanager
def server_killed():
    subprocess.run([os.environ["TEST_SERVER_SCRIPT"], "kill"], check=True)
    try:
        yield
    finally:
        subprocess.run([os.environ["TEST_SERVER_SCRIPT"], "start"], check=True)


class Relay(socketserver.BaseRequestHandler):
    """Hangs up in place of passing on the answer to every fifth commit."""

    COMMITTED = b"Z\0\0\0\5I"  # the server is ready, with no transaction open

    def handle(self):
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", PORT)) as server:
            inserting = False
            while True:
                source = select.select([self.request, server], [], [])[0][0]
                if not (data := source.recv(65536)):
                    return
                inserting |= source is server and b"INSERT 0 1" in data
                if inserting and source is server and data.endswith(self.COMMITTED):
                    inserting = False
                    if self.server.faulty and next(self.server.commits) % 5 == 0:
                        self.server.dropped += 1
                        return
                (self.request if source is server else server).sendall(data)


class Proxy(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64
    commits = itertools.count()
    faulty = True
    dropped = 0


@pytest.fixture
def proxy():
    with Proxy(("127.0.0.1", 0), Relay) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def ask(process, line):
    process.stdin.write(line + "\n")
    return json.loads(process.stdout.readline())


class Terminal:
    """Plays Stick or Twist, and counts what it was told."""

    def __init__(self, process):
        self.process = process
        self.winners = Counter()
        self.events = Counter()
        self.stopping = False

    def play(self):
        with self.process:
            state = json.loads(self.process.stdout.readline())["state"]
            while not self.stopping or "stick" in state["commands"]:
                move = next(c for c in ["stick", "start", "play_again"] if c in state["commands"])
                reply = ask(self.process, move)
                assert reply["ok"]
                state = reply["state"]
                self.events.update(event["kind"] for event in reply["events"])
                if state["winner"]:
                    self.winners[state["winner"]] += 1
                    time.sleep(0.02)  # a player's pace, which leaves the server room to restart
            assert self.process.communicate("exit\n")[1] == ""
        assert self.process.returncode == 0


def test_sixteen_programs_store_each_game_once_through_a_crash_and_lost_answers(program, proxy):
    play = ["stick-or-twist", "--json", "--scores", address(proxy.server_address[1])]
    terminals = {f"T{n}": Terminal(program.start(*play, "--station", f"T{n}")) for n in range(16)}

    def wait_until(condition):
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline and not any(game.done() for game in games)
            time.sleep(0.01)

    def wait_for_ten_more(event):
        goals = {one: one.events[event] + 10 for one in terminals.values()}
        wait_until(lambda: all(one.events[event] >= goal for one, goal in goals.items()))

    with ThreadPoolExecutor(len(terminals)) as pool:
        games = [pool.submit(one.play) for one in terminals.values()]
        try:
            wait_for_ten_more("score_recorded")
            with server_killed():
                wait_for_ten_more("score_unsaved")
            wait_for_ten_more("score_recorded")
            enough = proxy.dropped + 30
            wait_until(lambda: proxy.dropped >= enough)
        finally:
            proxy.faulty = False
            for one in terminals.values():
                one.stopping = True
    for game in games:
        game.result()

    stored = psql("SELECT station, winner, count(*) FROM cardgames_records GROUP BY 1, 2")
    assert set(stored) == {
        f"{name}|{winner}|{count}"
        for name, one in terminals.items()
        for winner, count in one.winners.items()
    }


def test_a_terminal_moves_over_by_import_and_a_second_import_adds_nothing(program):
    for name in ["Ada", "Bo"]:
        program.run("stick-or-twist", "--scores", "wins.sqlite", "--player", name, typed=ONE_HAND)
        program.run("high-or-low", "--scores", "wins.sqlite", typed="begin\nexit\n")
    move = ["import", "wins.sqlite", "--scores", address()]
    assert program.json(*move) == {"added": 4, "already_there": 0, "corrected": 0}
    assert program.json(*move) == {"added": 0, "already_there": 4, "corrected": 0}
    assert program.json("import", address(), "--scores", "back.sqlite")["added"] == 4
    first_id = psql("SELECT left(record_id::text, 8) FROM cardgames_records ORDER BY id")[0]
    for question in [["scores"], ["scores", "--csv", "--full"], ["top"], ["replay", first_id]]:
        sources = ["wins.sqlite", address(), "back.sqlite"]
        assert len({program.run(*question, "--scores", one).stdout for one in sources}) == 1


def test_an_import_knows_its_destination_under_another_address(program, proxy, tmp_path):
    (tmp_path / "a.txt").write_text("500\n")
    program.run("import", "a.txt", "--scores", address())
    for alias in [address(proxy.server_address[1]), address() + "?sslmode=disable"]:
        done = program.run("import", "a.txt", alias, "--scores", address(), status=2)
        assert "also its destination" in done.stderr
    assert psql("SELECT count(*) FROM cardgames_records") == ["1"]

    psql("CREATE SCHEMA archive")
    archive = address() + "?options=-csearch_path%3Darchive"
    for added in [1, 0]:
        assert program.json("import", address(), "--scores", archive)["added"] == added
    psql("DROP SCHEMA archive CASCADE")


def assert_nothing_holds_the_password(folder):
    for path in folder.rglob("*"):
        assert not path.name.startswith("postgres")
        assert path.is_dir() or path.suffix == ".ini" or PASSWORD.encode() not in path.read_bytes()


def test_scores_left_by_an_outage_are_kept_without_the_password_and_settled(program, tmp_path):
    (tmp_path / "house.ini").write_text(f"[general]\nscores = {address()}\n")
    with program.start("stick-or-twist", "--json", "--settings", "house.ini") as process:
        process.stdout.readline()
        with server_killed():
            output, complaint = process.communicate(ONE_HAND)
    assert "score_unsaved" in output and PASSWORD not in output + complaint
    assert_nothing_holds_the_password(tmp_path)

    program.run("settle", "--settings", "house.ini")
    assert psql("SELECT count(*) FROM cardgames_records") == ["1"]


def test_a_terminal_plays_on_at_an_old_table_and_delivers_once_it_is_migrated(program):
    psql((Path(__file__).parents[1] / "samples/formats/scores-v1-postgresql.sql").read_text())
    psql(f"CREATE ROLE till LOGIN PASSWORD '{PASSWORD}'")
    psql("GRANT SELECT, INSERT ON cardgames_records TO till")
    till = ["--scores", address().replace("admin:", "till:")]
    assert "cardgames prepare" in program.run("stick-or-twist", *till, typed=ONE_HAND).stderr
    assert sum(program.json("scores", *till)["wins"].values()) == 3
    program.run("prepare", *till, status=1)

    program.run("prepare", "--scores", address())
    program.run("stick-or-twist", *till, typed=ONE_HAND)
    assert sum(program.json("scores", *till)["wins"].values()) == 5


def test_a_save_holds_no_password(program, tmp_path):
    program.run("high-or-low", "--scores", address(), "--save", "game.txt", typed="begin\n")
    assert (tmp_path / "game.txt").exists()
    assert_nothing_holds_the_password(tmp_path)


@pytest.mark.parametrize(
    "command", [["prepare"], ["scores"], ["top"], ["replay", "01234567"], ["import", "a.txt"]]
)
def test_a_server_that_cannot_be_reached_at_the_start_is_an_error(command, program, tmp_path):
    (tmp_path / "a.txt").write_text("500\n")
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        port = closed.getsockname()[1]
        done = program.run(*command, "--scores", address(port), status=1)
    assert f"postgresql://admin@127.0.0.1:{port}/postgres: cannot" in done.stderr
    assert PASSWORD not in done.stdout + done.stderr
    assert_nothing_holds_the_password(tmp_path)


@pytest.mark.parametrize(
    "slip",
    [
        ["{}"],
        ["high-or-low", "{}"],
        ["high-or-low", "--score={}"],
        ["high-or-low", "--scores={}@"],
        ["high-or-low", "--settings", "{}"],
        ["high-or-low", "--save", "{}"],
        ["scores", "--scores", "{}", "--scores", "{}"],
        ["scores", "{}"],
        ["scores", "--scores", "{one_slash}"],
        ["top", "{}"],
        ["replay", "{}"],
        ["import", "{}", "--scores", "{}"],
        ["import", "{one_slash}", "--scores", "a.txt"],
        ["high-or-low", "--settings", "no-key.ini"],
        ["high-or-low", "--settings", "wrong-key.ini"],
        ["high-or-low", "--settings", "one-slash.ini"],
    ],
)
def test_an_address_in_the_wrong_place_or_form_does_not_show_its_password(slip, program, tmp_path):
    given = f"postgres://a:SECRET@127.0.0.1:{PORT}/db?sslmode=disable"
    one_slash = given.replace("//", "/")
    (tmp_path / "no-key.ini").write_text(f"[general]\n{given}\n")
    (tmp_path / "wrong-key.ini").write_text(f"[general]\nhints = {given}\n")
    (tmp_path / "one-slash.ini").write_text(f"[general]\nscores = {one_slash}\n")
    with program.start(*(word.format(given, one_slash=one_slash) for word in slip)) as process:
        output, complaint = process.communicate()
    assert process.returncode in (1, 2)
    assert "SECRET" not in output + complaint


def test_neither_the_library_nor_the_program_is_linked_to_libpq(program):
    for binary in [program.path, program.path.parent / "lib/libcardgames.so"]:
        needed = subprocess.run(["ldd", binary], check=True, capture_output=True, text=True).stdout
        assert "libsqlite3" in needed and "libpq" not in needed
