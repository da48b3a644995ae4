"""The table on terminals of every kind, and every way of leaving it."""

import re
import resource
import signal

import pytest

COLOUR = re.compile(rb"\x1b\[(\d+;)*[34][0-8][;m]")


def test_the_table_is_in_colour_unless_no_color_is_set(table):
    coloured = table("high-or-low", NO_COLOR="")
    plain = table("high-or-low", NO_COLOR="1")
    for game in (coloured, plain):
        game.shows("loses the bet")
    assert COLOUR.search(coloured.output)
    assert not COLOUR.search(plain.output)
    assert re.search(rb"\x1b\[(0;)?2m\x0f? *H  Higher", plain.output), "Higher is not dimmed"


def test_a_terminal_of_eight_colours_gets_no_dark_blue(table):
    game = table("high-or-low", TERM="xterm")
    game.shows("loses the bet")
    assert COLOUR.search(game.output)
    assert not re.search(rb"\x1b\[(\d+;)*[34]4[;m]", game.output)


@pytest.mark.parametrize("term", ["screen-256color", "linux", "vt100"])
def test_outside_utf8_everything_is_ascii(table, term):
    game = table("stick-or-twist", "--cards", "AH,10C,KD,3S", LC_ALL="C", TERM=term)
    game.play("s")
    game.shows("|AH", "|KD", "|10C", "|3S", "You win with 21.")
    assert game.output.isascii()


def test_a_terminal_that_cannot_move_its_cursor_gets_plain_mode(run_in_terminal, program):
    game = run_in_terminal(program, "high-or-low", TERM="dumb")
    game.shows("Commands: begin, exit")
    assert b"\x1b" not in game.output


def test_resizing_keeps_the_game_and_a_small_window_takes_no_commands(table):
    game = table("high-or-low", "--cards", "7S,KS")
    game.play("b", "100\r")
    game.shows("[H] Higher")
    game.resize(120, 40)
    game.wait(lambda text: text.splitlines()[8].startswith(" " * 22 + "High or Low"))
    game.resize(9, 8)
    game.shows("9x8")
    game.resize(60, 10)
    game.shows("this window is 60x10")
    game.play("l")
    game.settle()
    game.resize(80, 24)
    game.shows("7♠", "[H] Higher")
    game.play("h")
    game.shows("$700")


def test_q_asks_first_in_a_small_window_too(table):
    game = table("high-or-low")
    game.play("b")
    game.shows("[Enter] Place Bet")
    game.resize(60, 10)
    game.shows("this window is 60x10")
    game.play("q")
    game.shows("Quit, and end this game? Y or N")
    game.play("y")
    assert game.status() == 0


def test_ctrl_z_gives_the_terminal_back_and_fg_resumes_at_the_new_size(run_in_terminal, program):
    shell = run_in_terminal("sh", "-i", PS1="ready> ", GAME=str(program))
    shell.press('"$GAME" high-or-low --cards 7S,KS\n')
    shell.shows("[B] Begin Game")
    shell.press("b")
    shell.shows("[Enter] Place Bet")
    shell.press("100\r")
    shell.shows("[H] Higher")
    for columns in (100, 80):
        shell.press("\x1a")
        shell.wait(lambda _: shell.is_restored() and "ready>" in shell.after_the_table())
        shell.resize(columns, 24)
        shell.screen.reset()
        shell.press("fg\n")
        shell.shows("7♠", "[H] Higher", "\n" + " " * (columns // 2 - 40 + 2) + "▄")
    shell.press("h")
    shell.shows("$700")
    shell.press("x")
    shell.shows("[Y] Yes")
    shell.press("y")
    shell.wait(lambda _: shell.is_restored())


def test_a_suspended_game_that_is_killed_records_its_score(
    run_in_terminal, program, scores_folder, scores_in
):
    shell = run_in_terminal("sh", "-i", PS1="ready> ", GAME=str(program))
    shell.press('"$GAME" high-or-low\n')
    shell.shows("[B] Begin Game")
    shell.press("b")
    shell.shows("[Enter] Place Bet")
    shell.press("\x1a")
    shell.wait(lambda _: shell.is_restored() and "ready>" in shell.after_the_table())
    shell.press("kill %1; kill -CONT %1\n")
    shell.wait(lambda _: scores_in(scores_folder / "high-scores.txt") == [(500, None)])
    assert shell.is_restored()


def test_a_table_left_alone_sleeps_with_no_timer_even_after_the_ticker(table):
    game = table("stick-or-twist", "--cards", "AH,2C,KD,3C")
    game.play("s")
    game.shows("You win with 21.")
    game.settle()


@pytest.mark.parametrize("from_menu", [False, True], ids=["direct", "from the menu"])
@pytest.mark.parametrize("way", ["qy", "\x03", "\x04", signal.SIGTERM, signal.SIGHUP])
def test_every_way_of_leaving_records_the_game_once_and_restores_the_terminal(
    table, scores_folder, way, from_menu, scores_in
):
    game = table() if from_menu else table("high-or-low")
    game.play(*"1b" if from_menu else "b")
    game.shows("[Enter] Place Bet")
    if isinstance(way, str):
        game.play(*way)
    else:
        game.process.send_signal(way)
    assert game.status() == 0
    assert game.is_restored()
    assert scores_in(scores_folder / "high-scores.txt") == [(500, None)]


@pytest.mark.parametrize("trap", ["", "trap '' HUP;"], ids=["with SIGHUP", "ignoring SIGHUP"])
def test_a_terminal_that_hangs_up_records_the_game(
    run_in_terminal, program, scores_folder, trap, scores_in
):
    game = run_in_terminal("sh", "-c", f'{trap} exec "$0" high-or-low', program)
    game.shows("[B] Begin Game")
    game.play("b")
    game.shows("[Enter] Place Bet")
    game.hang_up()
    assert game.status() == 0
    assert scores_in(scores_folder / "high-scores.txt") == [(500, None)]


@pytest.mark.parametrize("fatal", [signal.SIGQUIT, signal.SIGABRT, signal.SIGUSR1])
def test_a_fatal_signal_still_restores_the_terminal(table, fatal):
    game = table("high-or-low")
    game.shows("loses the bet")
    assert not game.is_restored()
    resource.prlimit(game.process.pid, resource.RLIMIT_CORE, (0, 0))
    game.process.send_signal(fatal)
    assert game.status() == -fatal
    assert game.is_restored()


def limit_files(game, size):
    resource.prlimit(game.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@pytest.mark.parametrize(
    ("arguments", "enter", "leave"), [(["high-or-low"], "", "q"), ([], "1", "x"), ([], "1", "q")]
)
def test_an_unsaved_score_is_printed_after_the_terminal_is_restored(table, arguments, enter, leave):
    game = table(*arguments)
    limit_files(game, 0)
    game.play(*enter, "b", "r", "y")
    game.shows("The score is not saved yet", "large")
    game.play(leave)
    assert game.status() == 1
    assert game.is_restored()
    assert "File too large" in game.after_the_table()
    assert "not saved: high score 500" in game.after_the_table()


@pytest.mark.parametrize(("keys", "stored"), [("bry", 2), ("x", 1)])
def test_the_warning_goes_once_the_score_is_stored(table, scores_folder, keys, stored, scores_in):
    game = table()
    limit_files(game, 0)
    game.play("1", "b", "r", "y")
    game.shows("The score is not saved yet")
    limit_files(game, resource.RLIM_INFINITY)
    game.play(*keys)
    game.hides("not saved")
    game.play("q")
    assert game.status() == 0
    assert game.is_restored()
    assert scores_in(scores_folder / "high-scores.txt") == [(500, None)] * stored
