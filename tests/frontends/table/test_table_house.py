"""Names, the settings, undo, the last rounds, and a game that outlives its program."""

import os
import re
import resource
import shutil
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


def test_a_name_typed_at_the_menu_goes_on_the_score_and_a_bad_one_is_refused(
    table, scores_folder, scores_in
):
    menu = table("menu", "--player", "Ada")
    menu.shows("Player Ada")
    menu.play("n", "a" * 80 + "\r")
    menu.shows("64 bytes")
    menu.play("\x7f" * 80 + " Quéé\x7f %s \r", "1")
    menu.shows("High or Low - Qué %s")
    menu.play("b", "q", "y")
    assert menu.status() == 0
    assert scores_in(scores_folder / "high-scores.txt") == [(500, "Qué %s")]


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


def test_the_scores_screen_ranks_by_rules_and_gives_takings_by_local_day(table, casino_records):
    menu = table("menu", "--scores", casino_records, TZ="UTC-2")
    menu.play("3")
    menu.shows(
        "Practice games left out: 1",
        " 1.     $1,500  2026-02-01 01:00  [exit] %s%n {$x \\xE2\\x80\\xAE",
        " 2.       $900  2026-01-31 14:00  Bo",
        " 2.       $900  2026-01-31 14:00  Zoë",
        "High or Low, suits=4",
        " 1.       $600  2026-01-31 14:00  Bo",
    )
    assert "Cheat" not in menu.text()
    menu.press("t")
    menu.shows("$100 from 2 games; edge 25.00% in 1 of them", "2026-01-31      -$400 from 1 game ")
    menu.shows("2026-02-01       $500 from 1 game; edge 25.00%  ")
    menu.press("w")
    menu.shows(" 1.      1 won      0 lost  Zoë")
    menu.press("h")
    menu.shows("from $1,500  1 ■")


def test_the_scores_screen_keeps_up_by_itself_and_turns_pages(table, tmp_path):
    Scores.open(tmp_path / "scores.db").prepare()
    menu = table("menu", "--scores", tmp_path / "scores.db")
    menu.play("3")
    menu.shows("none yet")
    with Scores.open(tmp_path / "scores.db") as scores:
        scores.add_all(Record("high_score", 700, rules=f"max-bet={bet}0") for bet in range(1, 10))
    menu.shows("Highest   $700", "max-bet=10", "[M] More")
    menu.press("m")
    menu.shows("max-bet=90")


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


def test_a_game_whose_program_died_is_resumed(table, casino, interrupted, state_folder, scores_in):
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
    assert scores_in(casino[2]) == [(800, "Ada")]
    assert not list(state_folder.iterdir())


def test_or_it_is_ended_and_its_score_recorded(table, casino, interrupted, scores_in):
    game = table(*casino)
    game.play("x\r")
    game.settle()
    game.enables("Begin Game", "Exit")
    assert scores_in(casino[2]) == [(700, "Ada")]


def test_another_player_is_not_offered_it_and_it_is_recorded_for_its_own(
    table, casino, interrupted, scores_in
):
    table(*casino, "--player", "Bo").enables("Begin Game", "Exit")
    assert scores_in(casino[2]) == [(700, "Ada")]


def test_the_question_about_it_offers_no_undo_and_it_is_not_offered_while_played(
    table, casino, interrupted
):
    resumed = table(*casino)
    resumed.enables("Resume", "End it and record its score")
    assert "Undo" not in resumed.text()
    resumed.play("r")
    resumed.shows("[H] Higher", "practice: it does not count")
    table(*casino).enables("Begin Game", "Exit")


def test_a_copy_that_is_played_to_a_second_end_says_that_it_is_a_repeat(
    table, state_folder, scores_folder, scores_in
):
    game = table("high-or-low")
    game.play("b")
    game.settle()
    shutil.copytree(state_folder, state_folder.with_name("copy"))
    game.play("x", "y")
    assert game.status() == 0
    shutil.copytree(state_folder.with_name("copy"), state_folder, dirs_exist_ok=True)
    game = table("high-or-low")
    game.play("r", "r", "y")
    game.shows("This game was recorded before")
    game.die()
    shutil.copytree(state_folder.with_name("copy"), state_folder, dirs_exist_ok=True)
    game = table("high-or-low")
    game.play("r", "q", "y")
    assert game.status() == 0
    assert "This game was recorded before" in game.after_the_table()
    assert len(scores_in(scores_folder / "high-scores.txt")) == 1


def test_quitting_or_ending_a_real_hand_forfeits_it_and_the_questions_say_so(table, tmp_path):
    game = table("stick-or-twist", "--scores", tmp_path / "wins.db")
    game.play("s")
    while game.wait(lambda text: re.search(r"\[[TP]\]", text))[0] == "[P]":  # decided by the deal
        game.press("p")
        game.play("s")
    game.die()
    game = table("stick-or-twist", "--scores", tmp_path / "wins.db")
    game.enables("Resume", "Forfeit it")
    game.play("r", "q")
    game.shows("Quit, and forfeit this hand to the computer?")
    game.play("y")
    assert game.status() == 0
    last = list(Scores.open(tmp_path / "wins.db"))[-1]
    assert (last.value, last.history.split()[-2:]) == ("computer", ["forfeit", "end"])


def test_a_server_that_is_down_ends_neither_the_game_nor_the_menu(table, tmp_path):
    menu = table("menu", "--scores", f"postgresql:///cards?host={tmp_path}&password=secret")
    menu.play("1", "b", "x", "y")
    menu.shows("[1] High or Low", "wait")
    menu.play("1")
    menu.shows("[B] Begin Game", "wait")
    menu.play("q")
    assert menu.status() == 0
    assert b"secret" not in menu.output


def test_the_longest_rules_leave_the_buttons_in_view(table):
    game = table("stick-or-twist", "--computer-cards", "1", "--computer-draws", "until-level")
    game.shows("Get nearer", "one card.", "practice: no score is kept")
    game.enables("Start", "Scores", "Exit")


def test_equal_limits_are_not_called_a_range(table):
    game = table("high-or-low", "--min-bet", "50", "--max-bet", "50")
    game.shows("$50", "loses the bet")
    assert "$50 to $50" not in game.text()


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
    without_folder.shows("a crash would lose it")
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
