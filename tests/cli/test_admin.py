"""`top`, `import`, the filters and the takings, and the manual's page for the admin."""

import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
LISTS = ROOT / "tests/samples/lists"
ID = "ab" * 16
WEEK = f"""\
kind,high_score,winner,time_utc,player,id,station,rules,starting_balance,final_balance,practice
high_score,900,,2026-01-31 04:59:59,Ada,{ID},bar,,500,0,0
high_score,700,,2026-01-31 05:00:00,Bo,,door,,500,690,0
high_score,1500,,2026-02-01 04:59:59,Ada,,bar,,500,1500,1
high_score,500,,,,,,,,,0
win,,player,2026-02-01 05:00:00,Ada,,bar,,,,0
win,,computer,2026-02-01 05:00:00,Bo,,bar,,,,0
"""


@pytest.fixture
def ask(cli):
    (cli.folder / "week.csv").write_text(WEEK)
    cli.run("import", "week.csv", "--scores", "s.db")
    return lambda *words: cli.json(*words, "--scores", "s.db")


def test_top_ranks_each_player_once_and_leaves_out_practice(ask):
    shown = ask("top")
    assert shown["high_scores"] == [
        {"player": "Ada", "score": 900, "time": "2026-01-31T04:59:59Z", "id": ID},
        {"player": "Bo", "score": 700, "time": "2026-01-31T05:00:00Z", "id": None},
        {"player": None, "score": 500, "time": None, "id": None},
    ]
    assert shown["wins"] == [
        {"player": "Ada", "wins": 1, "losses": 0},
        {"player": "Bo", "wins": 0, "losses": 1},
    ]
    assert ask("top", "stick-or-twist", "--count", "1") == {"wins": shown["wins"][:1]}
    assert ask("top", "high-or-low", "--practice")["high_scores"][0]["score"] == 1500


@pytest.mark.usefixtures("ask")
def test_top_prints_a_table_for_people(cli):
    assert cli.run("top", "--scores", "s.db").stdout.splitlines() == [
        "High or Low high scores",
        "   1.  $900  2026-01-31 04:59:59 UTC  Ada",
        "   2.  $700  2026-01-31 05:00:00 UTC  Bo",
        "   3.  $500                           (no name)",
        "",
        "Stick or Twist wins",
        "   1.  1 won, 0 lost  Ada",
        "   2.  0 won, 1 lost  Bo",
    ]
    assert "No scores to rank" in cli.run("top").stdout


def test_takings_leave_out_practice_and_the_released_figures_do_not(cli, ask):
    shown = ask("scores")
    assert (shown["takings"], shown["high_scores"]["count"]) == ({"games": 2, "total": 310}, 4)
    assert ask("scores", "--practice")["takings"] == {"games": 3, "total": -690}
    assert "Total:    -$190" in cli.run("scores", "--scores", "s.db", "--station", "door").stdout


@pytest.mark.parametrize(("zone", "scores"), [("EST5", [700, 1500]), ("UTC0", [900, 700])])
def test_a_date_is_a_whole_day_in_local_time(cli, ask, zone, scores):
    cli.env["TZ"] = zone
    shown = ask("scores", "--list", "--since", "2026-01-31", "--until", "2026-01-31")
    assert shown["high_scores"]["all"] == scores


@pytest.mark.usefixtures("ask")
def test_the_full_csv_gives_back_what_was_imported(cli):
    shown = cli.run("scores", "--scores", "s.db", "--csv", "--full").stdout
    assert shown == WEEK.replace("\n", "\r\n")


@pytest.mark.usefixtures("ask")
def test_import_says_what_it_added_skipped_and_could_not_keep(cli):
    assert cli.json("import", "week.csv", "--scores", "s.db") == {"added": 5, "already_there": 1}
    done = cli.run("import", "week.csv", LISTS / "header-semicolons.csv", "--scores", "s.txt")
    assert done.stdout == "Added:         8\nAlready there: 0\n"
    assert 'header-semicolons.csv:1: skipped the heading "Friday night"' in done.stderr
    assert "left out: time, id, station, starting_balance, final_balance, practice" in done.stderr
    assert "8 records have no id" in done.stderr


def test_a_bad_source_adds_nothing_until_it_is_mended(cli):
    line = ("import", LISTS / "name-dash.txt", LISTS / "day-first.txt", "--scores", "s.db")
    assert "day-first.txt:2: " in cli.run(*line, status=1).stderr
    assert "no such file" in cli.run(*line, "missing.db", "--date-order=dmy", status=1).stderr
    assert list(cli.folder.iterdir()) == []
    cli.run(*line, "--date-order", "dmy")
    assert [row["time_utc"] for row in cli.records("s.db")] == ["", "2026-04-03 00:00:00"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("import --scores s.db", "at least one file"),
        ("import a.txt", "give one --scores"),
        ("import a.txt --scores b.txt --scores c.txt", "give one --scores"),
        ("import a.txt --scores ./a.txt", "also its destination"),
        ("import a.txt --scores s.db --date-order ymd", "dmy or mdy"),
        ("top poker", 'no game "poker"'),
        ("top --count 0", "from 1 to"),
        ("top --since 31/01/2026", "such as 2026-01-31"),
        ("scores --since 2026-02-01 --until 2026-01-01", "ends before it starts"),
        ("scores --player Ada --player Bo", "only once"),
        ("scores --full", "goes with --csv"),
    ],
)
def test_bad_usage_names_its_cause_and_changes_nothing(cli, line, cause):
    (cli.folder / "a.txt").write_text("500\n")
    assert cause in cli.run(*line.split(), status=2).stderr
    assert [path.read_text() for path in cli.folder.iterdir()] == ["500\n"]


def test_the_commands_in_the_admins_manual_print_what_it_shows(cli):
    """In the manual's output, a line of ... stands for any lines."""
    cli.env |= {"PATH": f"{cli.program.parent}{os.pathsep}{cli.env['PATH']}", "TZ": "UTC0"}
    page = (ROOT / "docs/admin.md").read_text()
    for name, content in re.findall(r"`([\w.]+)`:\n\n```(?:ini|csv)\n(.*?)```", page, re.S):
        (cli.folder / name).write_text(content)
    sessions = "".join(re.findall(r"```console\n(.*?)```", page, re.S))
    steps = re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", sessions, re.M)
    assert len(steps) > 15
    for command, shown in steps:
        done = subprocess.run(
            ["bash", "-o", "pipefail", "-c", command],
            cwd=cli.folder,
            env=cli.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        lines = shown.splitlines()
        pattern = "".join("(.*\n)*" if s == "..." else re.escape(s) + "\n" for s in lines)
        assert done.returncode == 0, f"{command}\n{done.stdout}"
        assert re.fullmatch(pattern, done.stdout), f"{command}\n{done.stdout}"
