"""The admin's form."""

import subprocess


def test_nothing_is_shown_until_load_scores_and_then_it_keeps_up_by_itself(desktop, tmp_path):
    scores = tmp_path / "scores.txt"
    scores.write_text("500\n900\n")
    form = desktop("--admin", scores)
    form.settle()
    assert "$" not in form.text()
    form.keys("KP_Enter")
    form.answers(
        "join [.admin.figures.lines get 0 end] |", "Highest  $900|Average  $700.00|Lowest   $500"
    )
    scores.write_text("500\n900\n1600\n")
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
    form.shows("scores.txt:2:", "7[exit]0")
    assert form.ask(".admin.figures.lines size") == "0"
    scores.write_text("500\n700\n")
    form.shows("Highest  $700")
    assert "scores.txt:2:" not in form.text()


def test_a_missing_file_has_no_scores_and_is_not_created(desktop, scores_folder):
    form = desktop("--admin")
    form.keys("alt+l")
    form.shows("No scores yet")
    assert not scores_folder.exists()


def test_the_play_form_opens_the_scores_that_the_program_keeps(desktop, program):
    subprocess.run([program, "high-or-low", "--json"], input=b"begin\n", check=True)
    form = desktop()
    form.enables("begin", "exit")
    assert "Highest" not in form.text()
    form.keys("alt+a")
    form.answers("focus", ".scores.admin")
    form.keys("Return")
    form.shows("Highest  $500", "1 score in high-scores.txt.", "$0 from 1 game")


def test_the_form_is_shut_for_as_long_as_a_game_runs(desktop):
    form = desktop("--seed", "1")
    form.keys("Tab Tab Tab Return")
    form.answers("focus", ".scores.admin")
    form.ask("raise .; focus -force .play.buttons.begin")
    form.answers("focus", ".play.buttons.begin")
    form.keys("Return 1 0 Return a")
    form.settle()
    form.enables("higher", "lower", "reset", "exit")
    assert form.ask("winfo exists .scores") == "0"
    form.keys("alt+r alt+y alt+a")
    form.shows("Load Scores")


def test_rankings_go_by_rules_and_takings_by_local_day_and_names_stay_text(desktop, casino_records):
    form = desktop("--admin", casino_records, TZ="UTC-2")
    form.click(".admin.load")
    form.shows("Left out: 1 practice game.")
    assert form.ask("join [.admin.leaders.lines get 0 end] |").split("|") == [
        "Default rules",
        " 1. $1,500  2026-02-01 01:00  [exit] %s%n {$x \\xE2\\x80\\xAE",
        " 2.   $900  2026-01-31 14:00  Bo",
        " 2.   $900  2026-01-31 14:00  Zoë",
        "Rules: suits=4",
        " 1.   $600  2026-01-31 14:00  Bo",
    ]
    assert form.ask("join [.admin.takings.lines get 0 end] |").split("|") == [
        "In all          $100 from 2 games; edge 25.00% in 1 of them",
        "2026-02-01      $500 from 1 game; edge 25.00%",
        "2026-01-31     -$400 from 1 game",
    ]


def test_opened_from_a_game_it_still_ranks_each_set_of_rules_apart(
    desktop, casino_records, settings_file
):
    settings_file.write_text("[high-or-low]\nsuits = 4\n")
    form = desktop(casino_records)
    form.keys("a")
    form.answers("focus", ".scores.admin")
    form.keys("l")
    form.shows("Default rules\n 1. $1,500", "Rules: suits=4\n 1.   $600")


def test_it_keeps_its_size_beside_a_large_play_form(desktop):
    size = desktop("--admin").ask("wm minsize .")
    form = desktop()
    form.has_keyboard()
    form.ask("wm geometry . 1500x1100")
    form.answers("image height [.play.table.left cget -image]", "140")
    form.keys("a")
    form.answers("wm minsize .scores", size)
