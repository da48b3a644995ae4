"""A quick player loses no move, and a clumsy one makes none. test_pace.py has the exact times."""

import itertools
import shlex
import signal
import time

import pytest

REVEALED = ["Place Bet", "Next Card", "Reset", "Exit"]
GUESSING = ["Higher", "Lower", "Reset", "Exit"]
LOW_CARDS = "2H,3C,4D,5S,2C,3H,4S,5D,2S,3D,KC"
UP, BACK_TAB = "\x1bOA", "\x1b[Z"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


def type_by_the_clock(terminal, keys, gaps):
    """Returns the longest that any gap can really have been."""
    terminal.settle()
    spans = []
    for key, gap in zip(keys, itertools.cycle(gaps)):
        before = time.monotonic()
        terminal.press(key)
        spans.append((before, time.monotonic()))
        time.sleep(gap)
    return max(end - start for (start, _), (_, end) in itertools.pairwise(spans))


@pytest.fixture
def game(table):
    """At $700, after a bet of $100."""
    game = table("high-or-low", "--cards", "7S,KS,2S")
    game.play("b", "100\r", "h")
    game.shows("$700")
    return game


@pytest.fixture
def hand(table):
    return table("stick-or-twist", "--cards", LOW_CARDS)


def test_a_quick_player_plays_five_rounds_of_five(table, in_real_time):
    def trial():
        game = table("high-or-low", "--cards", "2S,3S,4S,5S,6S,7S")
        type_by_the_clock(game, "b10" + "\rh" * 5, [0.2, 0.25, 0.2, 0.4, 0.3, 0.2, 0.8])
        game.settle()
        return "$600" in game.text()

    in_real_time(trial)


@pytest.mark.parametrize("gap", [0.2, 0.4])
def test_a_quick_player_twists_three_times_and_sticks(table, in_real_time, gap):
    def trial():
        hand = table("stick-or-twist", "--cards", "2H,3C,4D,5S,2C,3H,4S,5D,2S,3D,KC")
        type_by_the_clock(hand, "sttts", [gap])
        hand.wait(lambda text: "Play Again" in text or hand.is_asleep())
        return "You: 14" in hand.text() and "Play Again" in hand.text()

    in_real_time(trial)


def test_a_quick_player_can_click_every_third_of_a_second(table, in_real_time):
    def trial():
        hand = table("stick-or-twist", "--cards", LOW_CARDS)
        hand.play("s")
        row, column = hand.find("[T] Twist")
        click = "".join(f"\x1b[<0;{column + 1};{row + 1}{end}" for end in "Mm")
        type_by_the_clock(hand, [click] * 3, [0.35])
        hand.settle()
        return "You: 14" in hand.text()

    in_real_time(trial)


def test_a_deal_that_is_held_up_does_not_keep_the_moves_off_for_longer(table, in_real_time):
    def trial():
        hand = table("stick-or-twist", "--cards", LOW_CARDS)
        hand.play("s")
        hand.wait(lambda text: "Dealing..." in text or "[T] Twist" in text)
        hand.process.send_signal(signal.SIGSTOP)
        time.sleep(0.4)
        was_early = "3♣" not in hand.text()
        hand.process.send_signal(signal.SIGCONT)
        time.sleep(0.18)
        return was_early and "[T] Twist" in hand.text()

    in_real_time(trial)


def test_a_clumsy_player_makes_no_guess(table, in_real_time):
    def trial():
        game = table("high-or-low", "--cards", "7S,KS")
        game.play("b", "10\r")
        for keys in ["hl", "hundred\r", "lllll", [UP] * 3, "ry"]:
            if type_by_the_clock(game, keys, [0.11, 0.03]) > 0.14:
                return False
            game.settle()
            game.enables(*GUESSING)
            game.shows("no move")
        return True

    in_real_time(trial)


def test_words_empty_the_bet_field_and_enter_then_bets_nothing(game):
    for word in ["max", "1o0", "50p", "l50", "ninety", "50 ы", pasted("50 dollars"), "p"]:
        game.play("20", word + "\r")
        game.settle()
        game.shows("$_", "$700", "7♠", "K♠")
        game.enables(*REVEALED)


def test_a_key_that_does_nothing_says_so_and_dims_the_buttons_for_the_pause(hand):
    for key in ["ы", "5", "\x1bOP"]:
        hand.play(key)
        hand.shows("That key does nothing here. Tab and Enter")
        hand.play("c")
        hand.hides("does nothing")
    assert any("does nothing" in frame and "  S  Start" in frame for frame in hand.frames())


def test_a_command_in_the_wrong_phase_leaves_the_bet_and_dims_nothing(game):
    game.play("20", "h")
    game.shows("Higher is not available now.", "$20_")
    game.settle()
    assert all("[N] Next" in frame for frame in game.frames() if "not available" in frame)


def test_a_pasted_line_waits_for_enter(game):
    game.play(pasted("50\r"))
    game.settle()
    game.shows("$50_")
    game.enables(*REVEALED)


