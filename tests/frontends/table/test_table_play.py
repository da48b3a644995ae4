"""Both games and the menu, on the terminal table."""

import re

import pyte
import pytest

UP, DOWN = "\x1bOA", "\x1bOB"
HIGH_OR_LOW = ["Begin Game", "Place Bet", "Higher", "Lower", "Next Card", "Reset", "Exit"]
MENU = ["High or Low", "Stick or Twist", "Scores", "Quit"]
SIGNS = str.maketrans("CDHS", "♣♦♥♠")


def test_high_or_low_plays_every_command_and_enables_only_the_legal_ones(
    table, tmp_path, scores_in
):
    scores = tmp_path / "scores.txt"
    game = table("high-or-low", "--cards", "7S,KS,2S,3S,9S", "--scores", scores)

    def step(keys, enabled, *phrases):
        game.play(*keys)
        game.enables(*enabled)
        game.shows(*HIGH_OR_LOW, *phrases)

    step("", ["Begin Game", "Exit"], "$500", "Aces are high")
    step("b", ["Place Bet", "Reset", "Exit"], "7♠", "Place your bet")
    step(["100\r"], ["Higher", "Lower", "Reset", "Exit"], "$100")
    step("h", ["Place Bet", "Next Card", "Reset", "Exit"], "K♠", "$700", "win $200")
    step("n", ["Place Bet", "Reset", "Exit"], "K♠")
    game.hides("7♠")
    step(["50\r", UP], ["Place Bet", "Next Card", "Reset", "Exit"], "2♠", "$650", "lose $50")
    assert "700" not in game.text()
    step(["650\r", "l"], ["Reset", "Exit"], "3♠", "$0", "out of money")
    assert "700" not in game.text()
    game.press("r")
    step("", ["Begin Game", "Exit"], "$500")
    step("\r", ["Place Bet", "Reset", "Exit"], "9♠")
    game.play("x", "y")
    assert game.status() == 0
    assert game.is_restored()
    assert "700" not in game.after_the_table()
    assert scores_in(scores) == [(700, None), (500, None)]


def test_a_command_that_is_not_legal_is_dimmed_and_says_so(table):
    game = table("high-or-low")
    assert game.cell("Higher").bg != game.cell("Begin Game").bg
    assert game.cell("Higher").fg != game.cell("$500").fg
    game.play("h")
    game.shows("Higher is not available now.")
    game.enables("Begin Game", "Exit")


def test_the_bet_field_says_why_each_kind_of_bet_is_refused(table):
    game = table("high-or-low", "--seed", "1")
    game.play("b")
    for typed, *reason in [
        ("", "No amount", "Type an amount to bet"),
        (" 10", "Stray space", "with"),
        ("1.5", "Digits only", "Type a whole number"),
        ("-10", "Too low", "Bet at least 10."),
        ("9" * 300, "Too high", "Bet no more than your"),
        ("%1$", "Digits only", "$%1$"),
        ("15", "Tens only", "Bet a multiple of 10,"),
    ]:
        game.play("\x1b", typed + "\r")
        game.shows(*reason)
        game.enables("Place Bet", "Reset", "Exit")
    game.play("\x1b", "25\x7f0")
    game.hides("Tens only")
    game.play("\r")
    game.shows("$20 ", "[H] Higher")


def test_enter_repeats_the_last_bet(table):
    game = table("high-or-low", "--cards", "7S,KS,2S")
    game.play("b", "100\r", "h", "\r", DOWN)
    game.shows("$900")


def test_the_letters_of_an_unknown_key_sequence_are_not_commands(table):
    game = table("high-or-low")
    game.play("\x1b[9;9B", "\x1bx", "?")
    game.shows("Hide hints")
    game.enables("Begin Game", "Exit")


def test_the_bank_limit_fits_on_the_screen(table):
    start = "8999999999999990"
    game = table("high-or-low", "--balance", start, "--cards", "2S,AS")
    game.play("b", f"{start}\r", "h")
    game.shows("$9,000,000,000,000,000 ", "bank limit", *HIGH_OR_LOW)


def test_stick_or_twist_plays_every_command_and_offers_only_the_legal_ones(table, tmp_path):
    cards = "7H,4C,8D,6S,4D,5C,2H,KH,2C,QH,3C,5H,4S"
    game = table("stick-or-twist", "--cards", cards, "--scores", tmp_path / "wins.db")
    game.enables("Start", "Scores", "Exit")
    game.shows("Get nearer to 21")
    game.play("s")
    game.enables("Stick", "Twist")
    game.shows("7♥", "8♦", "You: 15", "4♣", "6♠", "Computer: 10")
    game.play("x")
    game.shows("Exit is not available now.")
    game.play("t", "s")
    game.enables("Play Again", "Exit")
    game.shows("You: 19", "Computer: 17", "You win with the higher total.")
    game.hides("[T] Twist")
    game.press("p")
    game.play("s", "t")
    game.shows("The computer wins: you are bust, over 21.")
    game.press("p")
    game.play("c")
    game.shows("Your wins: 1", "Computer's wins: 1")
    game.play("x")
    assert game.status() == 0


