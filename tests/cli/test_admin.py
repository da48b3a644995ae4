"""`top`, `import`, the filters and the takings, and the manual's page for the admin."""

import csv
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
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
    first = {"player": "Ada", "score": 900, "time": "2026-01-31T04:59:59Z", "id": ID}
    assert shown["high_scores"][0] == first | {"station": "bar", "place": 1, "rules": ""}
    rest = [(row["player"], row["score"], row["time"]) for row in shown["high_scores"][1:]]
    assert rest == [("Bo", 700, "2026-01-31T05:00:00Z"), (None, 500, None)]
    assert shown["wins"] == [
        {"player": "Ada", "wins": 1, "losses": 0, "place": 1, "rules": ""},
        {"player": "Bo", "wins": 0, "losses": 1, "place": 2, "rules": ""},
    ]
    assert ask("top", "stick-or-twist", "--count", "1") == {"wins": shown["wins"][:1]}
    assert ask("top", "high-or-low", "--practice")["high_scores"][0]["score"] == 1500


@pytest.mark.usefixtures("ask")
def test_top_prints_a_table_for_people_in_local_time(cli):
    cli.env["TZ"] = "EST5"
    assert cli.run("top", "--scores", "s.db").stdout.splitlines() == [
        "High or Low high scores",
        "   1.  $900  2026-01-30 23:59:59  Ada",
        "   2.  $700  2026-01-31 00:00:00  Bo",
        "   3.  $500                       (no name)",
        "",
        "Stick or Twist wins",
        "   1.  1 won, 0 lost  Ada",
        "   2.  0 won, 1 lost  Bo",
    ]
    assert "No scores to rank" in cli.run("top").stdout


def imported(cli, *rows):
    header = "kind,winner,high_score,player,rules,starting_balance,final_balance,wagered"
    (cli.folder / "rows.csv").write_text(
        "\n".join([header, *(f"high_score,,{row}" for row in rows)])
    )
    cli.run("import", "rows.csv", "--scores", "s.db")


def test_equals_share_a_place_and_each_set_of_rules_has_its_own_list(cli):
    rules = "suits=4 max-bet=200"
    rows = ["900,Ada,", "700,Bo,", "700,Cy,", "600,Di,", "550,ada,", f"2000,Di,{rules}"]
    imported(cli, *[row + ",,," for row in rows])

    def top(*flags):
        shown = cli.json("top", "high-or-low", "--scores", "s.db", *flags)["high_scores"]
        return [(row["place"], row["player"]) for row in shown]

    assert top() == [(1, "Ada"), (2, "Bo"), (2, "Cy"), (4, "Di"), (1, "Di")]
    assert top("--player", "DI", "--rules", "default") == [(4, "Di")]
    assert top("--rules", "Max_Bet=200 suits=4") == [(1, "Di")]
    words = cli.run("top", "--scores", "s.db").stdout
    assert f"   4.    $600  Di\n\nHigh or Low high scores, under {rules}\n   1.  $2,000" in words


def test_every_figure_leaves_out_practice_and_says_so(cli, ask):
    shown = ask("scores")
    assert (shown["high_scores"]["count"], shown["practice_left_out"]) == (3, 1)
    assert (shown["takings"]["games"], shown["takings"]["total"]) == (2, 310)
    assert ask("scores", "--practice")["takings"]["total"] == -690
    words = cli.run("scores", "--scores", "s.db").stdout
    assert ("Practice games left out: 1" in words, "$1,4" in words) == (True, False)
    assert "Total:    -$190" in cli.run("scores", "--scores", "s.db", "--station", "door").stdout


def test_figures_that_are_of_practice_say_so(cli):
    cli.run("high-or-low", "--seed", "1", "--scores", "s.db", typed="begin\n")
    assert cli.json("scores", "--scores=s.db")["of_practice"] == {
        "high_scores": True,
        "wins": False,
    }
    assert "high scores are of practice" in cli.run("scores", "--scores=s.db").stdout


