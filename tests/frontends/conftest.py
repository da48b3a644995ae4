"""What the tests of all three front ends share."""

import os
import time
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="session")
def checkout():
    return Path(__file__).resolve().parents[2]


@pytest.fixture(scope="session")
def program(checkout):
    path = Path(os.environ.get("CARDGAMES_PROGRAM", checkout / "build/cardgames")).resolve()
    assert path.is_file(), f"{path} is not built"
    return path


@pytest.fixture(autouse=True)
def scores_folder(tmp_path, monkeypatch):
    """Where the default score files go, instead of the real home folder."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    return tmp_path / "data/cardgames"


@pytest.fixture(autouse=True)
def state_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return tmp_path / "state/cardgames"


@pytest.fixture(autouse=True)
def settings_file(tmp_path, monkeypatch):
    """The user's own settings, which do not exist until a test writes them."""
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    (tmp_path / "config/cardgames").mkdir(parents=True)
    return tmp_path / "config/cardgames/settings.ini"


@pytest.fixture(scope="session")
def wait_until():
    """Polls `condition` until it is true, and returns its value."""

    def wait(condition, explain=lambda: "it never happened"):
        deadline = time.monotonic() + 30
        while not (value := condition()):
            assert time.monotonic() < deadline, explain()
            time.sleep(0.005)
        return value

    return wait


@pytest.fixture(params=["player", "computer"])
def longest_hand(request):
    """A Stick or Twist game in which one side holds as many cards as it ever can."""
    if request.param == "player":
        return SimpleNamespace(
            cards="2C,2D,2H,3C,2S,4C,3D,4D,3H,3S,7C,4H,4S,5S",
            twists=6,
            player=["2C", "2H", "2S", "3D", "3H", "3S", "4H", "4S"],
            computer=["2D", "3C", "4C", "4D", "7C", "5S"],
        )
    return SimpleNamespace(
        cards="2C,2D,2H,2S,3C,3D,3H,3S,4C,4D,4H,4S,5C,5D",
        twists=5,
        player=["2C", "2H", "3C", "3H", "4C", "4H", "5C"],
        computer=["2D", "2S", "3D", "3S", "4D", "4S", "5D"],
    )


@pytest.fixture(scope="session")
def in_real_time():
    """Runs a trial whose keys go by the clock, again if a busy machine upset their gaps.

    The trial returns False for that. One that can never succeed fails all the same.
    """

    def run(trial):
        assert any(trial() for _ in range(6)), "six trials in a row went wrong"

    return run


@pytest.fixture(scope="session")
def scores_in():
    """Each record's value and player."""

    from cardgames import Scores  # here, so that the phone's tests run without it

    def read(path):
        with Scores.open(path) as scores:
            return [(record.value, record.player) for record in scores]

    return read


@pytest.fixture
def casino_records(tmp_path):
    """A database with a tie, two sets of rules, two days east of Greenwich, and an awkward name."""
    from cardgames import Record, Scores

    def score(value, player, time="2026-01-31T12:00:00Z", rules="", **fields):
        return Record("high_score", value, time, player=player, rules=rules, **fields)

    odd, late = "[exit] %s%n {$x \u202e", "2026-01-31T23:00:00Z"
    with Scores.open(tmp_path / "casino.db") as scores:
        scores.add_all(
            [
                score(900, "Bo", starting_balance=500, final_balance=900),
                score(900, "Zoë"),
                score(600, "Bo", rules="suits=4"),
                score(1500, odd, late, starting_balance=500, final_balance=0, wagered=2000),
                score(9000, "Cheat", practice=True),
                Record.win("player", player="Zoë"),
            ]
        )
    return tmp_path / "casino.db"
