import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from cardgames import (
    BadFormatError,
    BusyError,
    ClosedError,
    Game,
    HighOrLow,
    NotAvailableError,
    Scores,
    StickOrTwist,
    UnsavedGameWarning,
)

DIES = """
import os
from cardgames import HighOrLow, Scores

game = HighOrLow(cards=["7S", "KS"], player="Ada", scores=Scores.open("s.db"))
game.keep_in_file("table.save")
game.begin()
game.bet(100)
game.higher()
os._exit(0)
"""


def test_a_game_outlives_its_program_and_is_recorded_when_it_ends():
    subprocess.run([sys.executable, "-c", DIES], check=True)
    with pytest.raises(BadFormatError, match="High or Low"):
        StickOrTwist.resume("table.save")
    with Game.resume(Path("table.save")) as game:
        game.repository = Scores.open(game.scores_path)
        assert (type(game), game.balance) == (HighOrLow, 700)
    assert [(record.player, record.value) for record in game.repository] == [("Ada", 700)]
    with pytest.raises(NotAvailableError):
        Game.resume("table.save")


def test_a_file_serves_one_game_at_a_time_until_that_lets_go():
    game = HighOrLow()
    game.keep_in_file("table.save")
    game.begin()
    with pytest.raises(BusyError):
        Game.resume("table.save")
    game.listen(lambda event: game)
    with game:
        game.release()
    assert repr(game) == "<HighOrLow released>"
    with pytest.raises(ClosedError):
        game.bet(10)
    assert Game.resume("table.save").phase == "betting"


def test_a_command_whose_save_fails_stands_and_warns():
    Path("folder").mkdir()
    game = HighOrLow()
    game.keep_in_file("folder/table.save")
    shutil.rmtree("folder")
    with pytest.warns(UnsavedGameWarning, match="table.save") as caught:
        game.begin()
    assert (game.phase, caught[0].filename) == ("betting", __file__)
