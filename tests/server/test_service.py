import http.client
import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from cardgames import Game, Scores

GAMES = ["high-or-low", "stick-or-twist"]


class Client:
    """A player who sends some requests twice at once, and repeats any that gets no answer."""

    def __init__(self, workers, name, player, seed=0):
        self.workers, self.random, self.player = workers, random.Random(seed), player
        self.token = ""
        self.replies = []
        self.latest = self.ask("tables", {"name": name, "player": player})
        self.token = self.latest["token"]

    def ask(self, path, body=None):
        for _ in range(20):
            try:
                status, reply = self.random.choice(self.workers).ask(path, body, self.token)
            except (OSError, http.client.HTTPException):
                continue
            assert status == 200, reply
            self.replies.append(reply)
            return reply
        raise AssertionError("no worker answers")

    def run(self, command, text="", copies=1):
        body = {"version": self.latest["version"], "command": command, "text": text}
        with ThreadPoolExecutor(copies) as pool:
            replies = list(pool.map(self.ask, ["table"] * copies, [body] * copies))
        assert sum(reply["ok"] for reply in replies) <= 1
        assert all(reply["ok"] or not reply["events"] for reply in replies)
        assert len({json.dumps(reply["state"]) for reply in replies}) == 1
        self.latest = max(replies, key=lambda reply: reply["ok"])
        return self.latest

    def play_a_game(self):
        """Returns the record's id, and the result that this player saw."""
        self.replies.clear()
        commitment = self.latest["state"]["fair"]["commitment"]
        state = self.run("phrase", self.player)["state"]
        while state["fair"]["commitment"] == commitment and not state["fair"]["key"]:
            balance, before_the_end = state.get("balance"), json.dumps(self.replies)
            legal = [each for each in state["commands"] if each not in ("exit", "scores", "next")]
            command = self.random.choice(legal)
            state = self.run(command, "50", copies=self.random.choice([1, 1, 2]))["state"]
        history = self.latest["history"]
        Game.verify(history, commitment=commitment, phrase=self.player)
        assert history.split("\nkey ")[1][:64] not in before_the_end
        if state["fair"]["key"]:
            balance = state.get("balance")
            self.run(state["commands"][0])
        return commitment[:32], (self.player, state.get("winner") or balance)


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_fifty_clients_on_two_workers_and_a_kill_record_each_game_once(casino, database):
    if database == "postgresql":
        casino.use_postgresql()
    workers = [casino.add_worker(), casino.add_worker()]
    seen = {}
    halfway = threading.Event()

    def play(client):
        for _ in range(2):
            seen.update([client.play_a_game()])
            if len(seen) >= 30:
                halfway.set()

    clients = [Client(workers, GAMES[n % 2], f"Player {n}", seed=n) for n in range(50)]
    with ThreadPoolExecutor(len(clients)) as pool:
        playing = pool.map(play, clients)
        halfway.wait(120)
        workers[0].kill()
        workers[0].start()
        list(playing)

    records = casino.records(100)
    assert len(records) == len(seen) == 100
    assert seen == {
        record.id: (record.player, record.value if record.kind == "win" else record.final_balance)
        for record in records
    }
    assert not any(record.practice for record in records)


class Killed(BaseException):
    pass


@pytest.mark.parametrize("was_stored", [False, True])
def test_a_kill_on_either_side_of_storing_a_score_records_it_once(
    tmp_path, monkeypatch, was_stored
):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "examples/server")
    from tables import Tables

    def killed(game, store_scores=Game.store_scores):
        if was_stored:
            store_scores(game)
        raise Killed

    tables = Tables(where := str(tmp_path / "scores.sqlite"))
    token = tables.open(Game.new("high-or-low", fair=True), "", 1).token
    tables.move(tables.find(token), lambda game: game.run("begin"))
    with monkeypatch.context() as patch, pytest.raises(Killed):
        patch.setattr(Game, "store_scores", killed)
        tables.move(tables.find(token), Game.clear_table)
    assert len(Scores.open(where).records()) == was_stored
    Tables(where).tidy(60)
    assert len(Scores.open(where).records()) == 1
    assert not tables.find(token).has_unsaved


def test_a_bad_hand_cannot_be_dropped_and_is_forfeited_when_left_idle(casino):
    worker = casino.add_worker(SERVER_IDLE_SECONDS="3")
    client = Client([worker], "stick-or-twist", "Ada")
    games = 1
    while client.run("start")["state"]["phase"] == "over":
        client.run("play_again")
        games += 1
    for way_out in ["exit", "play_again", "undo", "phrase"]:
        assert not client.run(way_out)["ok"]
    last = casino.records(games)[-1]
    assert (last.player, last.value) == ("Ada", "computer")
    assert "\nforfeit\n" in last.history
    assert client.ask("table")["history"] == last.history


def test_the_settings_hold_and_the_leaderboard_gives_the_players_place(casino):
    casino.set("[general]\nstation = web\n[high-or-low]\nmax-bet = 60\n")
    worker = casino.add_worker()
    ada, bo = (Client([worker], "high-or-low", name) for name in ["Ada", "Bo"])
    ada.run("begin")
    assert ada.run("bet", "70")["error"] == "invalid_bet"
    assert ada.run("bet", "60")["ok"]
    ada.run("reset")
    assert [(each.station, each.rules) for each in casino.records(1)] == [("web", "max-bet=60")]
    row = {"place": 1, "player": "Ada", "score": 500}
    assert ada.ask("leaders") == {"top": [row], "you": [row]}
    assert bo.ask("leaders") == {"top": [row], "you": []}


def test_only_the_servers_own_user_can_read_the_keys(casino):
    Client([casino.add_worker()], "high-or-low", "Ada")
    assert Path(f"{casino.where}.tables").stat().st_mode & 0o077 == 0


def test_bad_requests_are_refused_and_those_at_the_limits_are_not(casino):
    worker = casino.add_worker()
    client = Client([worker], "high-or-low", "Ada")
    for token in ["", client.token[:-1], "' OR ''='"]:
        assert worker.ask("table", token=token)[0] == 404
    for name, player in [("snap", None), ("high-or-low", "a\nb"), ("high-or-low", "\ud800")]:
        assert worker.ask("tables", {"name": name, "player": player})[0] == 422
    assert worker.ask("table", "{", client.token)[0] == 422
    for command, text in [("\ud800", ""), ("phrase", "\ud800"), ("phrase", "\0"), ("bet", "\0")]:
        body = {"version": 0, "command": command, "text": text}
        status, reply = worker.ask("table", body, client.token)
        assert status == 422 or (status, reply["ok"]) == (200, False)

    request = json.dumps({"name": "high-or-low"})
    assert worker.ask("tables", request.ljust(1025))[0] == 413
    assert worker.ask("tables", iter([request.encode()]))[0] == 413
    assert [worker.ask("tables", request.ljust(1024))[0] for _ in range(60)] == [200] * 59 + [429]
