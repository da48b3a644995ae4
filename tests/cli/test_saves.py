"""A game under --save outlives its program."""

import json
import random
import resource
import signal
import time

import pytest

HANG = 60
GAME = ("high-or-low", "--save", "game", "--scores", "s.db")
WIN_700 = {"typed": "begin\nbet 100\nhigher\n"}
STACKED = ("--cards", "7S,KS,2S,3S")


@pytest.mark.parametrize("way", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, "quit", "end"])
def test_leaving_keeps_the_game_and_only_exit_records_it(cli, way):
    process = cli.start(*GAME, *STACKED, "--player", "Ada", "--json")
    process.stdout.readline()
    left = [cli.ask(process, line) for line in ["begin", "bet 100", "higher"]][-1]
    if way == "end":
        process.stdin.close()
    elif way == "quit":
        process.stdin.write(b"quit\n")
    else:
        process.send_signal(way)
    assert process.wait(HANG) == 0
    assert cli.records("s.db") == []
    resumed, *_, lost, _ = cli.replies(*GAME, "--seed", "5", typed="bet 10\nhigher\nexit\n")
    assert resumed["state"] == left["state"]
    assert lost["state"]["right"] == "2S"
    (record,) = cli.records("s.db")
    assert (record["high_score"], record["player"], record["practice"]) == ("700", "Ada", "1")
    assert list(cli.folder.glob("game*")) == []


def test_a_second_program_is_refused(cli):
    first = cli.start(*GAME, "--json")
    first.stdout.readline()
    assert cli.run(*GAME, status=1).stderr.startswith("cardgames: game")
    assert cli.ask(first, "begin")["ok"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("high-or-low --suits 1", "under suits=4, not the default rules"),
        ("high-or-low --player Bob", "player is Ada, not Bob"),
        ("stick-or-twist", "holds a game of high-or-low"),
    ],
)
def test_other_rules_another_player_and_another_game_are_refused(cli, line, complaint):
    begun = ("high-or-low", "--save", "game", "--suits", "4", "--player", "Ada")
    cli.run(*begun, typed="begin\n")
    saved = (cli.folder / "game").read_bytes()
    assert complaint in cli.run(*line.split(), "--save", "game", status=2).stderr
    assert (cli.folder / "game").read_bytes() == saved
    assert "resuming" in cli.run(*begun).stderr


def test_practice_stays_practice_and_keeps_its_undo(cli):
    cli.run("high-or-low", "--save", "game", *STACKED, **WIN_700)
    _, undone, _ = cli.replies("high-or-low", "--save", "game", typed="undo\nexit\n")
    assert undone["state"]["phase"] == "guessing"
    assert list(cli.folder.iterdir()) == []


def test_a_real_game_stays_real_whatever_seed_resumes_it(cli):
    cli.run("high-or-low", "--save", "game", typed="begin\n")
    cli.run("high-or-low", "--save", "game", "--seed", "1", typed="exit\n")
    assert cli.cells(cli.home / "high-scores.txt") == [["500", ""]]


def test_a_file_that_is_not_a_save_is_left_alone(cli):
    (cli.folder / "game").write_text("500\n")
    assert cli.run(*GAME, status=1).stderr.startswith("cardgames: game")
    assert (cli.folder / "game").read_text() == "500\n"
    assert "of its own" in cli.run("high-or-low", "--save=./x", "--scores=x", status=2).stderr
    (cli.folder / "Cargo.lock").write_text("precious")
    assert "another file's" in cli.run("high-or-low", "--save=Cargo", status=1).stderr
    assert (cli.folder / "Cargo.lock").read_text() == "precious"


@pytest.mark.parametrize("played", ["begin\n", "begin\nreset\n"])
def test_new_settings_reach_a_resumed_table_between_games(cli, played):
    settings = cli.folder / "house.ini"
    settings.write_text("[high-or-low]\nbalance = 5000\nmin-bet = 1000\n")
    cli.run(*GAME, "--settings", settings, typed=played)
    settings.write_text("[high-or-low]\nbalance = 100\nmax-bet = 50\n")
    cli.run(*GAME, "--settings", settings, typed="reset\nbegin\nexit\n")
    assert cli.json("scores", "--scores", "s.db", "--list")["high_scores"]["all"] == [5000, 100]


def test_a_save_that_fails_is_told_and_the_move_stands(cli):
    process = cli.start("high-or-low", "--save", "game", *STACKED, "--json")
    process.stdout.readline()
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    reply = cli.ask(process, "begin")
    (failure,) = [event for event in reply["events"] if event["kind"] == "save_failed"]
    assert "File too large" in failure["message"]
    assert reply["state"]["phase"] == "betting"


@pytest.mark.parametrize("mended", [False, True])
def test_quitting_fails_if_the_save_still_cannot_be_written(cli, mended):
    process = cli.start("high-or-low", "--save", "game", *STACKED, "--json")
    process.stdout.readline()
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    cli.ask(process, "begin")
    if mended:
        resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    complaint = process.communicate(b"quit\n")[1]
    assert (process.returncode, b"File too large" in complaint) == (not mended, not mended)
    phase = cli.json("high-or-low", "--save", "game")["state"]["phase"]
    assert phase == ("betting" if mended else "idle")


