"""One SQLite file under this release, release 1.0.0 and the sqlite3 shell."""

import json
import re
import subprocess
from pathlib import Path

import pytest

FILE = ["--scores", "casino.sqlite"]


def sqlite3(folder, *arguments, typed=""):
    return subprocess.run(
        ["sqlite3", *arguments], input=typed, cwd=folder, text=True, check=True, capture_output=True
    ).stdout


def play(release, *options):
    """One hand of Stick or Twist, and a High or Low game that ends on its first balance."""
    release.run("stick-or-twist", *FILE, *options, "--json", typed="start\nstick\nexit\n")
    release.run("high-or-low", *FILE, *options, "--json", typed="begin\nexit\n")


def figures(release, path="casino.sqlite"):
    report = release.json("scores", "--scores", path)
    shown = release.run("stick-or-twist", "--scores", path, "--json", typed="scores\n").stdout
    (reported,) = json.loads(shown.splitlines()[1])["events"]
    assert {side: reported[side] for side in report["wins"]} == report["wins"]
    return report["high_scores"], report["wins"]


@pytest.mark.parametrize("made_by", ["released", "program"])
def test_both_releases_add_to_one_database_and_agree_on_its_figures(
    made_by, program, released, request, tmp_path
):
    play(request.getfixturevalue(made_by))
    for games, (release, options) in enumerate(
        [(program, ["--player", "Ada"]), (released, [])] * 2
    ):
        play(release, *options)
        high_scores, wins = figures(program)
        assert (high_scores, wins) == figures(released)
        assert high_scores["count"] == sum(wins.values()) == games + 2
    top = program.json("top", *FILE)
    assert sorted(entry["player"] or "" for entry in top["high_scores"]) == ["", "", "", "Ada"]
    assert [entry["wins"] + entry["losses"] for entry in top["wins"]] == [2]

    sqlite3(tmp_path, "casino.sqlite", "DELETE FROM records WHERE player = 'Ada'")
    high_scores, wins = figures(program)
    assert (high_scores, wins) == figures(released)
    assert high_scores["count"] == sum(wins.values()) == 3
    top = program.json("top", *FILE)
    assert (len(top["high_scores"]), top["wins"]) == (3, [])


@pytest.mark.parametrize("made_by", ["released", "program"])
def test_a_dump_restores_and_after_one_game_the_old_release_opens_it_too(
    made_by, program, released, request, tmp_path
):
    play(request.getfixturevalue(made_by))
    before = figures(program)
    dump = sqlite3(tmp_path, "casino.sqlite", ".dump")
    (tmp_path / "casino.sqlite").unlink()
    sqlite3(tmp_path, "casino.sqlite", typed=dump)
    assert figures(program) == before
    play(program)
    assert figures(program) == figures(released) != before


def test_the_recovery_that_the_error_gives_saves_what_is_left(program, tmp_path):
    (tmp_path / "wins.txt").write_text("winner: player\n" * 1000)
    program.run("import", "wins.txt", *FILE)
    with open(tmp_path / "casino.sqlite", "r+b") as file:
        file.seek(-2 * 4096, 2)
        file.write(bytes(4096))
    assert 'sqlite3 DAMAGED ".clone NEW"' in program.run("scores", *FILE, status=1).stderr

    sqlite3(tmp_path, "casino.sqlite", ".clone new.sqlite")
    left = int(sqlite3(tmp_path, "new.sqlite", "SELECT count(*) FROM records"))
    assert 800 < left < 1000
    assert figures(program, "new.sqlite")[1] == {"player": left, "computer": 0}


def test_the_manuals_recovery_leaves_no_score_that_nobody_made(program, tmp_path):
    manual = (Path(__file__).parents[2] / "docs/databases.md").read_text()
    (tidy,) = re.findall('sqlite3 new.sqlite "(.*)"', manual)
    (tmp_path / "scores.txt").write_text("700\n" * 1000)
    program.run("import", "scores.txt", *FILE)
    whole = (tmp_path / "casino.sqlite").read_bytes()
    removed = ""
    for end in range(len(whole) - 4096, len(whole) - 8192, -512):
        (tmp_path / "damaged.sqlite").write_bytes(whole[: end - 512] + bytes(512) + whole[end:])
        (tmp_path / "new.sqlite").unlink(missing_ok=True)
        sqlite3(tmp_path, "damaged.sqlite", ".clone new.sqlite")
        removed += sqlite3(tmp_path, "new.sqlite", tidy)
        left = program.json("scores", "--scores", "new.sqlite")["high_scores"]
        assert left["lowest"] == left["highest"] == 700 and left["count"] > 800
    assert removed
