import csv
import io
import os
import subprocess

import pytest

WIN_700 = "begin\nbet 100\nhigher\n"
NONE = {"count": 0, "highest": None, "average": None, "lowest": None}


def test_both_games_keep_their_scores_for_the_next_run(cli):
    assert cli.json("scores")["high_scores"] == NONE
    assert "No scores yet" in cli.run("scores").stdout
    assert not cli.home.exists()
    assert cli.run("high-or-low", "--payout", "2", typed="begin\nreset\nbegin\n").stderr == ""
    cli.run("stick-or-twist", typed="start\nstick\nplay again\n" * 3)
    assert cli.cells(cli.home / "high-scores.txt") == [["500", ""]] * 2
    assert (cli.home / "wins.sqlite").read_bytes().startswith(b"SQLite format 3")
    shown = cli.json("scores")
    assert shown["high_scores"] == {"count": 2, "highest": 500, "average": 500.0, "lowest": 500}
    assert sum(shown["wins"].values()) == 3
    (reported,) = cli.replies("stick-or-twist", typed="scores\n")[1]["events"]
    assert reported == {"kind": "wins_reported", **shown["wins"]}


@pytest.mark.parametrize("data_home", ["", "relative"])
def test_without_a_usable_data_home_the_scores_are_under_home(cli, data_home):
    cli.env |= {"XDG_DATA_HOME": data_home, "HOME": str(cli.folder / "me")}
    cli.run("high-or-low", typed="begin\n")
    assert cli.cells("me/.local/share/cardgames/high-scores.txt") == [["500", ""]]


@pytest.mark.parametrize(
    "line",
    [
        "high-or-low --seed 0",
        "high-or-low --cards 7S",
        "high-or-low --suits 4",
        "high-or-low --payout 3",
        "high-or-low --ties push",
        "high-or-low --balance 510",
        "stick-or-twist --computer-cards 1",
    ],
)
def test_practice_and_unusual_rules_keep_no_score_unless_asked_to(cli, line):
    typed = "begin\nstart\nstick\n"
    assert "no score is kept" in cli.run(*line.split(), typed=typed).stderr
    assert cli.replies(*line.split())[0]["practice"]
    assert list(cli.folder.iterdir()) == []
    is_practice = "--seed" in line or "--cards" in line
    kept = cli.run(*line.split(), "--scores", "kept", "--json", typed=typed)
    assert ("does not count" in kept.stderr, '"practice"' in kept.stdout) == (is_practice,) * 2
    assert [record["practice"] for record in cli.records("kept")] == [str(int(is_practice))]


