"""No slip of the hand places a bet, makes a move or ends a game."""

import shlex

import pytest

REVEALED = ["Place Bet", "Next Card", "Reset", "Exit"]
GUESSING = ["Higher", "Lower", "Reset", "Exit"]
LOW_CARDS = "2H,3C,4D,5S,2C,3H,4S,5D"


def pasted(text):
    return f"\x1b[200~{text}\x1b[201~"


@pytest.fixture
def game(table):
    """At $700, after a bet of $100."""
    game = table("high-or-low", "--cards", "7S,KS,2S")
    game.press("b100\rh\t")
    game.shows("$700")
    return game


@pytest.fixture
def hand(table):
    return table("stick-or-twist", "--cards", LOW_CARDS)


def test_words_and_pastes_go_to_the_bet_field_and_are_refused(game):
    words = ["max", "thirty", "50 dollars", "ninety", "pot", "quarter", "rest", "undo", "x150"]
    for word in [*words, "50pounds", pasted("50 dollars"), pasted("x\ry\x04")]:
        game.press("\t0\r")
        game.shows("Too low")
        game.press(word + "\r")
        game.shows("Digits only", "$700", "7♠", "K♠")
        game.enables(*REVEALED)


def test_a_word_typed_slowly_is_still_a_word(game):
    for length, letter in enumerate("THIRTY", 1):
        game.press(letter)
        game.shows(f"${'THIRTY'[:length]}_", "Escape clears it.")
    game.press("\x1b")
    game.shows("$_")


def test_a_pasted_line_waits_for_enter(game):
    game.press(pasted("50\r"))
    game.shows("$50_")
    game.settle()
    game.enables(*REVEALED)


def test_words_and_pastes_make_no_guess(game):
    game.press("\r")
    for word in ["thirty dollars\r", pasted("higher"), "hundred\r", "lots", "undo", "hl"]:
        game.press(word)
        game.settle()
        game.enables(*GUESSING)


def test_a_word_neither_deals_nor_plays_a_hand(hand):
    hand.press("scores\r")
    hand.settle()
    hand.enables("Start", "Scores", "Exit")
    hand.press("s\t")
    for word in ["thirty", "sixty\r", "undo"]:
        hand.press(word)
        hand.settle()
        hand.enables("Stick", "Twist")
        hand.shows("You: 6")


@pytest.mark.parametrize(("key", "name"), [("r", "Reset"), ("x", "Exit"), ("q", "Quit")])
def test_ending_a_game_asks_with_the_balance_in_view_and_only_y_agrees(game, key, name):
    for refusal in ["n\r", "\r\r", "\x1b"]:
        game.press("\t" + key * 2)
        game.shows(f"{name}, and end this game?", "$700")
        game.enables("Yes", "No")
        game.press(refusal)
        game.enables(*REVEALED)
        game.settle()
        game.enables(*REVEALED)
        game.shows("$100_")


def test_reset_clears_the_old_bet_and_enter_after_yes_begins_nothing(game):
    game.press("ry\r")
    game.settle()
    game.enables("Begin Game", "Exit")
    game.press("b")
    game.shows("$_", "2♠")
    game.hides("You win")


def test_q_asks_during_a_hand(hand):
    hand.press("s\tq")
    hand.shows("Quit, and end this game?", "You: 6")
    hand.press("y")
    assert hand.status() == 0


@pytest.mark.parametrize("keys", ["ss", "s" * 20, "\r\r", "s\r"])
def test_a_doubled_or_held_key_starts_and_does_not_stick(hand, keys):
    hand.press(keys)
    hand.settle()
    hand.enables("Stick", "Twist")
    hand.shows("You: 6", "Computer: 8")


def test_a_key_that_starts_to_repeat_late_does_not_stick(hand):
    hand.press("s")
    hand.enables("Stick", "Twist")
    hand.press("s" * 20)
    hand.settle()
    hand.enables("Stick", "Twist")


