"""A quick player loses no move, and a clumsy one makes none by accident."""

import json
import random
import subprocess

import pytest
from playwright.sync_api import expect

# Start, two twists and Stick make one game.
LOW_CARDS = "?cards=2H,KC,3D,7S,4H,2D,3C,7H,4C,8D,6S"
DEALT = (["2H", "3D"], ["Stick", "Twist"])
TWISTED = (["2H", "3D", "4H"], ["Stick", "Twist"])
KEYS = {"start": "s", "twist": "t", "stick": "s", "play_again": "p"}


def table(tab):
    return tab.hand("player")["cards"], tab.buttons()


def dimmed(tab):
    return tab.page.locator("button:visible").evaluate_all(
        "all => all.filter(each => getComputedStyle(each).opacity < 1).map(each => each.id)"
    )


def tap_now(tab, label):
    tab.page.touchscreen.tap(*tab.middle_of(label))


def tap_again_and_again(tab, label, *gaps):
    spot = tab.middle_of(label)
    for gap in [0, *gaps]:
        tab.let_pass(gap)
        tab.page.touchscreen.tap(*spot)
    tab.look()


def legal_moves(program, seed):
    """Some random play of that seed, with the program's state after each move."""
    lines = random.Random(seed).choices(list(KEYS), k=80)
    command = [program, "stick-or-twist", "--json", "--seed", str(seed)]
    replies = subprocess.check_output(command, input="\n".join(lines), text=True).splitlines()[1:]
    answered = zip(lines, map(json.loads, replies), strict=True)
    return [(line, reply["state"]) for line, reply in answered if reply["ok"]]


@pytest.mark.parametrize(("by", "least_gap"), [("keys", 200), ("taps", 350)])
def test_a_quick_player_loses_no_move(open_tab, program, by, least_gap):
    tab = open_tab("?seed=5")
    moves = legal_moves(program, 5)
    assert len(moves) > 20
    pace = random.Random(1)
    for move, state in moves:
        if by == "keys":
            tab.page.keyboard.press(KEYS[move])
        else:
            tap_now(tab, move.replace("_", " "))
        tab.let_pass(pace.choice([least_gap, pace.randint(least_gap, 800)]))
        saved = json.loads(tab.page.evaluate("Object.values(sessionStorage)[0]"))["game"]
        assert " ".join(["player", *state["player"]["cards"]]) in saved.splitlines()
        assert f"phase {state['phase']}" in saved.splitlines()