@pytest.mark.parametrize("subcommand", ["high-or-low", "stick-or-twist", "scores"])
@pytest.mark.parametrize("name", ["picture.png", "folder", "fifo", "missing/scores.db"])
def test_an_unusable_repository_is_named_before_anything_else_happens(cli, subcommand, name):
    (cli.folder / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    (cli.folder / "folder").mkdir()
    os.mkfifo(cli.folder / "fifo")
    done = cli.run(subcommand, "--scores", name, status=1)
    assert done.stderr.startswith(f"cardgames: {name}: ")
    assert done.stdout == ""


@pytest.fixture
def scores(cli):
    def show(content, *options, **keywords):
        (cli.folder / "s.txt").write_bytes(content)
        return cli.run("scores", "--scores", "s.txt", *options, **keywords)

    return show


def test_the_admin_sees_the_figures_the_share_and_a_histogram(scores):
    done = scores(b"Best\n500\n1500\nwinner: player\n710\n500\n" + b"winner: computer\n" * 3)
    assert done.stderr == 'cardgames: s.txt:1: skipped the heading "Best"\n'
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    for line in [
        "Highest: $1,500",
        "Average: $802.50",
        "Lowest: $500",
        "Count: 4",
        "$400 to $599 2 " + "#" * 40,
        "$600 to $799 1 " + "#" * 20,
        "$800 to $999 0",
        "Player: 1",
        "Computer: 3",
        "The player's share is 25.0%.",
    ]:
        assert line in lines


@pytest.mark.parametrize(
    "values", [[0], [0, 9 * 10**15], [9 * 10**15], [500, 510, 10**7], [5, 5000]]
)
def test_a_small_histogram_holds_every_score(scores, values):
    shown = scores("\n".join(map(str, values)).encode()).stdout.replace(",", "").replace("$", "")
    bars = [line.split() for line in shown.splitlines() if " to " in line]
    assert 1 <= len(bars) <= 16
    for lowest, _, highest, count, *_ in bars:
        assert int(count) == sum(int(lowest) <= value <= int(highest) for value in values)
    assert sum(int(bar[3]) for bar in bars) == len(values)


@pytest.mark.parametrize("form", [[], ["--json"], ["--csv"], ["--list"]])
def test_a_bad_line_gives_its_place_and_no_partial_result(scores, form):
    done = scores(b"500\n15OO\n700\n", *form, status=1)
    assert 's.txt:2: "15OO"' in done.stderr
    assert done.stdout == ""


def test_list_and_csv_give_every_record_in_order(cli):
    cli.run("high-or-low", "--cards", "7S,KS", "--scores", "s.db", typed=WIN_700)
    cli.run("stick-or-twist", "--cards", "AH,2C,JD,3S", "--scores", "s.db", typed="start\n")
    cli.run("high-or-low", "--scores", "s.db", typed="begin\n")
    show = ("scores", "--scores", "s.db")
    cli.env["TZ"] = "UTC0"
    assert cli.json(*show, "--list")["high_scores"]["all"] == [500]
    listed = cli.run(*show, "--list").stdout.splitlines()[-3:]
    assert [line.split("  ")[3] for line in listed] == [
        "$700, left with $700 (practice)",
        "winner: player (practice)",
        "$500, left with $500",
    ]
    header, *rows = csv.reader(io.StringIO(cli.run(*show, "--csv", "--practice").stdout))
    assert header == ["kind", "high_score", "winner", "time_utc"]
    assert [row[:3] for row in rows] == [
        ["high_score", "700", ""],
        ["win", "", "player"],
        ["high_score", "500", ""],
    ]
    assert rows[0][3] in listed[0]


def test_records_of_either_kind_count_in_either_of_the_games_own_files(cli):
    cli.run("high-or-low", typed="begin\nreset\nbegin\n")
    wins = cli.home / "wins.sqlite"
    cli.run("high-or-low", "--balance", "2000", "--scores", wins, typed="begin\n")
    figures = {"count": 3, "highest": 2000, "average": 1000.0, "lowest": 500}
    assert cli.json("scores")["high_scores"] == figures


def test_scores_near_the_bank_limit_have_the_right_average(cli, scores):
    shown = scores(b"9000000000000000\n8999999999999980\n" * 1000).stdout
    assert "Average:  $8,999,999,999,999,990.00" in shown
    assert cli.json("scores", "--scores", "s.txt")["high_scores"]["average"] == 8999999999999990


def test_a_comma_decimal_locale_changes_no_output(cli):
    (cli.folder / "s.txt").write_text("500\n1010\n710\n10\nwinner: player\nwinner: computer\n")
    lines = [
        "scores --scores s.txt --json",
        "scores --scores s.txt",
        "odds high-or-low --json",
        "simulate high-or-low --games 100 --seed 1 --json",
        "high-or-low --seed 1 --json",
    ]
    usual = [cli.run(*line.split(), typed="begin\nhint\n").stdout for line in lines]
    subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", cli.folder / "de"], check=True)
    cli.env |= {"LOCPATH": str(cli.folder), "LC_ALL": "de"}
    assert subprocess.check_output(["locale", "decimal_point"], env=cli.env) == b",\n"
    assert [cli.run(*line.split(), typed="begin\nhint\n").stdout for line in lines] == usual


def test_every_repeated_scores_flag_counts_and_the_same_file_counts_once(cli):
    (cli.folder / "a.txt").write_text("Top 5\n500,Ada\n")
    (cli.folder / "b.txt").write_text("700\nwinner: player,Bo\n")
    (cli.folder / "link").symlink_to("a.txt")
    both = ("scores", "--scores", "a.txt", "--scores", "b.txt", "--scores", "link")
    shown = cli.json(*both, "--list")
    assert shown["high_scores"]["all"] == [500, 700]
    assert (shown["takings"]["games"], shown["skipped"]) == (0, ["Top 5"])
    listed = cli.run(*both, "--list").stdout.splitlines()[-3:]
    assert [line[16:] for line in listed] == ["$500  Ada", "$700", "winner: player  Bo"]
    assert cli.json(*both, "--player", "Ada")["high_scores"]["count"] == 1
    assert "No scores match" in cli.run(*both, "--player", "Cy").stdout


def test_another_games_scores_are_an_error_that_points_to_import(scores):
    assert "cardgames import" in scores(b"Sam:700\nKim:12\n", status=1).stderr


def test_the_default_text_file_answers_for_dates_stations_and_takings(cli):
    cli.run("high-or-low", "--station", "bar", typed="begin\n")
    assert cli.json("scores", "--station=bar", "--since=2020-01-01")["takings"]["games"] == 1
    assert cli.json("scores", "--station=door")["takings"]["games"] == 0
