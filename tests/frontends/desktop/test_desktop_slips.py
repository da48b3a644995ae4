"""No slip of the hand places a bet, makes a move or ends a game."""

import time

import pytest

REVEALED = ["bet", "next", "reset", "exit"]
GUESSING = ["higher", "lower", "reset", "exit"]


@pytest.fixture
def form(desktop):
    """At $700, after a bet of $100."""
    form = desktop("--cards", "7S,KS,2S")
    form.keys("alt+b 1 0 0 Return Up")
    form.shows("$700")
    return form


def test_reset_lies_apart_from_the_moves_and_looks_unlike_them(form):
    _, top, _, height = form.box("lower")
    assert form.box("reset")[1] > top + 3 * height
    ground = "ttk::style lookup [{} cget -style] -background"
    assert form.ask(ground.format(".play.endings.reset")) != form.ask(
        ground.format(".play.buttons.lower")
    )


def test_each_way_to_end_the_game_asks_with_the_balance_in_view_and_no_is_the_default(form):
    for slip, question, answer in [
        (lambda: form.press("reset", times=2), "Reset, and end", "Return Return"),
        (lambda: form.keys("alt+x alt+x Down"), "Exit, and end", "alt+n alt+n"),
        (form.close_window, "Exit, and end", "Escape"),
        (lambda: form.keys("alt+r"), "Reset, and end", "KP_Enter"),
    ]:
        slip()
        form.enables("yes", "no")
        form.shows(question, "$700")
        form.keys(answer)
        form.settle()
        form.enables(*REVEALED)
        assert form.ask(".play.wager.bet get") == "100"


def test_reset_clears_the_old_bet_and_a_doubled_yes_begins_nothing(form):
    form.keys("alt+r Tab Return Return")
    form.settle()
    form.enables("begin", "exit")
    assert form.ask(".play.wager.bet get") == ""


def test_alt_keys_work_under_caps_lock(form):
    form.keys("Caps_Lock")
    try:
        form.keys("alt+p alt+l")
        form.shows("$900")
    finally:
        form.keys("Caps_Lock")


def test_the_keypad_presses_buttons_and_guesses(desktop):
    form = desktop("--cards", "7S,KS,2S")
    form.keys("KP_Enter 1 0 KP_Enter KP_Up KP_Enter KP_Down")
    form.shows("$540")


def test_a_doubled_enter_on_a_guess_does_not_bet_again(form):
    form.keys("Return Tab Tab")
    form.answers("focus", ".play.buttons.lower")
    form.keys("Return Return")
    form.settle()
    form.shows("$900")
    form.enables(*REVEALED)


def test_a_held_enter_counts_once(form):
    form.keys("Return Tab Tab")
    form.answers("focus", ".play.buttons.lower")
    form.ask("set presses 0; bind all <Return> {incr presses}")
    form.xdotool("keydown", "Return")
    try:
        form.answers("expr {$presses > 3}", "1")
    finally:
        form.xdotool("keyup", "Return")
    form.settle()
    form.shows("$900")
    form.enables(*REVEALED)
    time.sleep(0.5)  # after which the same key is meant
    form.keys("Return")
    form.enables(*GUESSING)


def test_double_clicks_and_the_wheel_make_no_second_move(form):
    form.press("bet", times=2)
    form.xdotool("click", "4", "click", "5")
    form.settle()
    form.enables(*GUESSING)
    form.press("lower", times=2)
    form.settle()
    form.shows("$900")
    form.enables(*REVEALED)


def test_nothing_moves_when_a_message_wraps(desktop):
    form = desktop("--cards", "7S")
    form.press("begin")
    places = [form.box(part) for part in (".", "higher", "reset")]
    for keys, message in [("x Return", "digits only"), ("1 0 Return Up", "no more cards")]:
        form.keys(keys)
        form.shows(message)
        assert [form.box(part) for part in (".", "higher", "reset")] == places


def test_the_window_can_be_enlarged_but_not_shrunk_over_its_buttons(form):
    _, _, width, height = form.box(".")
    button = form.box("next")[2]
    form.xdotool("getactivewindow", "windowsize", "900", "700")
    form.answers("winfo width .", "900")
    form.wait_until(lambda: form.box("next")[2] > button)
    assert form.ask("wm resizable .") == "1 1"
    assert form.ask("wm minsize .") == f"{width} {height}"