def test_the_real_edge_comes_only_from_games_whose_bets_are_known(cli):
    imported(cli, "500,Ada,,500,470,1000", "500,Bo,,500,0,")
    assert cli.json("scores", "--scores", "s.db")["takings"] == {
        **{"games": 2, "total": 530},
        **{"wagered": 1000, "wagered_games": 1, "edge": pytest.approx(0.03)},
    }
    words = cli.run("scores", "--scores", "s.db").stdout
    assert "Wagered:  $1,000, in 1 of them\n  Edge:     3.00%" in words


@pytest.mark.parametrize(
    ("by", "takings"),
    [
        ("day", {"2026-01-30": 500, "2026-01-31": -190, "2026-02-01": 0, None: 0}),
        ("station", {"bar": 500, "door": -190, None: 0}),
        ("player", {"Ada": 500, "Bo": -190, None: 0}),
    ],
)
def test_one_command_gives_each_groups_takings_in_every_form(cli, ask, by, takings):
    cli.env["TZ"] = "EST5"
    groups = ask("scores", "--by", by)["groups"]
    assert {group["key"]: group["takings"]["total"] for group in groups} == takings
    command = ("scores", "--scores", "s.db", "--by", by)
    rows = csv.DictReader(cli.run(*command, "--csv").stdout.splitlines())
    assert {row[by] or None: int(row["takings"]) for row in rows} == takings
    table = [line.split() for line in cli.run(*command).stdout.splitlines()[2:]]
    shown = [(row[-1], row[2]) for row in table[: len(takings) + 1]]
    first, second, *_ = takings
    assert (shown[:2], shown[-1]) == ([(first, "$500"), (second, "-$190")], ("(all)", "$310"))


def test_a_name_can_neither_reorder_the_terminal_nor_become_a_formula(cli):
    name = "=Ada\u202e"
    for game, typed in [("high-or-low", "begin"), ("stick-or-twist", "start")]:
        cli.run(game, "--player", name, "--station", name, "--scores=s.db", typed=typed)
    for line in ["top", "scores --list", "scores --by player", "scores --by station"]:
        shown = cli.run(*line.split(), "--scores=s.db").stdout
        assert ("=Ada\\xE2\\x80\\xAE" in shown, name in shown) == (True, False), line
    assert cli.json("top", "--scores=s.db")["wins"][0]["player"] == name
    _, row = csv.reader(cli.run("scores", "--scores=s.db", "--by=player", "--csv").stdout.split())
    assert row[0] == "'" + name


def test_a_record_can_be_given_away_made_void_and_restored(cli, ask):
    def correct(*flags):
        shown = cli.run("correct", ID[:8], "--scores", "s.db", *flags).stdout
        return "(void)" in shown, ask("scores")["takings"]["total"], ask("top")["high_scores"][0]

    assert correct("--player", "Cy")[2]["player"] == "Cy"
    is_void, takings, best = correct("--void")
    assert (is_void, takings, best["player"]) == (True, -190, "Bo")
    cli.run("import", "week.csv", "--scores", "s.db")
    is_void, takings, best = correct("--restore")
    assert (is_void, takings, best["player"]) == (False, 310, "Cy")
    assert "no record" in cli.run("correct", "0" * 8, "--void", "--scores=s.db", status=1).stderr


@pytest.mark.usefixtures("ask")
def test_a_new_name_reaches_an_earlier_backup(cli):
    cli.run("import", "s.db", "--scores", "backup.db")
    (cli.folder / "s.ini").write_text("[general]\nscores = s.db\n")
    assert cli.run("rename", "ADA", "Eve", "--settings", "s.ini").stdout == "Renamed: 3\n"
    assert "Corrected:     3" in cli.run("import", "s.db", "--scores", "backup.db").stdout
    assert cli.json("top", "--scores", "backup.db")["wins"][0]["player"] == "Eve"
    assert "player is Ada" in cli.run("rename", "Ada", "Eve", "--scores=s.db", status=1).stderr


def test_prepare_makes_the_named_repository_or_the_games_own(cli):
    assert cli.run("prepare", "--scores", "s.db").stdout == f"Ready: {cli.folder / 's.db'}\n"
    assert cli.records("s.db") == []
    assert cli.run("prepare").stdout.count("Ready") == len(list(cli.home.iterdir())) == 2