def test_a_save_resumes_in_its_own_repository_and_refuses_another(cli):
    cli.run(*GAME, "--max-bet", "200", typed="begin\n")
    other = cli.run("high-or-low", "--save", "game", "--scores", "t.db", status=2)
    assert "s.db, not " in other.stderr
    cli.run("high-or-low", "--save", "game", typed="reset\nbegin\nexit\n")
    assert [record["rules"] for record in cli.records("s.db")] == ["max-bet=200"] * 2
    assert sorted(path.name for path in cli.folder.iterdir()) == ["s.db"]


def test_a_save_whose_repository_has_gone_is_played_out_and_its_score_waits(cli):
    (cli.folder / "old").mkdir()
    cli.run("high-or-low", "--save", "old/game", "--scores", "old/s.db", typed="begin\n")
    (cli.folder / "old").rename(cli.folder / "new")
    assert "1 score waits" in cli.run("high-or-low", "--save", "new/game", typed="exit\n").stderr
    cli.run("settle", "--scores", "new/s.db", "--divert")
    assert len(cli.records("new/s.db")) == 1


def test_a_link_to_a_save_is_the_same_file(cli):
    (cli.folder / "link").symlink_to("game")
    linked = ("high-or-low", "--save", "link", "--scores", "s.db")
    first = cli.start(*GAME, "--json")
    first.stdout.readline()
    cli.ask(first, "begin")
    assert "another game" in cli.run(*linked, status=1).stderr
    first.communicate(b"quit\n")
    cli.run(*linked, typed="exit\n")
    cli.run(*GAME, typed="exit\n")
    assert len(cli.records("s.db")) == 1


@pytest.mark.parametrize("scores", [[], ["--scores", "s.db"]], ids=["text", "database"])
def test_a_stale_copy_of_a_save_adds_nothing_and_the_player_is_told(cli, scores):
    cli.run("high-or-low", "--save", "game", *scores, typed="begin\n")
    (cli.folder / "stale").write_bytes((cli.folder / "game").read_bytes())
    first = cli.run("high-or-low", "--save", "game", typed="exit\n").stdout
    second = cli.run("high-or-low", "--save", "stale", typed="50\nhigher\nexit\n").stdout
    assert ("is recorded" in first, "first result stands" in second) == (True, True)
    shown = cli.json("scores", *scores)["takings"]
    assert (shown["games"], shown["total"]) == (1, 0)


def test_kills_with_the_default_text_file_record_each_game_once(cli):
    """Each program dies at some point of the Reset that records its game."""
    chance = random.Random(3)
    begun = 0
    for _ in range(60):
        with cli.start("high-or-low", "--save", "game", "--json") as process:
            if json.loads(process.stdout.readline())["state"]["phase"] == "betting":
                cli.ask(process, "reset")
            began = time.monotonic()
            begun += cli.ask(process, "begin")["ok"]
            process.stdin.write(b"reset\n")
            time.sleep(chance.uniform(0, 4 * (time.monotonic() - began)))
            process.kill()
    cli.run("high-or-low", "--save", "game", typed="exit\n")
    assert len(cli.cells(cli.home / "high-scores.txt")) == begun == 60


def next_line(state, chance):
    """A legal move that changes the state."""
    moves = [name for name in state["commands"] if name not in ("exit", "scores")]
    return chance.choice(moves).replace("bet", "bet 10")


def play_undisturbed(cli, game, count, chance):
    process = cli.start(game, "--seed", "7", "--scores", "undisturbed.db", "--json")
    lines, states = [], [json.loads(process.stdout.readline())["state"]]
    for _ in range(count):
        lines.append(next_line(states[-1], chance))
        states.append(cli.ask(process, lines[-1])["state"])
        assert states[-1] != states[-2]
    process.stdin.close()
    assert process.wait(HANG) == 0
    return lines, states


@pytest.mark.parametrize("game", ["high-or-low", "stick-or-twist"])
def test_killed_at_50_random_moments_it_loses_no_answered_move_and_records_once(cli, game):
    chance = random.Random(12)
    lines, states = play_undisturbed(cli, game, 101, chance)
    command = (game, "--seed", "7", "--scores", "s.db", "--save", "game")
    done = 0
    took = {"start": 0.01, "move": 0.01}  # so that the kills fall inside the work, on any machine

    def catch_up(state):
        assert state in states[done : done + 2]
        return done + (state != states[done])

    for _ in range(50):
        began = time.monotonic()
        with cli.start(*command, "--json") as process:
            during = "start" if chance.random() < 0.2 else "move"
            if during == "move":
                done = catch_up(json.loads(process.stdout.readline())["state"])
                took["start"], began = time.monotonic() - began, time.monotonic()
                assert cli.ask(process, lines[done])["state"] == states[done + 1]
                took["move"] = time.monotonic() - began
                done += 1
                process.stdin.write(lines[done].encode() + b"\n")
            time.sleep(chance.uniform(0, 1.5 * took[during]))
            process.kill()
            if during == "move" and process.stdout.read().endswith(b"\n"):
                done += 1
    done = catch_up(cli.json(*command)["state"])
    assert cli.replies(*command, typed="\n".join(lines[done:]))[-1]["state"] == states[-1]
    cli.run(*command, typed="exit\n")

    def results(path):
        return [(row["high_score"], row["winner"]) for row in cli.records(path)]

    assert results("s.db") == results("undisturbed.db")
    assert len(results("s.db")) > 12
