import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
SUBCOMMANDS = ["high-or-low", "stick-or-twist", "scores", "check-bet", "deal", "odds", "simulate"]
SUBCOMMANDS += ["menu", "replay", "top", "import", "correct", "rename", "settle", "prepare"]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("", "Usage: cardgames"),
        ("poker", 'no subcommand "poker"; choose high-or-low'),
        ("high-or-low --suits 2", '--suits takes 1 or 4, not "2"'),
        ("high-or-low --suits 4294967297", "--suits takes 1 or 4"),
        ("high-or-low --payout=0", "from 1 to 100"),
        ("high-or-low --ties win", "lose or push"),
        ("high-or-low --balance 15", "a multiple of 10"),
        ("high-or-low --balance 9000000000000000", "a multiple of 10"),
        ("high-or-low --seed -1", "from 0 to 18446744073709551615"),
        ("high-or-low --seed 18446744073709551616", "from 0 to 18446744073709551615"),
        ("high-or-low --seed", "--seed takes a whole number"),
        ("high-or-low --scores --json", "--scores takes the path"),
        ("high-or-low --scores=", "--scores takes the path"),
        ("high-or-low --cards 7S,,KS", '"", which is not a card'),
        ("high-or-low --cards 7S,1X", '"1X", which is not a card'),
        ("high-or-low --seed 1 --cards 7S", "not both"),
        ("high-or-low --fair --seed 1", "give --seed or --fair, not both"),
        ("high-or-low --cards 7S --fair", "give --cards or --fair, not both"),
        ("replay moves.txt --phrase lucky", "goes with --commitment"),
        ("correct 01234567 --scores s.db", "--player, --void or --restore"),
        ("correct 01234567 --void --restore", "not both"),
        ("correct 01234567 --void", "give one --scores"),
        ("rename Ada --scores s.db", "the old name and the new one"),
        ("rename Ada Bo Cy", 'unexpected argument "Cy"'),
        ("prepare --scores a.db --scores b.db", "give one --scores"),
        ("settle --scores a.db --scores b.db", "give one --scores"),
        ("settle --divert", "give one --scores"),
        ("scores --by week", "day, station or player"),
        ("top --rules suits=3", "--rules takes options such as"),
        ("high-or-low --plain --json", "not both"),
        ("high-or-low --json=yes", "--json takes no value"),
        ("high-or-low --sui 4", 'no option "--sui"; it takes --suits'),
        ("high-or-low -x", 'no option "-x"'),
        ("high-or-low now", 'unexpected argument "now"'),
        ("stick-or-twist --suits 4", "it takes --computer-cards"),
        ("stick-or-twist --computer-cards 3", "1 or 2"),
        ("high-or-low --payout 2 --house-edge 2", "give --payout or --house-edge, not both"),
        ("high-or-low --min-bet 510", "--min-bet takes"),
        ("high-or-low --min-bet 50 --max-bet 40", "--max-bet takes"),
        ("check-bet 10 --max-bet 15", "--max-bet takes"),
        ("check-bet 10 --suits 4", 'no option "--suits"'),
        ("odds high-or-low --stake 5%", "a multiple of 10"),
        ("odds stick-or-twist --stake 10", 'no option "--stake"'),
        ("scores postgresql://ada:secret@/casino", "address goes after --scores"),
        ("replay", "give a record's id"),
        ("--player Ada", "Usage: cardgames"),
        ("--players", 'no option "--players"'),
        ("scores --json --csv", "not both"),
        ("check-bet", "give the bet"),
        ("check-bet 10 --balance lots", "from 0 to 9000000000000000"),
        ("deal 53", "52 cards"),
        ("deal 14 --suits 1", "13 cards"),
        ("deal -1", "52 cards"),
        ("odds", "name a game"),
        ("odds poker", 'no game "poker"'),
        ("odds high-or-low --policy stick-at-17", "for stick-or-twist"),
        ("odds stick-or-twist --policy stick-at-22", "from 0 to 21"),
        ("simulate stick-or-twist --stake 10", 'no option "--stake"'),
        ("simulate stick-or-twist --games 0", "from 1 to"),
        ("simulate stick-or-twist --threads 0", "from 1 to 1024"),
        ("simulate high-or-low --stake 101%", "from 1% to 100%"),
        ("simulate high-or-low --stake %", "from 1% to 100%"),
        ("simulate high-or-low --rounds 10001", "from 1 to 10000"),
    ],
)
def test_bad_usage_says_what_was_wrong_and_what_is_allowed(cli, line, complaint):
    done = cli.run(*line.split(), status=2)
    assert complaint in done.stderr
    assert done.stdout == ""
    assert list(cli.folder.iterdir()) == []


# No server is named: each host is a folder with no socket in it, or nothing at all.
ADDRESSES = [
    "dbname=casino user=u password=hunter2",
    "Host=/proc/self/cwd;Password=hunter2",
    "postgresql:///db&password=hunter2",
    "postgresql:///db;password=hunter2",
    "postgresql://u%3Ahunter2@/db?host=/proc/self/cwd",
    "postgre://u:hunter2@/db",
    "pg://u:hunter2@/db",
    "DATABASE_URL=postgresql://u:hunter2@/db",
    "Postgres:/u:hunter2@/db",
]