def test_the_ticker_naming_the_winner_moves_and_rests_on_whole_words(table):
    game = table("stick-or-twist", "--cards", "AH,2C,KD,3C")
    game.play("s")

    def places_of_the_winner():
        # Replayed byte by byte, so that a slow test misses no frame.
        screen = pyte.Screen(80, 24)
        stream = pyte.ByteStream(screen)
        places = set()
        for byte in game.output:
            stream.feed(bytes([byte]))
            ticker = "".join(screen.buffer[17][column].data for column in range(80))
            places.add(ticker.rfind("You win with 21."))
        return places

    game.wait(lambda text: text.splitlines()[17].strip() == "You win with 21.")
    assert len(places_of_the_winner()) > 10


@pytest.mark.parametrize(
    ("arguments", "keys", "hint"),
    [
        (["high-or-low", "--cards", "5S"], "b", "Higher 75.0%, Lower 25.0%. Likelier: Higher."),
        (["stick-or-twist", "--cards", "KH,2C,QH,3C"], "s", "Stick 100.0%, Twist 0.0%. Better: St"),
    ],
)
def test_a_key_shows_and_hides_the_hint(table, arguments, keys, hint):
    game = table(*arguments)
    game.play(keys, "?")
    game.shows(hint)
    game.play("?")
    game.hides("Chance of winning")


def test_the_hint_gives_each_guess_its_expected_change(table):
    game = table("high-or-low", "--suits", "4", "--house-edge", "2", "--cards", "3S")
    game.play("b", "10\r", "?")
    game.shows("Likelier: Higher.", "On average, Higher loses $0.51, Lower loses $0.27.")


def test_the_longest_hands_fit_80_by_24(table, longest_hand):
    game = table("stick-or-twist", "--cards", longest_hand.cards, NO_COLOR="1")
    game.play("s", *"t" * longest_hand.twists)
    game.enables("Play Again", "Exit")
    game.shows("Get nearer to 21", "wins ties.")
    for hand in (longest_hand.player, longest_hand.computer):
        game.shows(
            " ".join(f"│{card.translate(SIGNS):7}│" for card in hand),
            " ".join(["└───────┘"] * len(hand)),
        )


def test_a_refused_command_shows_the_librarys_reason(table):
    game = table("high-or-low", "--cards", "7S")
    game.play("b", "10\r", "h")
    game.shows("no more cards", "practice")


def test_the_menu_opens_both_games_and_then_shows_their_scores(table, scores_folder):
    menu = table()
    menu.enables(*MENU)
    menu.play("3")
    menu.shows("none yet")
    menu.press("\r")
    menu.play("1", "b", "x", "y")
    menu.play(DOWN + "\r", "s")
    menu.wait(lambda text: "[T] Twist" in text or "[P] Play Again" in text)
    if "[T] Twist" in menu.text():
        menu.play("s")
    menu.shows("[P] Play Again")
    menu.press("x")
    menu.enables(*MENU)
    with (scores_folder / "high-scores.txt").open("a") as file:
        file.write("1500\n")
    menu.play("3")
    menu.shows("Highest   $1,500", "Average   $1,000.00", "Lowest    $500", "share is")
    assert sorted(re.findall(r"(?:Player|Computer) +(\d+)", menu.text())) == ["0", "1"]
    menu.press("q")
    assert menu.status() == 0
    assert menu.is_restored()


def test_the_scores_screen_shows_a_bad_line_and_its_path_as_text(table, tmp_path):
    data = tmp_path / "\x1b[2Jodd"
    (data / "cardgames").mkdir(parents=True)
    (data / "cardgames/high-scores.txt").write_text("500\n7%s%n0\n")
    menu = table(XDG_DATA_HOME=str(data))
    menu.play("3")
    menu.shows("The scores cannot be read.", "7%s%n0")
    assert b"\x1b[2Jodd" not in menu.output


def test_the_menu_says_why_a_game_cannot_start_however_long_the_path(table, tmp_path):
    blocked = tmp_path / ("é" * 100) / ("x" * 200) / "file"
    blocked.parent.mkdir(parents=True)
    blocked.touch()
    menu = table(XDG_DATA_HOME=str(blocked))
    menu.play("1")
    menu.shows("...", "directory")
    menu.enables(*MENU)
