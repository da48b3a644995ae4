"""An evening at three stations, with kills, changing players and a server that stops and starts."""

import json
import os
import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import takewhile

import pyte

HANG = 60  # seconds; only a guard against a hang

STATIONS = ["bar", "door", "stage"]
VISITS = 16  # at each station, at least
BET = 50
# For each line, the keys to press and what then shows.
TABLE_STEPS = {
    None: ("", r"\] Begin Game"),
    "begin": ("b", r"\] Place Bet"),
    f"bet {BET}": (f"{BET}\r", r"\] Higher"),
    "higher": ("h", rf"\$({500 - BET}|{500 + 2 * BET})\b"),
}


@dataclass
class Visit:
    """One player's run of the program, and what it may rightly have left in the records."""

    player: str
    station: str
    mode: str
    seen: bool = False
    """Whether the reply to the game's first move was."""
    results: set[str] = field(default_factory=set)
    """The final balance or the winner: several only if a kill cut a move short."""


class JsonPlay:
    def __init__(self, cli, arguments):
        self.process = cli.start(*arguments, "--json")

    def read(self):
        state = json.loads(self.process.stdout.readline())["state"]
        return state.get("balance", state.get("winner"))

    def send(self, line):
        self.process.stdin.write(line.encode() + b"\n")

    def close(self):
        self.process.communicate(timeout=HANG)


class PlainPlay(JsonPlay):
    def __init__(self, cli, arguments):
        self.process = cli.start(*arguments, "--plain")

    def read(self):
        text = b"".join(takewhile(b">\n".__ne__, self.process.stdout)).decode()
        found = re.search(r"Balance: \$([\d,]+)|Winner: (\w+)", text)
        return found and (found[2] or int(found[1].replace(",", "")))


class TablePlay:
    """High or Low on the full-screen table."""

    def __init__(self, cli, arguments):
        self.master, slave = os.openpty()
        os.set_blocking(self.master, False)
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.awaited = TABLE_STEPS[None][1]
        terminal = {"TERM": "screen-256color", "LINES": "24", "COLUMNS": "80"}
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], slave)
        self.process = cli.start(*arguments, env=cli.env | terminal, **streams)
        os.close(slave)

    def read(self):
        """Waits until the answer shows, and the table has been still long enough for a key."""
        began = still_since = time.monotonic()
        while time.monotonic() < began + HANG:
            with suppress(BlockingIOError):
                self.stream.feed(os.read(self.master, 65536))
                text, still_since = "\n".join(self.screen.display), time.monotonic()
                ready = re.search(self.awaited, text)
            if still_since > began and ready and time.monotonic() > still_since + 0.3:
                return int(re.search(r"Balance\D*([\d,]+)", text)[1].replace(",", ""))
            time.sleep(0.01)
        raise AssertionError("\n".join(self.screen.display))

    def send(self, line):
        keys, self.awaited = TABLE_STEPS[line]
        os.write(self.master, keys.encode())

    def close(self):
        self.process.terminate()
        self.process.wait(HANG)
        os.close(self.master)


def high_or_low(play, visit, rounds):
    """Yields after each line that is sent, and again once its reply is read."""
    balance = 500
    for line in ["begin", *[f"bet {BET}", "higher", "next"] * rounds][:-1]:
        changes = [0, -BET, 2 * BET] if line == "higher" else [0]
        visit.results = {str(balance + change) for change in changes}
        play.send(line)
        yield
        balance = play.read()
        visit.seen, visit.results = True, {str(balance)}
        yield


def stick_or_twist(play, visit, _):
    for line in ["start", "stick"]:
        visit.results = {"player", "computer"}
        play.send(line)
        yield
        winner = play.read()
        visit.seen, visit.results = True, {winner or "computer"}  # an unfinished hand is forfeited
        yield
        if winner:
            return