def test_words_pastes_rattled_keys_and_the_wheel_make_no_move(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.locator("#twist").focus()
    pace = random.Random(1)
    for word in ["st", "stop", "twist\n", "ttt", "tttttttttt", "it is this", "exit s", "\tts\n"]:
        for letter in word:
            tab.page.keyboard.type(letter)
            tab.let_pass(pace.randint(0, 119))
        assert "make no move" in tab.text("#too-fast:visible")
        tab.look()
        assert table(tab) == DEALT, word
    tab.page.keyboard.insert_text("ts")
    tab.page.keyboard.press("Control+t")
    tab.page.mouse.move(*tab.middle_of("Twist"))
    tab.page.mouse.wheel(0, 300)
    tab.look()
    assert table(tab) == DEALT
    assert not tab.page.locator("#too-fast").is_visible()
    tab.press("t")
    assert table(tab) == TWISTED


@pytest.mark.parametrize("keys", [["t", "t"], ["Enter", "Enter"], ["t", "Enter"], ["Space"] * 2])
def test_a_doubled_key_is_one_move(open_tab, keys):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.locator("#twist").focus()
    for key in keys:
        tab.page.keyboard.press(key)
        tab.let_pass(110)
    tab.look()
    assert table(tab) == TWISTED


@pytest.mark.parametrize("key", ["t", "Enter", "Space"])
def test_a_held_key_makes_no_move(open_tab, key):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.locator("#twist").focus()
    for _ in range(12):
        tab.page.keyboard.down(key)
        tab.let_pass(100)
    tab.page.keyboard.up(key)
    assert "make no move" in tab.text("#too-fast:visible")
    tab.look()
    assert table(tab) == DEALT


@pytest.mark.parametrize("repeats", [0, 1, 5])
@pytest.mark.parametrize("key", ["t", "Enter", "Space"])
def test_a_key_that_is_slow_to_come_up_is_one_move(open_tab, key, repeats):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.locator("#twist").focus()
    tab.page.keyboard.down(key)
    tab.let_pass(500)
    for _ in range(repeats):
        tab.page.keyboard.down(key)
        tab.let_pass(30)
    tab.page.keyboard.up(key)
    tab.look()
    assert table(tab) == TWISTED


@pytest.mark.parametrize(
    "keys", ["q Enter", "q Space", "Enter q", "Enter Tab", "Enter Enter Enter", "Space Space Space"]
)
def test_keys_that_come_together_do_not_press_the_focused_button(open_tab, keys):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.locator("#twist").focus()
    for key in keys.split():
        tab.page.keyboard.press(key)
        tab.let_pass(60)
    tab.look()
    assert table(tab) == DEALT


@pytest.mark.parametrize("key", ["Enter", "Space"])
def test_a_quick_player_loses_no_move_on_a_focused_button(open_tab, key):
    tab = open_tab(LOW_CARDS)
    tab.page.locator("#start").focus()
    for each in [key, "Tab", key, key, key]:
        tab.page.keyboard.press(each)
        tab.let_pass(200)
    tab.look()
    assert tab.hand("player")["cards"] == ["2H", "3D", "4H", "2D", "3C"]


@pytest.mark.parametrize(("gap", "cards"), [(60, 3), (119, 3), (200, 4)])
def test_a_key_after_a_tap_is_a_move_of_its_own_only_after_a_gap(open_tab, gap, cards):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tap_now(tab, "Twist")
    tab.let_pass(gap)
    tab.press("t")
    assert len(tab.hand("player")["cards"]) == cards


@pytest.mark.parametrize("more_taps", [[], [70]])
@pytest.mark.parametrize("keys", [["Space"], ["Enter"], ["t", "Enter"]])
def test_a_tap_leaves_no_button_for_enter_or_space_to_press(open_tab, keys, more_taps):
    tab = open_tab(LOW_CARDS)
    tap_again_and_again(tab, "Start", *more_taps)
    tab.press(keys)
    assert table(tab) == (TWISTED if "t" in keys else DEALT)


def test_the_rules_box_does_not_hide_the_word_about_a_slip(open_tab, screen):
    tab = open_tab(LOW_CARDS)
    tab.press("s?")
    tab.page.keyboard.type("abc")
    box = tab.page.locator("#too-fast").bounding_box()
    middle = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    assert tab.page.evaluate("at => document.elementFromPoint(...at).id", middle) == "too-fast"
    tab.page.keyboard.press("Escape")
    tab.page.keyboard.press("t")
    assert tab.page.locator("#too-fast").is_visible()


@pytest.mark.parametrize("key", ["ArrowDown", "PageDown", "Space"])
def test_keys_scroll_the_rules(open_tab, key):
    tab = open_tab(LOW_CARDS)
    tab.page.set_viewport_size({"width": 320, "height": 200})
    tab.press(["s", "?", key])
    expect(tab.page.locator("#sheet-rules")).not_to_have_js_property("scrollTop", 0)
    assert tab.page.get_by_role("dialog").is_visible()


def test_a_double_or_triple_tap_on_any_button_is_one_tap(open_tab, screen):
    tab = open_tab(LOW_CARDS)
    for label, cards, buttons in [
        ("Start", *DEALT),
        ("Twist", *TWISTED),
        ("Stick", TWISTED[0], ["Play Again", "Exit"]),
        ("Play Again", [], ["Start", "Scores", "Exit"]),
        ("Exit", [], ["Return to the Table"]),
        ("Return", [], ["Start", "Scores", "Exit"]),
    ]:
        tap_again_and_again(tab, label, 110, 110)
        assert table(tab) == (cards, buttons), label
    assert tab.wins() == (0, 1)


def test_a_second_tap_that_is_held_down_is_dropped_too(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.mouse.click(*tab.middle_of("Twist"))
    tab.let_pass(110)
    tab.page.mouse.down()
    tab.look()
    tab.page.mouse.up()
    tab.look()
    assert table(tab) == TWISTED


def test_a_finger_that_takes_its_time_to_lift_loses_no_move(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tab.page.mouse.move(*tab.middle_of("Twist"))
    for _ in range(2):
        tab.page.mouse.down()
        tab.let_pass(100)
        tab.page.mouse.up()
        tab.let_pass(250)
    assert tab.hand("player")["cards"] == ["2H", "3D", "4H", "2D"]


def test_a_tap_that_is_dropped_does_not_make_the_wait_longer(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    tap_again_and_again(tab, "Twist", 100, 190, 20)
    assert tab.hand("player")["cards"] == ["2H", "3D", "4H", "2D"]


def test_what_waits_is_dimmed_and_the_rest_acts_at_once(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    assert dimmed(tab) == []
    tap_now(tab, "Twist")
    assert dimmed(tab) == ["stick", "twist"]
    tap_now(tab, "Hint")
    assert "%" in tab.text("#twist")
    assert (table(tab)[0], dimmed(tab)) == (TWISTED[0], ["hint", "stick", "twist"])
    tap_now(tab, "Rules")
    assert tab.page.get_by_role("dialog").is_visible()
    tap_now(tab, "Close")
    assert not tab.page.get_by_role("dialog").is_visible()
    tab.let_pass(300)
    assert dimmed(tab) == []
    tab.tap("Stick")
    tap_now(tab, "Play Again")
    tap_now(tab, "Exit")
    assert tab.buttons() == ["Return to the Table"]


def test_a_double_tap_on_hint_as_the_game_ends_is_not_exit(open_tab, screen):
    tab = open_tab("?cards=KH,2C,QH,3C,5H,4S")
    tab.tap("Start")
    tap_now(tab, "Twist")
    tap_again_and_again(tab, "Hint", 110)
    assert table(tab) == (["KH", "QH", "5H"], ["Play Again", "Exit"])


def test_however_late_a_second_tap_on_a_move_it_is_not_exit(open_tab, screen):
    tab = open_tab("?cards=KH,2C,QH,3C,5H,4S")
    tab.tap("Start")
    tap_again_and_again(tab, "Twist", 3000)
    assert tab.buttons() == ["Start", "Scores", "Exit"]


def test_nothing_reaches_the_moves_through_the_rules_or_as_they_close(open_tab, screen):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start")
    twist = tab.middle_of("Twist")
    tap_again_and_again(tab, "Rules", 110)
    tab.press("st")
    assert tab.page.get_by_role("dialog").is_visible()
    tap_now(tab, "Close")
    tab.let_pass(110)
    tab.page.touchscreen.tap(*twist)
    tab.look()
    assert table(tab) == DEALT


def test_a_double_tap_outside_the_rules_only_closes_them(open_tab):
    tab = open_tab(LOW_CARDS)
    tab.tap("Start", "Rules")
    tab.page.touchscreen.tap(180, 300)
    tab.look()
    assert tab.page.get_by_role("dialog").is_visible()
    tap_again_and_again(tab, "Twist", 110)
    assert not tab.page.get_by_role("dialog").is_visible()
    assert table(tab) == DEALT


def test_a_tap_just_after_another_tab_changed_the_table_does_nothing(open_rigged, open_tab):
    first = open_rigged("7H,4C,8D,6S,2C")
    second = open_tab()
    start = second.middle_of("Start")
    tap_now(first, "Start")
    second.wait_for("playing")
    second.let_pass(120)
    second.page.touchscreen.tap(*start)
    second.look()
    assert table(second) == (["7H", "8D"], ["Stick", "Twist"])