@pytest.mark.parametrize("address", ADDRESSES)
def test_what_may_be_an_address_is_never_a_file_and_never_printed(cli, address):
    cli.env["PGHOST"] = str(cli.folder)
    (cli.folder / "s.ini").write_text(f"[general]\nscores = {address}\n")
    for line in [
        *["high-or-low --scores {}", "high-or-low --settings s.ini", "scores --scores={}"],
        *["high-or-low --save {}", "high-or-low --player={}", "scores --settings {}", "{}"],
        *["import {} --scores s.db", "import s.ini --scores s.db --columns {}", "replay {}"],
        *["prepare --scores {}", "rename {} Ada", "deal -{}", "deal --{}", "scores -s{}"],
    ]:
        process = cli.start(*[word.format(address) for word in line.split()])
        assert b"hunter2" not in b"".join(process.communicate(b"begin\n")), line
        assert process.returncode in (1, 2), line
    assert [path.name for path in cli.folder.iterdir()] == ["s.ini"]


def test_a_file_whose_name_looks_like_an_address_needs_only_its_folder(cli):
    cli.run("high-or-low", "--scores", "./host=bar", "--save=./user=ada", typed="begin\nexit\n")
    assert cli.cells("host=bar") == [["500", ""]]


@pytest.mark.parametrize("before", [[], ["deal"], ["deal", "--seed"], ["odds"]])
def test_an_argument_cannot_drive_the_terminal(cli, before):
    assert "\\x1B[2J\\xFF" in cli.run(*before, b"\x1b[2J\xff", status=2).stderr


def test_help_and_version_are_results(cli):
    overview = cli.run("--help").stdout
    assert all(name in overview for name in SUBCOMMANDS)
    assert re.fullmatch(r"cardgames \d+\.\d+\.\d+\n", cli.run("--version").stdout)


def complete(cli, *words):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
                _cardgames; echo "${COMPREPLY[@]}" """
    command = ["bash", "-c", script, "-", ROOT / "cli/cardgames.bash", cli.program, *words]
    return subprocess.check_output(command, text=True, cwd=cli.folder).split()


@pytest.mark.parametrize("name", SUBCOMMANDS)
def test_every_option_is_in_the_help_the_man_page_the_manual_and_the_completion(cli, name):
    listed = cli.run(name, "--nothing", status=2).stderr.partition("it takes")[2].splitlines()[0]
    options = set(re.findall(r"--[a-z-]+", listed))
    assert set(complete(cli, name, "x", "--")) == options
    for text in [
        cli.run(name, "--help").stdout + "--help",
        (ROOT / "cli/cardgames.6").read_text().replace("\\-", "-"),
        (ROOT / "docs/cli.md").read_text(),
    ]:
        assert options <= set(re.findall(r"--[a-z-]+", text))


def test_completion_offers_subcommands_games_values_and_files(cli):
    (cli.folder / "old.txt").touch()
    assert complete(cli, "s") == ["stick-or-twist", "scores", "settle", "simulate"]
    assert complete(cli, "odds", "h") == ["high-or-low"]
    assert complete(cli, "simulate", "stick-or-twist", "--computer-draws", "t") == ["to-17"]
    assert complete(cli, "replay", "o") == complete(cli, "--settings", "o") == ["old.txt"]
    assert complete(cli, "high-or-low", "--ties", "=", "p") == ["push"]
    assert complete(cli, "scores", "--scores", "o") == ["old.txt"]


def test_the_man_page_formats_without_warnings():
    command = ["groff", "-man", "-ww", "-Tascii", "-P-cbou", ROOT / "cli/cardgames.6"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert done.stderr == ""
    assert "EXIT STATUS" in done.stdout


@pytest.mark.parametrize(
    ("line", "verdict"),
    [
        (["500"], "valid"),
        (["510"], "over_balance"),
        (["510", "--balance", "510"], "valid"),
        (["-10"], "not_positive"),
        ([""], "empty"),
        ([b"\xff"], "not_integer"),
    ],
)
def test_check_bet_succeeds_only_for_a_valid_bet(cli, line, verdict):
    status = 0 if verdict == "valid" else 1
    reply = cli.json("check-bet", *line, status=status)
    assert reply["verdict"] == verdict
    assert reply["message"] in cli.run("check-bet", *line, status=status).stdout


def test_deal_gives_one_whole_deck_by_default(cli):
    assert len(set(cli.json("deal")["cards"])) == 52
    assert {card[-1] for card in cli.run("deal", "--suits", "1").stdout.split()} == {"S"}
    assert len(cli.run("deal", "5").stdout.split()) == 5


@pytest.mark.parametrize("line", ["deal", "scores", "--help", "odds high-or-low", "high-or-low"])
def test_output_that_is_lost_is_a_failure(cli, line):
    with open("/dev/full", "wb") as full:
        assert "No space left" in cli.run(*line.split(), stdout=full, status=1).stderr
