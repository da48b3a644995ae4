import errno
import json
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from cardgames import (
    BadFormatError,
    HighOrLow,
    House,
    InvalidArgumentError,
    ScoreFileError,
    Scores,
)

KILLED = """
import os
from cardgames import House

house = House()
game = house.new_game("high-or-low", player="Ada")
house.start(game)
game.begin()
game.bet(200)
game.higher() if game.hint().best == "lower" else game.lower()
print(game.balance, flush=True)
os._exit(0)
"""


def balance_when_killed():
    return int(subprocess.check_output([sys.executable, "-c", KILLED]))


def balances(scores):
    return [(record.player, record.final_balance) for record in scores]


def test_the_next_customer_ends_an_interrupted_game_under_its_own_player():
    balance, house = balance_when_killed(), House()
    assert house.open_games == 1
    assert house.find_interrupted(house.new_game("high-or-low", player="Bo")) is None
    with house.play("high-or-low", player="Bo") as game:
        game.run("begin")
    assert balances(house.open_scores("high-or-low")) == [("Ada", balance), ("Bo", 500)]
    assert house.open_games == 0


def test_a_player_is_offered_their_own_game_and_may_let_go_of_it_or_play_on():
    balance, house = balance_when_killed(), House()
    like = house.new_game("high-or-low", player="Ada")
    house.find_interrupted(like).release()
    game = house.find_interrupted(like)
    assert house.start(game) == []
    assert (type(game), game.balance, list(game.repository)) == (HighOrLow, balance, [])
    assert house.leave(game) == []
    assert balances(game.repository) == [("Ada", balance)]


def test_settling_records_each_interrupted_game_once():
    balance = balance_when_killed()
    assert "Ada" in " ".join(House().settle())
    assert House().settle() == []
    assert balances(House().open_scores("high-or-low")) == [("Ada", balance)]


@pytest.mark.filterwarnings("ignore::cardgames.UnsavedScoreWarning")
def test_a_score_waits_through_an_outage_and_the_next_start_delivers_it():
    Path("share").mkdir()
    house = House(scores="share/s.txt")
    game = house.new_game("high-or-low", player="Ada")
    house.start(game)
    game.begin()
    Path("share").rename("away")
    assert "wait" in " ".join(house.leave(game))
    with pytest.raises(ScoreFileError):
        house.settle()
    Path("away").rename("share")
    with house.play("stick-or-twist"):
        assert balances(Scores.open("share/s.txt")) == [("Ada", 500)]


def test_an_exception_in_the_block_still_records_the_game():
    with pytest.raises(KeyError), House(scores="s.txt").play("high-or-low") as game:
        game.run("begin")
        raise KeyError
    assert balances(Scores.open("s.txt")) == [(None, 500)]


def test_threads_share_a_house():
    def play(name):
        with house.play("high-or-low", player=name) as game:
            game.run("begin")

    house, names = House(scores="s.txt"), [f"P{number}" for number in range(8)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(play, names))
    assert sorted(record.player for record in Scores.open("s.txt")) == names


def test_keywords_overrule_the_settings():
    settings = {"general": {"station": "bar", "hints": False}, "high-or-low": {"suits": 4}}
    house = House(settings, station="door")
    assert (house.hints, house.admin) == (False, True)
    game = house.new_game("high-or-low", max_bet=50)
    assert (game.rules, game.station) == ("suits=4 max-bet=50", "door")


def test_a_mapping_takes_paths_and_leaves_out_what_is_none():
    house = House({"general": {"scores": None, "station": None}})
    assert (house.scores, house.new_game("high-or-low").station) == (None, None)
    for path in b"s.txt", Path("s.txt"):
        assert Path(House({"general": {"scores": path}}).scores).name == "s.txt"
    with pytest.raises(TypeError, match="a mapping of the settings in 'general'"):
        House({"general": "hints = no"})
    with pytest.raises(BadFormatError, match="no section"):
        House({"poker": {}})


def test_a_repository_that_the_house_would_replace_is_refused():
    with pytest.raises(InvalidArgumentError, match=r"House\(scores=path\)"):
        House().new_game("high-or-low", scores=Scores())


def test_practice_keeps_its_own_repository_if_the_house_gives_it_none(ledger):
    game = HighOrLow(seed=1, scores=Scores.custom(ledger))
    House().start(game)
    assert game.repository.kind == "custom"
    game.begin()
    game.close()
    assert [record.value for record in ledger.rows] == [500]


def test_a_game_has_its_repository_even_after_ctrl_c_as_it_starts(monkeypatch):
    monkeypatch.setattr(
        "cardgames._native.cg_house_note_at", lambda *_: signal.raise_signal(signal.SIGINT)
    )
    with HighOrLow() as game:
        with pytest.raises(KeyboardInterrupt):
            House(scores="s.txt").start(game)
        assert game.repository.path == Path("s.txt").resolve()


CLEAN = "[general]\nstation = Café à\n\n[high-or-low]\nmax-bet = 20 ; low\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace(" = ", "\xa0=\xa0").encode(),
        CLEAN.replace("max-bet =", "  Max_Bet:").encode(),
        CLEAN.replace("]", "]\ufeff").encode(),
        b"; caf\xe9\n" + CLEAN.encode(),
        pytest.param(b"# " + b"long " * 30_000 + b"\n" + CLEAN.encode(), id="long comment"),
    ],
)
def test_the_users_file_gives_python_and_the_program_one_house(saved, program):
    Path("config/cardgames").mkdir(parents=True)
    Path("config/cardgames/settings.ini").write_bytes(saved)
    game = House().new_game("high-or-low")
    assert (game.station, game.max_bet) == ("Café à", 20)
    assert (
        json.loads(subprocess.check_output([program, "odds", "high-or-low", "--json"]))["stake"]
        == 20
    )


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("suits = 4\n", 1),
        ("[general]\n\nnonsense\n", 3),
        ("[poker]\n", 1),
        pytest.param("; " + "long " * 30_000 + "\n[poker]\n", 2, id="after a long comment"),
        pytest.param("[general]\nstation = " + "long " * 30_000, 2, id="long setting"),
        ("[high-or-low ;]\n", 1),
        ("[general]\n[high-or-low ;]\n", 2),
        ("[high-or-low]\nmin-bet = 600\n", 2),
        ("[general] hints = no\n", 1),
        ("[high-or-low]\nsuits = 4\nSuits = 1\n", 3),
        ("[high-or-low]\nsuits = 3\n", 2),
        ("[general]\nstation = postgresql://u:hunter2@h/db\n", 2),
    ],
)
def test_a_bad_setting_is_refused_by_its_line_as_in_the_program(text, line, program):
    Path("bad.ini").write_text(text)
    with pytest.raises(BadFormatError, match=f"bad.ini:{line}: ") as caught:
        House("bad.ini")
    assert (type(caught.value), caught.value.line) == (BadFormatError, line)
    assert "hunter2" not in str(caught.value)
    command = [program, "odds", "high-or-low", "--settings", "bad.ini"]
    assert f"bad.ini:{line}: " in subprocess.run(command, capture_output=True, text=True).stderr


def test_a_named_settings_file_must_be_a_file_that_exists():
    with pytest.raises(ScoreFileError, match=r"^missing\.ini: No such file") as caught:
        House("missing.ini")
    assert (caught.value.errno, caught.value.filename) == (errno.ENOENT, "missing.ini")
    with pytest.raises(InvalidArgumentError, match="must be a file"):
        House("postgresql://u:hunter2@h/db")
