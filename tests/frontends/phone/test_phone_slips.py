"""A slip of the hand never makes a move or ends a game."""

import pytest

# Start, two twists and Stick make one game.
LOW_CARDS = "?cards=2H,KC,3D,7S,4H,2D,3C,7H,4C,8D,6S"


def table(tab):
    return tab.hand("player")["cards"], tab.buttons()


def tap_again_and_again(tab, label, *gaps):
    spot = tab.middle_of(label)
    for gap in [0, *gaps]:
        tab.let_pass(gap)
        tab.page.touchscreen.tap(*spot)
    tab.look()


def repeat_every_tap(tab, gaps):
    for label, cards, buttons in [
        ("Start", ["2H", "3D"], ["Stick", "Twist"]),
        ("Twist", ["2H", "3D", "4H"], ["Stick", "Twist"]),
        ("Stick", ["2H", "3D", "4H"], ["Play Again", "Exit"]),
        ("Play Again", [], ["Start", "Scores", "Exit"]),
        ("Exit", [], ["Return to the Table"]),
        ("Return", [], ["Start", "Scores", "Exit"]),
    ]:
        tap_again_and_again(tab, label, *gaps)
        assert table(tab) == (cards, buttons), label
    assert tab.wins() == (0, 1)


def test_a_double_tap_on_any_button_is_one_tap(open_tab, screen):
    repeat_every_tap(open_tab(LOW_CARDS), [120])


@pytest.mark.parametrize("gaps", [[550], [250] * 7], ids=["late", "drumming"])
def test_a_late_second_tap_or_a_run_of_them_is_one_tap(open_tab, gaps):
    repeat_every_tap(open_tab(LOW_CARDS), gaps)


def test_however_late_a_second_tap_on_a_move_it_is_not_exit(open_tab, screen):
    tab = open_tab("?cards=KH,2C,QH,3C,5H,4S")
    tab.tap("Start")
    tap_again_and_again(tab, "Twist", 3000)
    assert tab.buttons() == ["Start", "Scores", "Exit"]


def test_keys_that_come_before_the_hand_is_seen_do_nothing(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.page.locator("#start").focus()
    for key in ["s", "s", "t", "Enter", "Space", "t", "Enter", "s"]:
        tab.page.keyboard.press(key)
        tab.let_pass(200)
    tab.look()
    assert table(tab) == (["2H", "3D"], ["Stick", "Twist"])


def test_a_press_that_began_before_the_hand_was_seen_does_nothing_when_it_ends(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.mouse.click(*tab.middle_of("Twist"))
    tab.let_pass(120)
    tab.page.mouse.down()
    tab.look()
    tab.page.mouse.up()
    tab.look()
    assert table(tab) == (["2H", "3D", "4H"], ["Stick", "Twist"])


def test_nothing_reaches_the_moves_through_the_rules_or_as_they_close(open_tab, screen):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    twist = tab.middle_of("Twist")
    tap_again_and_again(tab, "Rules", 120)
    tab.press("st")
    tab.page.touchscreen.tap(*tab.middle_of("Close"))
    tab.let_pass(550)
    tab.page.touchscreen.tap(*twist)
    tab.look()
    assert table(tab) == (["2H", "3D"], ["Stick", "Twist"])


def test_a_tap_just_after_another_tab_changed_the_table_does_nothing(open_rigged, open_tab):
    first = open_rigged("7H,4C,8D,6S,2C")
    second = open_tab()
    start = second.middle_of("Start")
    first.page.keyboard.press("s")
    second.wait_for("playing")
    second.let_pass(120)
    second.page.touchscreen.tap(*start)
    second.look()
    assert table(second) == (["7H", "8D"], ["Stick", "Twist"])
