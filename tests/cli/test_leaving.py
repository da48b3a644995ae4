"""However the program leaves, a running game's score is stored once, waits, or else is printed."""

import fcntl
import json
import os
import re
import resource
import select
import signal
import time
from pathlib import Path

import pytest

HANG = 60
GAME = ("high-or-low", "--json", "--cards", "7S,KS,2S,3S,4S", "--scores")
SIGNALS = [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]


def win_700(cli, path="s.txt", **options):
    process = cli.start(*GAME, path, **options)
    process.stdout.readline()
    for line in ["begin", "bet 100", "higher"]:
        assert cli.ask(process, line)["ok"]
    return process


def stored(cli, path="s.txt"):
    return cli.json("scores", "--scores", path, "--list", "--practice")["high_scores"]["all"]


@pytest.mark.parametrize("path", ["s.txt", "s.db"])
@pytest.mark.parametrize("way", [*SIGNALS, "end of input", "quit", "closed pipe"])
def test_leaving_records_the_game_once_and_prints_nothing_more(cli, way, path):
    process = win_700(cli, path)
    if way == "end of input":
        process.stdin.close()
    elif way == "quit":
        process.stdin.write(b"quit\n")
    elif way == "closed pipe":
        process.stdout.close()
    else:
        process.stdin.write(b"bet 7")  # half a line must not be played
        process.send_signal(way)
    assert process.wait(HANG) == 0
    assert process.stdout.closed or process.stdout.read() == b""
    assert process.stderr.read().splitlines()[1:] == []  # after the word that it is practice
    assert stored(cli, path) == [700]


def is_asleep(process):
    with open(f"/proc/{process.pid}/stat") as status:
        return status.read().rpartition(")")[2].split()[0] == "S"


def test_a_reader_that_has_stalled_cannot_keep_the_program_from_leaving(cli):
    process = win_700(cli)
    process.stdin.write(b"help\n" * 2000)
    select.select([process.stdout], [], [], HANG)
    while not is_asleep(process):  # with lines still to read, it can only be waiting to write
        time.sleep(0.01)
    process.terminate()
    assert process.wait(HANG) == 0
    assert stored(cli) == [700]


def test_closed_streams_never_send_text_into_the_score_file(cli):
    def close_outputs():
        os.close(1)
        os.close(2)

    cli.run("high-or-low", "--scores", "s.txt", typed="begin\n", preexec_fn=close_outputs)
    assert cli.cells("s.txt") == [["500", ""]]


def limit_files_to(size):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_a_refused_score_is_kept_and_stored_with_the_next(cli):
    (cli.folder / "s.txt").write_text("10\n")
    process = win_700(cli, preexec_fn=limit_files_to(5))
    reply = cli.ask(process, "reset")
    kinds = [event["kind"] for event in reply["events"]]
    assert kinds == ["game_over", "score_unsaved", "table_cleared", "phase_changed"]
    assert "File too large" in reply["events"][1]["message"]
    assert (cli.folder / "s.txt").read_text() == "10\n"
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
    cli.ask(process, "begin")
    assert {"kind": "score_recorded", "repeat": False} in cli.ask(process, "exit")["events"]
    assert process.wait(HANG) == 0
    assert stored(cli) == [10, 700, 500]


def test_scores_that_can_be_kept_nowhere_are_printed_with_the_cause(cli):
    path = b"s\xff.txt"  # not UTF-8, which JSON cannot hold as it is
    typed = "begin\nbet 100\nhigher\nreset\nbegin\n"
    done = cli.run(*GAME, path, typed=typed, status=1, preexec_fn=limit_files_to(0))
    assert "s\\xFF.txt" in json.loads(done.stdout.splitlines()[4])["events"][1]["message"]
    assert done.stderr.splitlines()[-3:] == [
        "cardgames: s\\xFF.txt: cannot write the scores: File too large",
        "cardgames: not saved: high score 700",
        "cardgames: not saved: high score 500",
    ]


@pytest.mark.parametrize("kept", [[], ["--save", "game"]])
def test_the_next_start_delivers_the_scores_that_were_refused(cli, kept):
    path = cli.folder / "Ada's bar/s.txt"
    path.parent.mkdir()
    process = cli.start(*GAME, path, "--player", "Ada", *kept)
    process.stdout.readline()
    path.unlink()
    path.parent.rmdir()
    complaint = process.communicate(b"begin\nbet 100\nhigher\nreset\nbegin\nexit\n")[1].decode()
    assert (process.returncode, "2 scores wait" in complaint) == (0, True)
    assert "2 scores still wait" in cli.run("stick-or-twist").stderr
    path.parent.mkdir()
    assert "delivered 2 waiting scores" in cli.run("stick-or-twist").stderr
    assert cli.cells(path) == [["700", "Ada"], ["500", "Ada"]]
    assert [*cli.folder.glob("game*"), *cli.folder.glob("state/cardgames/*")] == []


def test_an_unsaved_win_is_printed_too(cli):
    game = ("stick-or-twist", "--cards", "AH,2C,JD,3S", "--scores", "s.txt")
    done = cli.run(*game, typed="start\n", status=1, preexec_fn=limit_files_to(0))
    assert "not saved yet" in done.stderr
    assert "not saved: winner: player" in done.stderr


def test_ctrl_c_does_not_wait_out_someone_elses_lock(cli):
    process = win_700(cli)
    with open(cli.folder / "s.txt") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        process.send_signal(signal.SIGINT)
        assert process.wait(HANG) == 0
    assert re.search("1 score waits.*locked for 1000 ms", process.stderr.read().decode())


def has_open(process, name):
    return any(link.resolve().name == name for link in Path(f"/proc/{process.pid}/fd").iterdir())


def test_ctrl_c_also_cuts_short_a_wait_before_play(cli):
    with open(cli.folder / "s.txt", "w") as held:
        fcntl.flock(held, fcntl.LOCK_EX)
        process = cli.start(*GAME, "s.txt")
        while not (is_asleep(process) and has_open(process, "s.txt")):
            time.sleep(0.01)
        process.send_signal(signal.SIGINT)
        assert process.wait(HANG) == -signal.SIGINT
    assert process.stdout.read() == b""


@pytest.mark.parametrize("practice", [[], ["--seed", "7"]], ids=["real", "practice"])
def test_quitting_a_hand_says_so_if_that_forfeits_it(cli, practice):
    for _ in range(40):  # until the deal leaves a move to make
        done = cli.run("stick-or-twist", "--json", *practice, typed="start\nquit\n")
        if '"phase":"playing"' in done.stdout:
            break
        assert "unfinished" not in done.stderr
    assert ("so the computer wins it" in done.stderr) == (not practice)
