"""The admin's form."""

import subprocess

from cardgames import Record, Scores


def test_the_file_is_read_only_on_load_scores(desktop, tmp_path):
    scores = tmp_path / "scores.txt"
    scores.write_text("500\n900\n")
    form = desktop("--admin", scores)
    form.settle()
    assert "$" not in form.text()
    form.keys("KP_Enter")
    form.answers(
        "join [.admin.figures get 0 end] |", "Highest  $900|Average  $700.00|Lowest   $500"
    )
    scores.write_text("500\n900\n1600\n")
    form.click(".admin.load")
    form.shows("Highest  $1,600", "Average  $1,000.00", "3 scores in scores.txt.")
    form.close_window()
    assert form.ending() == (0, "")


def test_a_bad_file_shows_its_message_and_no_figures_until_it_is_mended(desktop, tmp_path):
    scores = tmp_path / "scores.txt"
    scores.write_text("500\n")
    form = desktop("--admin", scores)
    form.click(".admin.load")
    form.shows("Highest  $500")
    scores.write_text("500\n7[exit]0\n")
    form.click(".admin.load")
    form.shows("scores.txt:2:", "7[exit]0")
    assert form.ask(".admin.figures size") == "0"
    scores.write_text("500\n700\n")
    form.click(".admin.load")
    form.shows("Highest  $700")
    assert "scores.txt:2:" not in form.text()


def test_a_missing_file_has_no_scores_and_is_not_created(desktop, scores_folder):
    form = desktop("--admin")
    form.keys("alt+l")
    form.shows("No scores yet")
    assert not scores_folder.exists()


def test_the_play_forms_menu_opens_the_scores_that_the_program_keeps(desktop, program):
    subprocess.run([program, "high-or-low", "--json"], input=b"begin\n", check=True)
    form = desktop()
    form.enables("begin", "exit")
    assert "Highest" not in form.text()
    form.keys("alt+a")
    form.answers("focus", ".scores.admin.load")
    form.keys("Return")
    form.shows("Highest  $500", "1 score in high-scores.txt.", "only a database keeps balances")


def test_the_form_is_shut_for_as_long_as_a_game_runs(desktop):
    form = desktop("--seed", "1")
    form.ask(".menu invoke Admin*")
    form.answers("focus", ".scores.admin.load")
    form.ask("raise .; focus -force .play.buttons.begin")
    form.answers("focus", ".play.buttons.begin")
    form.keys("Return 1 0 Return alt+a")
    form.settle()
    form.enables("higher", "lower", "reset", "exit")
    assert form.ask("winfo exists .scores") == "0"
    form.keys("alt+r alt+y alt+a")
    form.shows("Load Scores")


def test_the_leaderboard_and_takings_are_shown_and_names_stay_text(desktop, tmp_path):
    odd = "[exit] {$x \\ é"
    with Scores.open(tmp_path / "casino.db") as scores:
        scores.add_all(
            [
                Record("high_score", 900, player="Bo", starting_balance=500, final_balance=900),
                Record("high_score", 600, player="Bo"),
                Record("high_score", 1500, player=odd, starting_balance=500, final_balance=410),
                Record("high_score", 700),
                Record("high_score", 9000, player="Cheat", practice=True),
            ]
        )
    form = desktop("--admin", tmp_path / "casino.db")
    form.click(".admin.load")
    form.shows("-$310 from 2 games")
    leaders = form.ask("join [.admin.leaders get 0 end] |").split("|")
    assert leaders == [f" 1. $1,500  {odd}", " 2.   $900  Bo", " 3.   $700  "]