def run_visit(cli, visit, chance):
    on_table = visit.mode == "table"
    name, moves = chance.choice(
        [("high-or-low", high_or_low)] * 2 + [("stick-or-twist", stick_or_twist)] * (not on_table)
    )
    arguments = [name, "--settings", f"{visit.station}.ini", "--player", visit.player]
    play = {"json": JsonPlay, "plain": PlainPlay, "table": TablePlay}[visit.mode](cli, arguments)
    if chance.random() < 0.1 and not on_table:  # in the midst of settling the last player's game
        time.sleep(chance.uniform(0, 0.03))
        play.process.kill()
    else:
        play.read()
        for _ in moves(play, visit, 1 if on_table else chance.randint(1, 4)):
            if chance.random() < 0.08:
                time.sleep(chance.uniform(0, 0.002))
                play.process.kill()
                break
        else:
            ending = chance.choice(["kill", "kill as it leaves", "leave"])
            if ending != "kill":
                play.process.terminate()
                time.sleep(chance.uniform(0, 0.01))
            if ending != "leave":
                play.process.kill()
    play.close()
    assert play.process.returncode in (0, -9)


def test_after_settle_every_game_that_was_seen_is_there_once_under_its_own_player(cli, server):
    for station in STATIONS:
        settings = f"[general]\nscores = {server.address}\nstation = {station}\n"
        (cli.folder / f"{station}.ini").write_text(settings)
    house = ("--settings", "bar.ini")
    assert server.password not in cli.run("prepare", *house).stdout
    visits = []
    outages_are_over = threading.Event()

    def run_station(station):
        chance = random.Random(station)
        number = 0
        while number < VISITS or not outages_are_over.is_set():
            mode = "table" if number % 8 == 3 else chance.choice(["json", "plain"])
            visits.append(visit := Visit(f"Guest {number} of the {station}", station, mode))
            run_visit(cli, visit, chance)
            number += 1

    with ThreadPoolExecutor(len(STATIONS)) as pool:
        stations = [pool.submit(run_station, station) for station in STATIONS]
        try:
            for change in ["kill", "start"] * 2:
                so_far = len(visits)
                while len(visits) < so_far + 9 and not any(each.done() for each in stations):
                    time.sleep(0.01)
                server.control(change)
        finally:
            outages_are_over.set()
        for each in stations:
            each.result()

    state = cli.folder / "state/cardgames"
    assert not any(server.password.encode() in path.read_bytes() for path in state.iterdir())
    assert "Still open: 0" in cli.run("settle", *house).stdout
    assert list(state.glob("*.save")) == []

    records = cli.records(server.address)
    by_player = {record["player"]: record for record in records}
    assert len(by_player) == len(records)
    takings = dict.fromkeys(STATIONS, 0)
    for visit in visits:
        record = by_player.pop(visit.player, None)
        assert record or not visit.seen, visit
        if record:
            result = record["winner"] or record["final_balance"]
            assert (record["station"], result in visit.results) == (visit.station, True), visit
            takings[visit.station] += 500 - int(result) if result.isdigit() else 0
    assert by_player == {}
    shown = cli.json("scores", *house, "--by", "station")
    assert {group["key"]: group["takings"]["total"] for group in shown["groups"]} == takings
    assert (shown["takings"]["total"], shown["open_games"]) == (sum(takings.values()), 0)
    for mode in ["json", "plain", "table"]:
        assert any(visit.seen for visit in visits if visit.mode == mode)


def test_an_outage_ends_nothing_and_needs_no_command_afterwards(cli, server):
    house = ("--scores", server.address)
    first = cli.start("high-or-low", *house, "--player", "Ada", "--json")
    first.stdout.readline()
    cli.ask(first, "begin")
    server.control("kill")
    complaint = first.communicate(b"exit\n")[1].decode()
    assert (first.returncode, "1 score waits" in complaint) == (0, True)

    second = cli.start("high-or-low", *house, "--player", "Bo", "--json")
    second.stdout.readline()
    assert cli.ask(second, "begin")["ok"]
    assert "1 score still waits" in cli.run("settle", *house, status=1).stderr
    server.control("start")
    assert "1 score still waits" in cli.run("settle", status=1).stderr  # it has no password
    assert cli.json("scores", *house)["open_games"] == 2
    complaint += second.communicate(b"exit\n")[1].decode()
    assert "scores will wait" in complaint
    assert server.password not in complaint
    assert sorted(record["player"] for record in cli.records(server.address)) == ["Ada", "Bo"]