def test_a_doubled_key_twists_once_and_plays_again_without_dealing(hand):
    hand.press("s\ttt")
    hand.settle()
    hand.shows("You: 8")
    hand.press("s\t\r\r")
    hand.settle()
    hand.enables("Start", "Scores", "Exit")


def test_the_same_key_works_again_once_the_cards_are_down(hand):
    hand.press("s")
    hand.enables("Stick", "Twist")
    hand.press("s")
    hand.enables("Play Again", "Exit")


@pytest.mark.parametrize("keys", ["\r\r", "1\r"])
def test_a_second_key_at_the_menu_begins_no_game(table, keys):
    menu = table()
    menu.press(keys)
    menu.settle()
    menu.enables("Begin Game", "Exit")


def test_the_key_that_skips_a_deal_does_nothing_else(hand):
    hand.press("\rt?")
    hand.shows("Hide hints", "You: 6", "Computer: 8")
    assert not any("You: 2 " in frame for frame in hand.frames())


def test_a_number_that_skips_a_deal_is_not_bet_without_its_first_digit(game):
    game.press("\rl150\r")
    game.settle()
    game.shows("$900", "$100_")
    game.enables(*REVEALED)


def test_cards_are_dealt_one_by_one_and_the_winner_comes_last(table):
    hand = table("stick-or-twist", "--cards", "AH,2C,KD,3C")
    hand.press("s")
    hand.shows("You win with 21.", "You: 21 - winner")
    early = [frame for frame in hand.frames() if "Dealing..." in frame and "K♦" not in frame]
    assert any("A♥" in frame and "2♣" not in frame for frame in early)
    assert not any("winner" in frame or "You win" in frame for frame in early)


def test_the_wheel_makes_no_guess(game):
    assert 1000 << 5 in game.screen.mode, "the terminal would turn the wheel into arrows"
    game.press("\r")
    row, column = game.find("[H] Higher")
    game.press(f"\x1b[<64;{column + 2};{row + 1}M\x1b[M`hl" + "\x1bOA" * 3 + "\x1b[B" * 3)
    game.settle()
    game.enables(*GUESSING)


def test_the_keypad_types_and_places_a_bet(game):
    game.press("\x1bOr\x1bOu\x1bOp\x1bOM")
    game.shows("$250 ", "Higher wins $500")


def test_the_keypad_works_under_tmux(run_in_terminal, program, tmp_path):
    tmux = ["tmux", "-S", tmp_path / "tmux", "-f", "/dev/null"]
    game = shlex.join([str(program), "high-or-low", "--seed", "1"])
    outer = run_in_terminal(*tmux, "new", game, ";", "set", "destroy-unattached", size=(80, 25))
    outer.shows("[B] Begin Game")
    outer.press("b\x1bOu\x1bOp\x1bOM")
    outer.shows("Higher wins $100")
    outer.press("\x04")
    assert outer.status() == 0


def test_the_buttons_can_be_clicked_and_a_double_click_counts_once(table):
    menu = table("menu", size=(100, 30))
    menu.click("[1] High or Low")
    menu.click("[B] Begin Game")
    menu.click("H  Higher")
    menu.press("10")
    menu.click("[P] Place Bet")
    menu.click("[X] Exit", times=2)
    menu.click("[N] No")
    menu.enables(*GUESSING)
    menu.click("Q Quit")
    menu.click("[Y] Yes")
    assert menu.status() == 0
    assert menu.is_restored()


def test_a_double_click_on_start_does_not_stick_nor_does_a_press_that_slides_off(hand):
    hand.click("Start   ", times=3)
    row, column = hand.find("[S] Stick")
    hand.press(f"\x1b[<0;{column + 1};{row + 1}M\x1b[<0;1;5m")
    hand.settle()
    hand.enables("Stick", "Twist")


def test_when_both_are_bust_it_says_why_the_computer_wins(table):
    hand = table("stick-or-twist", "--cards", "KH,KC,QH,QC,5H,JC")
    hand.press("s\tt")
    hand.shows("Computer: 30 - winner", "you went bust first")
