"""Playing the phone page."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

WIN_THEN_BUST = "?cards=7H,4C,8D,6S,4D,5C,2H,KH,2C,QH,3C,5H,4S"


def test_touch_plays_every_command_and_each_phase_offers_only_its_own(open_tab, screen):
    tab = open_tab(WIN_THEN_BUST)
    assert tab.buttons() == ["Start", "Scores", "Exit"]
    assert "Get nearer to 21" in tab.text("#rules")

    tab.tap("Start")
    assert tab.buttons() == ["Stick", "Twist"]
    assert tab.hand("player") == {"cards": ["7H", "8D"], "total": 15}
    assert tab.hand("computer") == {"cards": ["4C", "6S"], "total": 10}
    expect(tab.page.get_by_role("img", name="seven of hearts")).to_be_visible()
    expect(tab.page.locator("#ticker")).to_be_hidden()

    tab.tap("Twist", "Stick")
    assert tab.buttons() == ["Play Again", "Exit"]
    assert (tab.hand("player")["total"], tab.hand("computer")["total"]) == (19, 17)
    assert "You win with the higher total." in tab.text("#ticker")

    tab.tap("Play Again", "Start", "Twist")
    assert "The computer wins: you are bust, over 21." in tab.text("#ticker")
    tab.tap("Play Again", "Scores")
    assert (tab.text("#player-wins"), tab.text("#computer-wins")) == ("1", "1")

    tab.tap("Exit")
    assert tab.text("#prompt") == "You have left the table."
    assert tab.buttons() == ["Return to the Table"]
    tab.tap("Return to the Table")
    assert tab.wins() == (1, 1)


def test_letter_keys_play_every_command_and_illegal_ones_do_nothing(open_tab):
    tab = open_tab(WIN_THEN_BUST)
    tab.press("tp")
    assert tab.buttons() == ["Start", "Scores", "Exit"]
    tab.press("sxcp")
    assert tab.buttons() == ["Stick", "Twist"]
    tab.press("TSp")
    assert tab.wins() == (1, 0)
    tab.press("x")
    assert tab.buttons() == ["Return to the Table"]


def test_tab_and_enter_are_enough_because_focus_follows_the_buttons(open_tab):
    tab = open_tab(WIN_THEN_BUST)
    tab.page.locator("#start").focus()
    tab.press(["Enter", "Tab", "Enter", "Shift+Tab", "Enter"])
    assert tab.text("#prompt") == "You win with the higher total."
    expect(tab.page.locator("#play_again")).to_be_focused()


def test_the_ticker_scrolls_unless_less_motion_is_wanted(open_tab):
    tab = open_tab("?cards=AH,2C,KD,3C")
    tab.tap("Start")
    tab.page.locator("#ticker div").evaluate("row => row.getAnimations()[0].currentTime = 3000")
    assert tab.page.locator("#ticker span").first.bounding_box()["x"] < 0
    tab.page.emulate_media(reduced_motion="reduce")
    assert tab.page.locator("#ticker span").first.bounding_box()["x"] > 0
    assert tab.text("#ticker") == "You win with 21."


def test_the_hint_gives_the_programs_figures(open_tab, program):
    replies = play_natively(program, ["--cards", "7H,4C,8D,6S"], ["start", "hint"])
    hint = replies[-1]["hint"]
    tab = open_tab(WIN_THEN_BUST)
    tab.tap("Start", "Hint")
    for move, chance in hint["win_probability"].items():
        assert f"{chance:.1%}" in tab.text(f"#{move}")
        assert ("Better" in tab.text(f"#{move}")) == (move == hint["best"])


def test_the_hint_calls_neither_move_better_when_both_show_the_same_chance(open_tab):
    tab = open_tab("?cards=2H,9C,2D,AS")
    tab.tap("Start", "Hint")
    assert tab.text("#stick small") == tab.text("#twist small") == "Wins 100.0%"


def test_a_winner_with_more_than_21_is_explained(open_tab):
    tab = open_tab("?cards=KH,KC,7H,9C,QH,QC")
    assert "the first to go bust loses" in tab.text("#rules")
    tab.tap("Start", "Twist")
    assert tab.text("#player h2").split() == ["You", "27", "Bust", "first"]
    assert tab.text("#computer h2").split() == ["Computer", "29"]
    assert "you went bust first" in tab.text("#ticker")


def test_the_hint_stays_as_it_was_left(open_rigged):
    tab = open_rigged("7H,4C,8D,6S")
    tab.tap("Start")
    for shown in [True, False]:
        tab.tap("Hint")
        tab.reload()
        assert ("Better" in tab.text("#twist")) == shown


def test_the_winner_shows_only_once_the_deciding_card_has_landed(open_tab):
    tab = open_tab("?cards=KH,2C,QH,3C,5H,4S")
    tab.tap("Start")
    tab.page.touchscreen.tap(*tab.middle_of("Twist"))
    tab.let_pass(200)
    assert tab.hand("computer")["cards"] == ["2C", "3C", "4S"]
    assert (tab.page.locator(".winner").count(), tab.buttons()) == (0, ["Stick", "Twist"])
    assert tab.text("#score") == "Wins: you 0, computer 0"
    assert not tab.page.locator("#ticker").is_visible()
    tab.let_pass(99)
    assert tab.page.locator("#computer.winner").count() == 1
    assert tab.text("#score") == "Wins: you 0, computer 1"


def test_the_running_score_and_the_rules_can_be_seen_during_a_hand(open_tab, screen):
    tab = open_tab(WIN_THEN_BUST)
    tab.press("stsps")
    expect(tab.page.locator("#score")).to_be_in_viewport(ratio=1)
    assert tab.text("#score") == "Wins: you 1, computer 0"
    tab.tap("Rules")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Get nearer to 21")
    tab.tap("Close")
    expect(tab.page.get_by_role("dialog")).to_be_hidden()
    assert tab.buttons() == ["Stick", "Twist"]


@pytest.mark.parametrize("seed", [0, 1, 2**64 - 1])
def test_a_seed_deals_the_same_cards_as_the_native_program(open_tab, program, seed):
    keys = {"start": "s", "twist": "t", "stick": "s", "play_again": "p"}
    script = ["start", "twist", "stick", "play_again"] * 5
    replies = play_natively(program, ["--seed", str(seed)], script)
    tab = open_tab(f"?seed={seed}")
    played = [pair for pair in zip(script, replies, strict=True) if pair[1]["ok"]]
    assert len(played) >= 10
    for command, reply in played:
        tab.press(keys[command])
        assert tab.hand("player") == reply["state"]["player"]
        assert tab.hand("computer") == reply["state"]["computer"]


def test_unseeded_deals_differ(open_tab):
    tab = open_tab()
    deals = set()
    for _ in range(4):
        tab.press("s")
        deals.add(tuple(tab.hand("player")["cards"]))
        tab.press("sp")
    assert len(deals) > 1


@pytest.mark.parametrize(
    ("query", "complaint"),
    [
        ("?seed=18446744073709551616", "A seed is a whole number below 2^64"),
        ("?cards=7H,<b>8D</b>", '"<b>8D</b>" is not a card'),
    ],
)
def test_a_bad_address_is_explained_as_text(open_tab, query, complaint):
    assert complaint in open_tab(query).text("#notice")


@pytest.mark.parametrize(
    ("more", "cause"), [("", "have run out"), (",7H", "repeats a card within a hand")]
)
def test_a_list_of_cards_that_cannot_go_on_says_why_and_the_game_does(open_tab, more, cause):
    tab = open_tab(f"?cards=7H,4C,8D,6S{more}")
    tab.tap("Start", "Stick")
    assert cause in tab.text("#notice")
    assert tab.hand("player")["cards"] == ["7H", "8D"]
    tab.tap("Play Again")
    assert sum(tab.wins()) == 1


def play_natively(program, options, commands):
    output = subprocess.check_output(
        [program, "stick-or-twist", "--json", *options], input="\n".join(commands), text=True
    )
    return [json.loads(line) for line in output.splitlines()[1:]]
