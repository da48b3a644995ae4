"""The player's form."""

import resource
import signal

import pytest


def test_clicks_play_every_command_and_only_the_legal_buttons_are_enabled(
    desktop, tmp_path, scores_in
):
    scores = tmp_path / "scores.txt"
    form = desktop(scores, "--cards", "7S,KS,2S,3S,9S")

    def step(button, enabled, *phrases):
        form.press(button)
        form.enables(*enabled.split())
        form.shows(*phrases)
        form.answers(".play.wager.bet instate !disabled", str(int("bet" in enabled)))

    form.click("higher")
    form.settle()
    form.enables("begin", "exit")
    form.shows("$500", "Aces are high", "face down\nface down")
    step("begin", "bet reset exit", "seven of spades\nface down", "Place your bet")
    form.type_bet("100")
    step("bet", "higher lower reset exit", "Higher wins $200; Lower wins $200.")
    step("higher", "bet next reset exit", "king of spades", "$700", "You win $200.")
    step("next", "bet reset exit", "king of spades\nface down")
    step("bet", "higher lower reset exit")
    step("higher", "bet next reset exit", "$600", "You lose $100.")
    assert "700" not in form.text()
    form.type_bet("600")
    step("bet", "higher lower reset exit", "two of spades\nface down")
    step("lower", "reset exit", "$0", "out of money")
    assert "700" not in form.text()
    step("reset", "begin exit", "$500", "face down\nface down")
    step("begin", "bet reset exit", "nine of spades")
    assert "it does not count" in form.ask("wm title .")
    form.press("exit")
    form.press("yes")
    assert form.ending() == (0, "")
    assert scores_in(scores) == [(700, None), (500, None)]


def test_the_keyboard_alone_plays_a_game(desktop, scores_folder):
    form = desktop("--cards", "7S,KS,2S")
    for keys, phrase in [
        ("Return", "seven of spades"),
        ("5 0 Return", "Higher wins $100"),
        ("Return Up", "$600"),
        ("Return", "Higher wins $100"),
        ("alt+l", "$700"),
    ]:
        form.keys(keys)
        form.shows(phrase)
    assert "no score is kept" in form.ask("wm title .")
    form.keys("alt+x alt+y")
    assert form.ending() == (0, "")
    assert not scores_folder.exists()


def test_a_refused_bet_is_explained_as_typed(desktop):
    form = desktop("--seed", "0")
    form.press("begin")
    form.enables("bet", "reset", "exit")
    for typed, reason in [
        ("", "Type an amount to bet"),
        ("10 ", "no space before or after"),
        ("[$]", "digits only"),
        ("0", "Bet at least 10."),
        ("510", "no more than your balance"),
        ("15", "multiple of 10, such as"),
    ]:
        form.type_bet(typed)
        form.press("bet")
        form.shows(reason)
    form.enables("bet", "reset", "exit")


def test_the_form_shows_a_picture_of_each_card(desktop):
    form = desktop("--seed", "0")
    pixels = "[.play.table.{} cget -image] data".format
    back = form.ask(pixels("left"))
    form.press("begin")
    form.enables("bet", "reset", "exit")
    assert form.ask(pixels("left")) != form.ask(pixels("right")) == back
    size = "lmap side {width height} {image $side [.play.table.left cget -image]}"
    assert form.ask(size) == "50 70"


@pytest.mark.parametrize("way", ["close", signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_closing_the_window_or_a_signal_is_exit(desktop, scores_folder, way, scores_in):
    form = desktop()
    form.press("begin")
    form.enables("bet", "reset", "exit")
    if way == "close":
        form.close_window()
        form.press("yes")
    else:
        form.process.send_signal(way)
    assert form.ending() == (0, "")
    assert scores_in(scores_folder / "high-scores.txt") == [(500, None)]


def test_a_score_that_cannot_be_stored_is_reported_and_printed_on_leaving(desktop):
    form = desktop()
    form.press("begin")
    form.enables("bet", "reset", "exit")
    resource.prlimit(form.process.pid, resource.RLIMIT_FSIZE, (0, 0))
    form.press("reset")
    form.press("yes")
    form.shows("The score is not saved yet", "File too large")
    form.close_window()
    status, complaint = form.ending()
    assert status == 1
    assert "File too large" in complaint
    assert "not saved: high score 500" in complaint


@pytest.mark.parametrize(
    ("arguments", "variables", "status", "complaint"),
    [
        (["/"], {}, 1, "desktop: /"),
        (["--cards", "7S,ZZ"], {}, 2, "ZZ"),
        (["--player", " Ada"], {}, 2, "space"),
        (["--seed", "-1"], {}, 2, "seed"),
        ([], {"DISPLAY": ""}, 1, "display"),
    ],
)
def test_what_prevents_play_is_said_first(desktop, arguments, variables, status, complaint):
    ended, said = desktop(*arguments, **variables).ending()
    assert ended == status
    assert complaint in said.splitlines()[-1]
    assert "Traceback" not in said
