"""A quick player loses no move, and a clumsy one makes none. test_pace.py has the exact times."""

import itertools

import pytest

REVEALED = ["bet", "next", "reset", "exit"]
GUESSING = ["higher", "lower", "reset", "exit"]
RISING = "2S,3S,4S,5S,6S,7S"


@pytest.fixture
def form(desktop):
    """At $700, after a bet of $100."""
    form = desktop("--cards", "7S,KS,2S")
    form.keys("b 1 0 0 Return Up")
    form.shows("$700")
    return form


def type_by_the_clock(form, keys, gap):
    """Returns the longest gap that there really was."""
    form.settle()
    form.ask(
        """if {![info exists times]} {
            bind keys.play <Key> "if {{%K} ne {Shift_L}} {lappend times %t}\n[bind keys.play <Key>]"
        }
        set times {}"""
    )
    form.xdotool("key", "--delay", str(round(1000 * gap)), *keys.split())
    form.settle()
    times = map(int, form.ask("set times").split())
    return max(later - earlier for earlier, later in itertools.pairwise(times)) / 1000


def test_a_quick_player_plays_five_rounds_of_five(desktop, in_real_time):
    def trial():
        form = desktop("--cards", RISING)
        type_by_the_clock(form, "b 1 0" + " Return h" * 3, 0.2)
        type_by_the_clock(form, "Return Up " * 2, 0.4)
        return "$600" in form.text()

    in_real_time(trial)


def test_a_quick_player_can_click_every_third_of_a_second(desktop, in_real_time):
    def trial():
        form = desktop("--cards", RISING)
        form.keys("b 1 0")
        form.settle()
        clicks = []
        for button in ["bet", "higher"] * 3:
            left, top, _, _ = form.box(button)
            clicks += ["mousemove", str(left + 12), str(top + 12), "click", "--delay", "0", "1"]
            clicks += ["sleep", "0.35"]
        form.xdotool(*clicks)
        form.settle()
        return "$560" in form.text()

    in_real_time(trial)


def test_a_clumsy_player_makes_no_guess(desktop, in_real_time):
    def trial():
        form = desktop("--cards", RISING)
        form.keys("b 1 0 Return")
        for keys in ["h l", "h u n d r e d Return", "l l l l", "Up Up Up", "r y"]:
            if type_by_the_clock(form, keys, 0.05) > 0.12:
                return False
            form.enables(*GUESSING)
            form.shows("no move")
        return True

    in_real_time(trial)


def test_a_doubled_enter_counts_once(desktop, in_real_time):
    def trial():
        form = desktop("--cards", RISING)
        type_by_the_clock(form, "Return Return", 0.08)
        return form.enabled() == ["bet", "reset", "exit"] and "Type an amount" not in form.text()

    in_real_time(trial)


def test_words_empty_the_bet_field_and_enter_then_bets_nothing(form):
    form.ask("clipboard clear; clipboard append {50 dollars}")
    for word in ["m a x", "1 o 0", "5 0 p", "ctrl+v"]:
        form.keys("2")
        form.burst(f"{word} Return")
        form.settle()
        form.enables(*REVEALED)
        assert form.ask(".play.wager.bet get") == ""


def test_a_key_that_does_nothing_says_so(form):
    form.keys("F7")
    form.shows("That key does nothing here. Tab and Enter")
    form.keys("h")
    form.shows("Higher is not available now.")
    assert form.ask(".play.wager.bet get") == "100"


def test_digits_go_to_the_bet_from_any_button_and_clear_the_last_message(form):
    form.keys("F7 Tab")
    form.answers("focus", ".play.buttons.bet")
    form.keys("2 Tab Tab 5 Tab BackSpace 0")
    form.answers(".play.wager.bet get", "20")
    assert "does nothing" not in form.text()
    form.keys("Return")
    form.shows("Higher wins $40")


def test_ctrl_a_selects_the_bet(form):
    form.keys("1 0 ctrl+a 2 0 Return")
    form.shows("Higher wins $40")


def test_tab_and_enter_reach_every_button_and_the_focus_clears_after_a_command(form):
    form.keys("Return")
    for path in ["buttons.higher", "buttons.lower", "endings.reset", "endings.exit"]:
        form.keys("Tab")
        form.answers("focus", f".play.{path}")
    form.keys("Return Tab Tab")
    form.answers("focus", ".play.band.no.yes")
    form.keys("shift+Tab Return Tab Tab Return")
    form.shows("$900")
    form.answers("focus", ".play.wager.bet")


def test_reset_lies_apart_from_the_moves_and_looks_unlike_them(form):
    _, top, _, height = form.box("lower")
    assert form.box("reset")[1] > top + 3 * height
    ground = "ttk::style lookup [{} cget -style] -background"
    assert form.ask(ground.format(".play.endings.reset")) != form.ask(
        ground.format(".play.buttons.lower")
    )


def test_each_way_to_end_the_game_asks_with_the_balance_in_view_and_no_is_the_default(form):
    for slip, question, answer in [
        (lambda: form.press("reset", times=2), "Reset, and end", "Return"),
        (lambda: form.keys("x"), "Exit, and end", "n Return"),
        (form.close_window, "Exit, and end", "Escape"),
        (lambda: form.keys("alt+r"), "Reset, and end", "KP_Enter"),
    ]:
        slip()
        form.enables("yes", "no")
        form.shows(question, "$700")
        form.burst(answer)
        form.settle()
        form.enables(*REVEALED)
        assert form.ask(".play.wager.bet get") == "100"


def test_a_question_ignores_keys_at_first(desktop, in_real_time):
    def trial():
        form = desktop("--cards", RISING)
        form.keys("b")
        return type_by_the_clock(form, "r y", 0.35) < 0.6 and form.enabled() == ["yes", "no"]

    in_real_time(trial)


def test_reset_clears_the_old_bet_and_enter_after_yes_begins_nothing(form):
    form.keys("r")
    form.burst("y Return")
    form.settle()
    form.enables("begin", "exit")
    assert form.ask(".play.wager.bet get") == ""


def test_the_keypad_and_alt_work_and_so_does_caps_lock(desktop):
    form = desktop("--cards", "7S,KS,2S,AS")
    form.keys("KP_Enter 1 0 KP_Enter KP_Up KP_Enter KP_Down Caps_Lock")
    try:
        form.keys("Return alt+h")
        form.shows("$560")
    finally:
        form.keys("Caps_Lock")


def test_a_held_enter_counts_once(form):
    form.keys("Return Tab Tab")
    form.answers("focus", ".play.buttons.lower")
    form.xdotool("keydown", "Return")
    try:
        form.shows("$900", "held")
    finally:
        form.xdotool("keyup", "Return")
    form.settle()
    form.enables(*REVEALED)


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
    for keys, message in [("1 period Return", "digits only"), ("1 0 Return Up", "no more cards")]:
        form.keys(keys)
        form.shows(message)
        assert [form.box(part) for part in (".", "higher", "reset")] == places


def test_a_large_window_gets_a_larger_form_in_its_middle(form):
    _, _, width, height = form.box(".")
    form.xdotool("getactivewindow", "windowsize", str(2 * width + 80), str(2 * height))
    form.answers("image height [.play.table.left cget -image]", "140")
    window, inside = form.box("."), form.box(".play")
    assert 1.5 * width < inside[2] < window[2]
    assert form.ask("winfo reqheight .play") == str(inside[3])
    assert abs(2 * (inside[0] - window[0]) + inside[2] - window[2]) <= 1
    assert form.ask("wm minsize .") == f"{width} {height}"