@pytest.mark.parametrize(("zone", "scores"), [("EST5", [700, 1500]), ("UTC0", [900, 700])])
def test_a_date_is_a_whole_day_in_local_time(cli, ask, zone, scores):
    cli.env["TZ"] = zone
    shown = ask("scores", "--list", "--since", "2026-01-31", "--until", "2026-01-31", "--practice")
    assert shown["high_scores"]["all"] == scores


@pytest.mark.usefixtures("ask")
def test_the_full_csv_gives_back_what_was_imported(cli):
    for row, record in zip(csv.DictReader(WEEK.splitlines()), cli.records("s.db"), strict=True):
        assert (row | {"id": row["id"] or record["id"]}).items() <= record.items()


def test_import_says_what_it_added_ignored_and_could_not_keep(cli):
    (cli.folder / "list.csv").write_text("Name,Score,Duration\nAda,700,12\n")
    cli.run("high-or-low", "--scores", "s.db", typed="begin\n")
    line = ("import", "list.csv", "s.db", "--scores", "s.txt")
    done = cli.run(*line)
    assert done.stdout == "Added:         2\nAlready there: 0\n"
    assert 'list.csv:1: ignored the column "Duration"' in done.stderr
    assert "cannot keep the games' histories" in done.stderr
    assert cli.json(*line) == {"added": 0, "already_there": 2, "corrected": 0}


def test_a_list_that_cannot_explain_itself_names_the_flag_and_can_be_tried_first(cli):
    (cli.folder / "list").write_text("1,Ada,700,03/04/2026\n2,Bo,600,04/04/2026\n")
    cli.env["TZ"] = "UTC0"
    line = ["import", "list", "--scores", "s.db"]
    assert "--columns name,score,date" in cli.run(*line, status=1).stderr
    line += ["--columns", "-,name,score,date"]
    assert "--date-order dmy" in cli.run(*line, status=1).stderr
    line += ["--date-order", "dmy"]
    tried = cli.run(*line, "--dry-run").stdout
    assert ("2026-04-03 00:00:00  $700  Ada" in tried, "Would add:     2" in tried) == (True, True)
    first = cli.json(*line, "--dry-run")["first"]
    assert [path.name for path in cli.folder.iterdir()] == ["list"]
    cli.run(*line)
    assert [row["id"].lstrip("'") for row in cli.records("s.db")] == [row["id"] for row in first]


def test_a_named_source_may_move_and_a_replaced_one_needs_a_new_name(cli):
    for name in ["a.txt", "moved.txt"]:
        (cli.folder / name).write_text("500\n700\n")
        cli.run("import", name, "--source", "the bar", "--scores", "s.db")
    assert len(cli.records("s.db")) == 2
    (cli.folder / "a.txt").write_text("510\n")
    refused = cli.run("import", "a.txt", "--source", "the bar", "--scores", "s.db", status=1)
    assert "--source NAME" in refused.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("import --scores s.db", "at least one file"),
        ("import a.txt", "give one --scores"),
        ("import a.txt --scores b.txt --scores c.txt", "give one --scores"),
        ("import a.txt --scores ./a.txt", "also its destination"),
        ("import a.txt --scores s.db --date-order ymd", "dmy or mdy"),
        ("import a.txt b.txt --scores s.db --source bar", "--source names one file"),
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
    assert len(steps) > 8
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


def test_a_game_that_does_not_count_is_only_in_the_csv_that_can_mark_it(cli):
    for flags in [["--player=Ada"], ["--player=Bo"], ["--player=Cy", "--seed=1"]]:
        cli.run("high-or-low", "--scores=s.db", *flags, typed="begin\n")
    cli.run("correct", cli.records("s.db")[0]["id"], "--scores=s.db", "--void")
    short = ("scores", "--scores=s.db", "--csv")
    assert [len(cli.run(*short, *more).stdout.splitlines()) for more in [[], ["--practice"]]] == [
        2,
        3,
    ]
    assert len(cli.records("s.db")) == 3