@pytest.mark.parametrize(
    ("key", "name", "refusal"),
    [("r", "Reset", "n\r"), ("x", "Exit", "\r\r"), ("q", "Quit", "\x1b")],
)
def test_ending_a_game_asks_with_the_balance_in_view_and_only_y_agrees(game, key, name, refusal):
    game.play(key * 2, "yes")
    game.settle()
    game.shows(f"{name}, and end this game?", "$700")
    game.enables("Yes", "No")
    game.play(refusal)
    game.settle()
    game.enables(*REVEALED)
    game.shows("$100_")


def test_a_question_ignores_keys_while_its_answers_are_dimmed(table, in_real_time):
    def trial():
        game = table("high-or-low")
        game.play("b")
        if type_by_the_clock(game, "ry", [0.4]) > 0.6:
            return False
        game.settle()
        return "[Y] Yes" in game.text() and any("  Y  Yes" in frame for frame in game.frames())

    in_real_time(trial)


def test_reset_clears_the_old_bet_and_enter_after_yes_begins_nothing(game):
    game.play("r", "y\r")
    game.settle()
    game.enables("Begin Game", "Exit")
    game.play("b")
    game.shows("$_", "2♠")
    game.hides("You win")


@pytest.mark.parametrize("keys", ["ss", "\r\r", "s\r"])
def test_a_doubled_key_counts_once_and_a_held_one_not_at_all(hand, keys):
    hand.play(keys, "s" * 20, "tt")
    hand.settle()
    hand.enables("Stick", "Twist")
    hand.shows("You: 8")


def test_a_number_and_enter_at_the_menu_begin_no_game(table):
    menu = table()
    menu.play("1\r")
    menu.settle()
    menu.enables("Begin Game", "Exit")


def test_tab_and_enter_reach_every_button_and_the_focus_clears_after_a_command(hand):
    for face in ["[S] Start", "[C] Scores", "[X] Exit", "? Hints", "Q Quit", "[S] Start"]:
        hand.play("\t")
        hand.shows(f">{face}<")
    hand.play("\r", "\t\t\r", "\r")
    hand.shows("You: 8", "does nothing")
    hand.play(BACK_TAB + "\r", "\t\r")
    assert hand.status() == 0


def test_a_digit_takes_the_focus_back_to_the_bet(game):
    game.play("\t\t", "20\r")
    game.shows("Higher wins $40")


def test_cards_are_dealt_one_by_one_and_the_winner_comes_last(table):
    hand = table("stick-or-twist", "--cards", "AH,2C,KD,3C")
    hand.play("s")
    hand.shows("You: 21 - winner")
    early = [frame for frame in hand.frames() if "Dealing..." in frame and "K♦" not in frame]
    assert any("A♥" in frame and "2♣" not in frame for frame in early)
    assert not any(word in frame for frame in early for word in ("winner", "You win", "Again"))


def test_the_wheel_makes_no_guess(game):
    assert 1000 << 5 in game.screen.mode, "the terminal would turn the wheel into arrows"
    game.play("\r")
    row, column = game.find("[H] Higher")
    game.play(f"\x1b[<64;{column + 2};{row + 1}M\x1b[M`hl", UP * 3)
    game.settle()
    game.enables(*GUESSING)


def test_the_keypad_types_and_places_a_bet(game):
    game.play("\x1bOr\x1bOu\x1bOp\x1bOM")
    game.shows("$250 ", "Higher wins $500")


def test_the_keypad_works_under_tmux(run_in_terminal, program, tmp_path):
    tmux = ["tmux", "-S", tmp_path / "tmux", "-f", "/dev/null"]
    game = shlex.join([str(program), "high-or-low", "--seed", "1"])
    outer = run_in_terminal(*tmux, "new", game, ";", "set", "destroy-unattached", size=(80, 25))
    for button, keys in [("[B] Begin Game", "b"), ("[Enter] Place Bet", "\x1bOu\x1bOp\x1bOM")]:
        outer.shows(button)
        outer.press(keys)
    outer.shows("Higher wins $100")
    outer.press("\x04")
    assert outer.status() == 0


def test_the_buttons_can_be_clicked_and_a_double_click_counts_once(table):
    menu = table("menu", size=(100, 30))
    menu.click("[1] High or Low")
    menu.click("[B] Begin Game")
    menu.click("H  Higher")
    menu.play("10")
    menu.click("[Enter] Place Bet")
    menu.click("[X] Exit", times=2)
    menu.click("[N] No")
    menu.enables(*GUESSING)
    assert any(
        "  H  Higher" in frame and "wins $20" in frame and "[X] Exit" in frame
        for frame in menu.frames()
    )
    menu.click("Q Quit")
    menu.click("[Y] Yes")
    assert menu.status() == 0
    assert menu.is_restored()


def test_a_double_click_on_start_does_not_stick_nor_does_a_press_that_slides_off(hand):
    hand.click("Start   ", times=3)
    row, column = hand.find("[S] Stick")
    hand.play(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;1;5m")
    hand.settle()
    hand.enables("Stick", "Twist")


def test_when_both_are_bust_it_says_why_the_computer_wins(table):
    hand = table("stick-or-twist", "--cards", "KH,KC,QH,QC,5H,JC")
    hand.play("s", "t")
    hand.shows("Computer: 30 - winner", "bust first")
