"""What a record says of its game, and how that game is shown again."""

import sqlite3
from contextlib import closing

import pytest

GAMES = [
    (("high-or-low", "--house-edge=2", "--cards=7S,KS,2S"), "begin\n100\nhigher\n50\nhigher\nexit"),
    (("stick-or-twist", "--cards=7H,4C,8D,6S,5H"), "start\nstick"),
]


def test_a_record_has_its_player_station_balances_and_no_practice_mark(cli):
    cli.run("high-or-low", "--scores=s.db", "--player=Zoë", "--station=bar", typed="begin\n")
    (record,) = cli.records("s.db")
    wanted = {"player": "Zoë", "station": "bar", "practice": "0", "final_balance": "500"}
    assert wanted.items() <= record.items()


def test_a_text_file_keeps_the_players_name(cli):
    cli.run("high-or-low", "--player", "Ada", typed="begin\n")
    assert cli.cells(cli.home / "high-scores.txt") == [["500", "Ada"]]


@pytest.mark.parametrize("flag", ["--player", "--station"])
@pytest.mark.parametrize("name", [" Ada", "A\tda", "x" * 65, b"\xff"])
def test_a_bad_name_is_refused_before_play(cli, flag, name):
    assert f"{flag} takes 1 to 64 bytes" in cli.run("high-or-low", flag, name, status=2).stderr
    assert list(cli.folder.iterdir()) == []


def sql(cli, statement):
    with closing(sqlite3.connect(cli.folder / "s.db")) as database, database:
        return database.execute(statement).fetchall()


@pytest.mark.parametrize(("game", "typed"), GAMES)
def test_a_replay_gives_the_replies_of_the_game_from_its_id_or_a_file(cli, game, typed):
    played = cli.replies(*game, "--scores", "s.db", typed=typed)
    for reply in played:
        reply["events"] = [one for one in reply["events"] if one["kind"] != "score_recorded"]
    (record,) = cli.records("s.db")
    assert played[0].pop("practice")
    replayed = cli.replies("replay", record["id"].lstrip("'")[:8].upper(), "--scores", "s.db")
    assert replayed[0].pop("record")["id"] == record["id"].lstrip("'")
    assert replayed == played
    ((history,),) = sql(cli, "SELECT history FROM records")
    (cli.folder / "moves.txt").write_text(history)
    assert cli.replies("replay", "moves.txt") == played
    assert cli.records("s.db") == [record]


def test_a_plain_replay_tells_each_move_and_asks_for_none(cli):
    game, typed = GAMES[0]
    cli.run(*game, "--scores", "s.db", typed=typed)
    as_a_spreadsheet_shows_it = "'" + cli.records("s.db")[0]["id"].lstrip("'")
    shown = cli.run("replay", as_a_spreadsheet_shows_it, "--scores", "s.db").stdout
    moves = [line[2:] for line in shown.splitlines() if line.startswith(">")]
    assert moves == ["Begin Game", "Place Bet", "Higher", "Place Bet", "Higher", "Exit"]
    assert "You lose $50." in shown
    assert "Commands" not in shown


def test_the_games_own_database_is_searched_without_being_named(cli):
    cli.run("high-or-low", typed="begin\n")
    cli.run("stick-or-twist", typed="start\nstick\n")
    (record,) = cli.records(cli.home / "wins.sqlite")
    assert cli.replies("replay", record["id"])[-1]["state"]["winner"] == record["winner"]


def test_a_replay_names_the_game_and_fails_if_its_record_was_edited(cli):
    game = ("high-or-low", "--cards=7S,2S", "--player=Ada", "--station=bar", "--scores=s.db")
    cli.run(*game, typed="begin\n120\nhigher\n")
    (record,) = cli.records("s.db")
    replay = ("replay", record["id"], "--scores=s.db")
    cli.env["TZ"] = "UTC0"
    line = f"{record['time_utc']}  $500, left with $380 (practice)  Ada  at bar"
    assert line in cli.run(*replay).stdout
    sql(cli, "UPDATE records SET final_balance = 480")
    done = cli.run(*replay, status=1)
    assert "Balance: $380" in done.stdout
    assert ("380" in done.stderr, "480" in done.stderr) == (True, True)


def test_what_cannot_be_replayed_says_why(cli):
    game, typed = GAMES[0]
    cli.run(*game, "--scores", "s.db", typed=typed)
    ((history,),) = sql(cli, "SELECT history FROM records")
    (cli.folder / "edited").write_text(history.replace(" 50", " 5000"))
    line = next(n for n, text in enumerate(history.splitlines(), 1) if " 50" in text)
    for last in "ab":
        sql(cli, f"INSERT INTO records (high_score, record_id) VALUES (10, '{'a' * 31}{last}')")
    assert "more digits" in cli.run("replay", "aaaaaaaa", "--scores=s.db", status=2).stderr
    for words, complaint in [
        ("edited", f"edited:{line}: "),
        ("missing", "No such file"),
        ("abc123", "8 to 32 digits"),
        ("bbbbbbbb --scores s.db", "no record has an id that starts with bbbbbbbb"),
        (f"{'a' * 32} --scores s.db", "has no history"),
        ("aaaaaaaa --scores gone.db", "no such file"),
    ]:
        done = cli.run("replay", *words.split(), status=1)
        assert (complaint in done.stderr, done.stdout) == (True, ""), done.stderr
