"""A game whose program is killed is recorded all the same."""

import shutil
from pathlib import Path

import pytest

STATE_FOLDER = Path(__file__).parents[1] / "samples/formats/state-folder-v1"


def lose_200(cli, *flags, mode="--json"):
    """Starts programs until one loses its first bet, and gives that one and the takings so far."""
    takings = 0
    while True:
        process = cli.start("high-or-low", mode, *flags)
        process.stdin.write(b"begin\nbet 200\nlower\n")
        for line in process.stdout:
            if b"You lose $200" in line or b'"lost"' in line:
                return process, takings + 200
            if b"You win $400" in line or b'"won"' in line:
                break
        process.communicate()
        takings -= 400


def kill(process):
    process.kill()
    process.wait()


@pytest.mark.parametrize("mode", ["--plain", "--json"])
def test_a_loss_is_reported_as_open_and_recorded_when_the_next_customer_starts(cli, mode):
    process, takings = lose_200(cli, "--player", "Ada", mode=mode)
    kill(process)
    assert cli.json("scores")["open_games"] == 1
    assert "open or waiting on this machine: 1" in cli.run("scores").stdout
    assert "played by Ada" in cli.run("stick-or-twist", "--player", "Bo").stderr
    shown = cli.json("scores", "--player", "Ada")
    assert (shown["takings"]["total"], shown["open_games"]) == (takings, 0)


def test_a_player_who_quits_in_mid_game_is_recorded_and_locks_nobody_out(cli):
    process, takings = lose_200(cli, "--player", "Ada")
    process.communicate(b"quit\n")
    assert cli.run("high-or-low", "--player", "Bo", typed="begin\n").stderr == ""
    groups = cli.json("scores", "--by", "player")["groups"]
    assert {each["key"]: each["takings"]["total"] for each in groups} == {"Ada": takings, "Bo": 0}


def test_a_loss_under_unusual_rules_is_in_the_takings_and_the_rankings(cli):
    house = ("--scores", "f.sqlite")
    process, _ = lose_200(cli, "--max-bet", "200", "--player", "Ada", *house)
    assert process.communicate()[1] == b""
    assert cli.records("f.sqlite")[-1]["final_balance"] == "300"
    assert cli.json("scores", *house)["takings"]["games"] == len(cli.records("f.sqlite"))
    assert cli.json("top", *house)["high_scores"][0]["rules"] == "max-bet=200"


def test_settle_ends_every_stations_dead_game_and_no_live_one(cli):
    dead, live = [cli.start("high-or-low", "--json", "--station", at) for at in ["bar", "door"]]
    for process in dead, live:
        process.stdout.readline()
        cli.ask(process, "begin")
    kill(dead)
    cli.run("high-or-low", "--station", "stage")
    assert cli.run("settle").stdout == "Recorded:   1\nStill open: 1\n"
    assert cli.ask(live, "bet 10")["ok"]
    assert [row["station"] for row in cli.records(cli.home / "high-scores.txt")] == ["bar"]


def test_scores_whose_repository_is_gone_wait_until_they_are_diverted(cli):
    (cli.folder / "gone").mkdir()
    process = cli.start("high-or-low", "--json", "--scores", "gone/s.txt")
    process.stdout.readline()
    cli.ask(process, "begin")
    kill(process)
    shutil.rmtree(cli.folder / "gone")
    assert "1 score still waits" in cli.run("settle", "--scores", "s.db", status=1).stderr
    assert "Recorded:   1" in cli.run("settle", "--scores", "s.db", "--divert").stdout
    assert len(cli.records("s.db")) == 1


def test_a_state_folder_that_cannot_be_read_hides_no_score(cli):
    cli.run("high-or-low", typed="begin\n")
    shutil.rmtree(cli.folder / "state")
    (cli.folder / "state").symlink_to("state")
    shown = cli.json("scores")
    assert (shown["high_scores"]["count"], shown["open_games"]) == (1, None)
    assert "cannot look for open games" in cli.run("scores").stderr


def test_the_stored_state_folder_is_settled_whole(cli):
    shutil.copytree(STATE_FOLDER, cli.folder / "state/cardgames")
    assert cli.run("settle", "--scores", "s.db").stdout == "Recorded:   5\nStill open: 0\n"
    found = [(row["player"], row["final_balance"] or row["winner"]) for row in cli.records("s.db")]
    assert sorted(found) == [
        ("Ada", "300"),
        ("Bo", "computer"),
        ("Cy", "500"),
        *[("Di", "500")] * 2,
    ]
    assert list(cli.folder.glob("state/cardgames/*")) == []
