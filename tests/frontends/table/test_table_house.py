"""Names, the settings, undo, the last rounds, and a game that outlives its program."""

import os
import resource
import subprocess

import pytest
from cardgames import Record, Scores

HOUSE = """[general]
scores = casino.db
hints = no
admin = no
[high-or-low]
suits = 4
ties = push
house-edge = 2.25
min-bet = 20
max-bet = 200
"""


def test_a_name_typed_at_the_menu_goes_on_the_score_and_a_bad_one_is_refused(table, scores_folder):
    menu = table("menu", "--player", "Ada")
    menu.shows("Player Ada")
    menu.play("n", "a" * 80 + "\r")
    menu.shows("64 bytes")
    menu.play("\x7f" * 80 + " Quéé\x7f %s \r", "1")
    menu.shows("High or Low - Qué %s")
    menu.play("b", "q", "y")
    assert menu.status() == 0
    assert (scores_folder / "high-scores.txt").read_text() == "500,Qué %s\n"


def test_the_settings_set_the_rules_and_take_away_the_hints_and_scores(table, settings_file):
    settings_file.write_text(HOUSE)
    menu = table()
    menu.enables("High or Low", "Stick or Twist", "Quit")
    menu.play("3", "1", "b", "300\r")
    menu.shows("Bet no more than", "You start with $500.", "$200.")
    menu.play("200\r", "?")
    menu.shows("Higher wins $")
    menu.play("q")
    menu.shows("Quit, and end")
    assert "hint" not in menu.text().lower()
    assert "Chance" not in menu.text()
    menu.play("y")
    assert menu.status() == 0
    assert [record.value for record in Scores.open(settings_file.with_name("casino.db"))] == [500]


def test_each_guess_shows_what_it_pays(table):
    game = table("high-or-low", "--suits", "4", "--house-edge", "2", "--cards", "5S")
    game.play("b", "100\r")
    game.shows("Higher wins $38; Lower wins $316.")


def test_the_last_rounds_are_listed_and_undo_takes_one_back(table):
    game = table("high-or-low", "--cards", "2S,3S,4S,5S,6S,KS")
    game.play("b", "10", *"\rh" * 4, "\r", "l")
    game.shows("6 → K   Lower   You lose $10.", "3 → 4   Higher  You win $20.", "U Undo")
    game.hides("2 → 3")
    game.play("u")
    game.shows("2 → 3", "[H] Higher")
    game.play("u")
    game.shows("[N] Next Card")
    game.play("\r", "h")
    game.shows("6 → K   Higher  You win $20.", "$600", "3 → 4")
    assert game.text().count("5 → 6") == 1


def test_the_last_hands_are_listed_between_games(table):
    game = table("stick-or-twist", "--cards", "AH,2C,KD,3C,KH,KC,QH,QC,5H,JC")
    for keys in ("s", "st"):
        game.play(*keys)
        game.shows("[P] Play Again")
        game.press("p")
    game.shows("21 to 5   You win with 21.", "25 to 30  The computer wins")


def test_a_recorded_game_has_no_undo(table):
    game = table("high-or-low")
    game.play("b", "10\r", "u")
    game.settle()
    game.shows("[H] Higher")
    game.shows("Undo is not available now.")
    assert "U Undo" not in game.text()


def test_the_scores_screen_shows_the_leaders_and_takings_with_names_as_text(table, tmp_path):
    with Scores.open(tmp_path / "casino.db") as scores:
        scores.add_all(
            [
                Record("high_score", 900, player="%s%n", starting_balance=500, final_balance=900),
                Record("high_score", 1500, player="W" * 64, starting_balance=500, final_balance=0),
                Record("high_score", 9000, player="Cheat", practice=True),
                Record.win("player", player="Zoë"),
            ]
        )
    menu = table("menu", "--scores", tmp_path / "casino.db")
    menu.play("3")
    menu.shows("$100 from 2 games", " 2.   $900  %s%n", "WWW   1.     1      0  Zoë")
    assert "Cheat" not in menu.text()
    menu.press("h")
    menu.shows("from $9,000  1")


@pytest.fixture
def casino(tmp_path):
    return ["high-or-low", "--scores", tmp_path / "scores.txt", "--cards", "7S,KS,2S"]


@pytest.fixture
def interrupted(table, casino):
    """Ada's program dies at $700, with a bet of $50 open."""
    game = table(*casino, "--player", "Ada")
    game.play("b", "100\r", "h", "50\r")
    game.shows("$700", "Higher wins $100")
    game.die()


def test_a_game_whose_program_died_is_resumed(table, casino, interrupted, state_folder):
    undecided = table(*casino)
    undecided.enables("Resume", "End it and record its score")
    undecided.play("e", "exit\r", "q")
    assert undecided.status() == 0

    game = table(*casino)
    game.shows("This game was interrupted.", "Ada", "$700", "K♠")
    game.play("\r\r", "l")
    game.shows("$800")
    game.play("x", "y")
    assert game.status() == 0
    assert casino[2].read_text() == "800,Ada\n"
    assert not list(state_folder.iterdir())


def test_or_it_is_ended_and_its_score_recorded(table, casino, interrupted):
    game = table(*casino)
    game.play("x\r")
    game.settle()
    game.enables("Begin Game", "Exit")
    assert casino[2].read_text() == "700,Ada\n"


def test_it_is_offered_to_no_other_player_nor_as_a_real_game_nor_while_it_is_played(
    table, casino, interrupted
):
    table(*casino, "--player", "Bo").enables("Begin Game", "Exit")
    table(*casino[:3]).enables("Begin Game", "Exit")
    resumed = table(*casino)
    resumed.play("r")
    resumed.shows("[H] Higher")
    table(*casino).enables("Begin Game", "Exit")


def test_a_hand_whose_program_died_is_resumed(table, tmp_path):
    cards = ["--cards", "2H,3C,4D,5S", "--scores", tmp_path / "wins.db"]
    game = table("stick-or-twist", *cards)
    game.play("s")
    game.shows("[T] Twist")
    game.die()
    game = table("stick-or-twist", *cards)
    game.enables("Resume", "End it")
    game.play("r")
    game.shows("You: 6", "[T] Twist")


def test_a_resumed_game_keeps_its_rules_and_the_next_takes_the_settings(table, settings_file):
    game = table("high-or-low")
    game.play("b")
    game.shows("[Enter] Place Bet")
    game.die()
    settings_file.write_text("[high-or-low]\nbalance = 100\n")
    game = table("high-or-low")
    game.play("r")
    game.shows("[Enter] Place Bet", "You start with $500.")
    game.play("r", "y")
    game.shows("[B] Begin Game", "You start with $100.")
    game.hides("$500")


def test_a_game_that_cannot_be_copied_says_so_and_goes_on(table):
    without_folder = table("high-or-low", XDG_STATE_HOME=os.devnull)
    without_folder.shows("would not outlive a crash")
    full = table("high-or-low")
    resource.prlimit(full.process.pid, resource.RLIMIT_FSIZE, (0, 0))
    full.play("b")
    full.shows("would not outlive a crash", "large", "[Enter] Place Bet")


def test_under_save_q_keeps_the_game_and_says_so(table, program, tmp_path):
    saved = ["high-or-low", "--cards", "7S", "--save", tmp_path / "game"]
    game = table(*saved)
    game.play("b", "q")
    game.shows("Quit, and keep this game?")
    game.play("y")
    assert game.status() == 0
    resumed = subprocess.run(
        [program, *saved, "--json"], input=b"", capture_output=True, check=True
    )
    assert b'"betting"' in resumed.stdout
