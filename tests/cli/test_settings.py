import codecs
from pathlib import Path

import pytest

SAMPLE = (Path(__file__).parents[1] / "samples/formats/settings-v1.ini").read_text()
RULES = "suits=4 max-bet=200 house-edge=3"


@pytest.fixture
def house(cli):
    """Writes the user's own settings file, and gives its path."""

    def write(content=SAMPLE):
        path = cli.folder / "config/cardgames/settings.ini"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write


def rules(cli, *flags):
    return cli.run("odds", "high-or-low", *flags).stdout.partition(": ")[2].partition(";")[0]


def test_the_houses_games_are_recorded_beside_the_settings_and_shown_by_scores(cli, house):
    database = house().with_name("casino.sqlite")
    assert cli.run("high-or-low", typed="begin\n").stderr == ""
    (record,) = cli.records(database)
    assert (record["station"], record["rules"], record["practice"]) == ("bar", RULES, "0")
    assert cli.json("scores")["high_scores"]["count"] == 1
    assert not cli.home.exists()


def test_before_the_first_game_the_houses_database_has_no_scores(cli, house):
    database = house().with_name("casino.sqlite")
    assert "No scores yet" in cli.run("scores").stdout
    assert cli.json("top") == {"high_scores": [], "wins": []}
    assert "no such file" in cli.run("scores", "--scores", database, status=1).stderr
    assert not database.exists()


def test_odds_and_simulate_use_the_houses_rules(cli, house):
    house()
    assert rules(cli) == RULES
    assert "computer-draws=until-level" in cli.run("simulate", "stick-or-twist", "--games=9").stdout


def test_a_flag_overrides_a_setting_and_payout_clears_the_edge(cli, house):
    house()
    assert rules(cli, "--suits", "1", "--max-bet", "none") == "house-edge=3"
    assert rules(cli, "--payout", "2") == "suits=4 max-bet=200"
    house("[high-or-low]\npayout = 1\n")
    assert rules(cli, "--house-edge", "2") == "house-edge=2"


def test_only_the_scores_flag_records_unusual_rules(cli, house):
    database = house().with_name("casino.sqlite")
    assert "practice" in cli.run("high-or-low", "--suits", "1", typed="begin\n").stderr
    assert not database.exists()
    cli.run("high-or-low", "--suits=1", "--station=door", "--scores", database, typed="begin\n")
    (record,) = cli.records(database)
    assert (record["station"], record["practice"]) == ("door", "0")


def test_without_hints_the_line_is_refused_and_never_offered(cli, house):
    house()
    _, _, hint, helped = cli.replies("high-or-low", typed="begin\nhint\nhelp\n")
    assert (hint["error"], "hint" in hint) == ("not_available", False)
    assert "hint" not in [line["name"] for line in helped["help"]]
    assert "hint" not in cli.run("high-or-low", typed="help\n").stdout


def test_a_named_file_takes_the_place_of_the_users_own(cli, house):
    house("broken")
    (cli.folder / "other.ini").write_text("[high-or-low]\nties = push\n")
    assert rules(cli, "--settings", "other.ini") == "ties=push"
    for name, cause in [("missing.ini", "No such file"), ("config", "Is a directory")]:
        refusal = cli.run("scores", "--settings", name, status=2).stderr
        assert refusal.startswith(f"cardgames: {name}: cannot read the settings: {cause}")


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + SAMPLE.replace("\n", "\r\n").encode(),
        codecs.BOM_UTF8 + SAMPLE[SAMPLE.index("[high") :].encode(),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.upper().replace("-", "_"),
        SAMPLE.replace("\n", " \n\t ").replace(" = ", ":"),
        "# " + "long " * 99 + "\n[ High or Low ] ; ours\nHouse edge=3%\nmax-bet=200\nsuits=4",
        "\xa0" + SAMPLE.replace(" ", "\xa0").replace("\n", "\xa0\x1f\n\x85\x1c\xa0"),
        b"; caf\xe9\n" + SAMPLE.encode().replace(b"200", b"200 ; \xa3200"),
    ],
    ids=[
        "notepad",
        "mark then section",
        "cr",
        "capitals",
        "indented",
        "by hand",
        "nbsp",
        "latin-1",
    ],
)
def test_a_file_as_people_save_it_gives_the_same_rules(cli, house, content):
    house(content)
    assert rules(cli) == RULES


def test_options_that_limit_each_other_may_come_in_any_order(cli, house):
    house("[high-or-low]\nmin-bet = 1000\nbalance = 5000\n")
    assert rules(cli) == "balance=5000 min-bet=1000"
    refusal = cli.run("high-or-low", "--balance", "500", status=2).stderr
    assert "a flag does not fit the settings, in which min-bet" in refusal


@pytest.mark.parametrize(
    ("content", "line", "complaint"),
    [
        ("\n[poker]\n", 2, "choose from general, high-or-low, stick-or-twist"),
        ("[general]\nsuits = 4\n", 2, "choose from scores, station, hints, admin"),
        ("[stick-or-twist]\r\n\r\nsuits = 4\r\n", 3, "choose from computer-cards"),
        ("[stick-or-twist]\ncomputer-cards = 3\n", 2, "1 or 2"),
        ("[high-or-low]\nmax-bet = 20\nmin-bet = 50\n", 2, "no less than min-bet"),
        ("[high-or-low]\nhouse-edge = 2\npayout = 1\n", 3, "the house-edge on line 2"),
        ("[high-or-low]\nsuits = 4\n[high-or-low]\nSuits = 1\n", 4, "the suits on line 2"),
        ("[high-or-low] suits = 4\n", 1, "a line to itself"),
        ("[high-or-low ;]\n", 1, "choose from general"),
        ("[high-or-low\nsuits = 4\n", 1, "write [SECTION]"),
        ("[high-or-low]\nsuits 4\nnothing = 1\n", 2, "KEY = VALUE"),
        ("suits = 4\n", 1, "must follow its section"),
        ("[general]\nhints = never\n", 2, "yes or no"),
        ("[general]\nstation =\n", 2, "1 to 64 bytes"),
        ("[general]\nscores =\n", 2, "a file's path"),
        ("[general]\nscores = ~/s.db\n", 2, "without ~"),
        ('[general]\nscores = "s.db"\n', 2, "without quotes"),
        ("[general]\nscores = s.db # ours\n", 2, "with ; and not #"),
        ("[general]\nscores = " + "x" * 200, 2, "longer than 197 bytes"),
        (SAMPLE.encode("utf-16"), 1, "save the file as UTF-8"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_fault_gives_its_line_and_what_is_allowed(cli, house, content, line, complaint):
    path = house(content)
    done = cli.run("high-or-low", status=2)
    assert done.stderr.startswith(f"cardgames: {path}:{line}: ")
    assert complaint in done.stderr
    assert done.stdout == ""


@pytest.mark.parametrize("line", ["prepare", "scores", "replay 01234567"])
def test_an_address_is_neither_a_path_nor_printed(cli, house, line):
    """The address names a socket in the test's own folder, where no server is."""
    house("[general]\nscores = postgresql://ada:hunter2@/casino?host=/proc/self/cwd\n")
    refusal = cli.run(*line.split(), status=1).stderr
    assert "hunter2" not in refusal
    assert "config" not in refusal
    assert "postgres" in refusal.lower()
