"""The page in Chromium. SERVER_SCREENSHOTS names a folder for pictures of it."""

import json
import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

QUIET = "--disable-background-networking --disable-component-update --disable-quic --disable-gpu"
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
NAME = "<b>Ada</b>"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    assert chromium, "chromium is not on PATH"
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=chromium, args=QUIET.split(), chromium_sandbox=os.geteuid() != 0
        )


class Player:
    """Uses only a finger on a phone, and only the keyboard on a desktop."""

    def __init__(self, browser, worker, screen):
        self.screen = screen
        self.page = browser.new_context(**screen).new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.goto(f"http://127.0.0.1:{worker.port}/")
        self.wait()
        self.page.get_by_label("Your name").fill(NAME)

    def wait(self):
        expect(self.page.locator("body")).to_have_attribute("aria-busy", "false")
        assert not self.faults

    def button(self, label):
        return self.page.get_by_role("button", name=label, exact=True)

    def press(self, *labels):
        for button in map(self.button, labels):
            expect(button).to_be_in_viewport(ratio=1)
            if self.screen is PHONE:
                button.tap()
            else:
                for _ in range(20):
                    if button.evaluate("button => button === document.activeElement"):
                        break
                    self.page.keyboard.press("Tab")
                expect(button).to_be_focused()
                self.page.keyboard.press("Enter")
            self.wait()

    def look(self, name):
        width = self.screen["viewport"]["width"]
        assert self.page.evaluate("document.documentElement.scrollWidth") <= width
        if folder := os.environ.get("SERVER_SCREENSHOTS"):
            self.page.screenshot(path=f"{folder}/{name}-{width}.png", full_page=True)

    def expect_check(self, words):
        expect(self.page.locator("#check")).to_contain_text(words)


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["touch", "keyboard"])
def test_both_games_are_played_checked_and_ranked(casino, browser, screen):
    player = Player(browser, casino.add_worker(), screen)
    page = player.page
    player.look("lobby")
    player.press("High or Low", "Begin Game", "Place Bet")
    player.look("guessing")
    page.reload()
    player.wait()
    player.press("Higher")
    player.look("revealed")
    expect(page.locator("#places img")).to_have_count(2)
    page.locator("#commands input").fill("15")
    player.press("Place Bet")
    expect(page.locator("#problem")).to_contain_text("multiple of 10")
    player.press("Reset")
    player.expect_check("Checked")
    expect(page.locator("#leaders bdi")).to_have_text(NAME)
    expect(page.locator("#place")).to_have_text("Your place: 1")

    player.press("Exit", "Stick or Twist", "Scores", "Start")
    while player.button("Twist").is_visible():
        player.press("Twist")
    player.look("over")
    player.expect_check("Checked")
    assert [record.player for record in casino.records(2)] == [NAME, NAME]


def shows_another_card(reply):
    if reply["state"]["left"]:
        reply["state"]["left"] = "2S" if reply["state"]["left"] == "3S" else "3S"


def shows_another_balance(reply):
    reply["state"]["balance"] += 10


def tells_another_result(reply):
    reply["says"]["result"] = "You lose."


def hides_the_key(reply):
    reply["history"] = None


def changes_the_key(reply):
    if reply["history"]:
        start, key = reply["history"].split("\nkey ")
        reply["history"] = f"{start}\nkey {'1' if key[0] == '0' else '0'}{key[1:]}"


def changes_a_bet(reply):
    reply["history"] = reply["history"] and reply["history"].replace("bet 50", "bet 60")


def changes_the_rules(reply):
    reply["history"] = reply["history"] and reply["history"].replace(
        "\ncommitment", "\nties push\ncommitment"
    )


def shows_a_key_to_stop_the_check(reply):
    reply["state"]["fair"]["key"] = "0" * 64


def deals_again_after_the_phrase(reply):
    if reply["state"]["fair"]["phrase"]:
        reply["state"]["fair"] |= {"commitment": "0" * 64, "phrase": ""}


LIES = {
    shows_another_card: "The table that you saw",
    shows_another_balance: "The table that you saw",
    tells_another_result: "The table that you saw",
    hides_the_key: "did not reveal its key",
    changes_the_key: "commitment",
    changes_a_bet: "The table that you saw",
    changes_the_rules: "rules were changed",
    shows_a_key_to_stop_the_check: "did not reveal its key",
    deals_again_after_the_phrase: "did not reveal its key",
}


def test_the_check_fails_whenever_the_server_lies(casino, browser):
    worker = casino.add_worker()
    for lie, words in LIES.items():

        def answer(route, _request, lie=lie):
            reply = route.fetch().json()
            lie(reply)
            route.fulfill(json=reply)

        player = Player(browser, worker, PHONE)
        player.page.route("**/api/table", answer)
        player.press("High or Low", "Begin Game")
        if lie not in (shows_a_key_to_stop_the_check, deals_again_after_the_phrase):
            player.press("Place Bet", "Reset")
        player.expect_check("The check failed")
        player.expect_check(words)
        player.look("failed")
        player.page.close()


def send_instead(command):
    def answer(route):
        body = route.request.post_data_json | {"command": command}
        route.continue_(post_data=json.dumps(body))

    return answer


def test_the_check_fails_if_the_server_makes_another_move_or_shows_an_earlier_table(
    casino, browser
):
    player = Player(browser, casino.add_worker(), PHONE)
    player.press("High or Low", "Begin Game", "Place Bet")
    player.page.route("**/api/table", send_instead("lower"), times=1)
    player.press("Higher", "Reset")
    player.expect_check('You did not play "lower"')

    with player.page.expect_response(lambda response: "card_dealt" in response.text()) as begun:
        player.press("Begin Game")
    earlier = {"state": begun.value.json()["state"], "says": begun.value.json()["says"]}
    player.press("Place Bet")
    player.page.route(
        "**/api/table", lambda route: route.fulfill(json=route.fetch().json() | earlier), times=1
    )
    player.press("Higher", "Reset")
    player.expect_check("The table that you saw")


def test_the_server_may_end_a_game_only_if_it_was_idle(casino, browser):
    player = Player(browser, casino.add_worker(), PHONE)
    player.press("High or Low")
    for minutes, words in [(20, "ended a game that you were playing"), (30, "since it was idle")]:
        player.press("Begin Game")
        now = player.page.evaluate("Date.now()") / 1000
        player.page.clock.set_system_time(now + minutes * 60)
        player.page.route("**/api/table", send_instead("reset"), times=1)
        player.press("Place Bet")
        player.expect_check(words)


@pytest.mark.parametrize("arrives", [False, True])
def test_a_lost_request_or_reply_makes_one_move_and_fails_no_check(casino, browser, arrives):
    def lose(route):
        if arrives:
            route.fetch()
        route.abort()

    player = Player(browser, casino.add_worker(), PHONE)
    player.press("High or Low", "Begin Game")
    for label in ["Place Bet", "Higher", "Reset"]:
        player.page.route("**/api/table", lose, times=1)
        player.press(label)
        expect(player.page.locator("#problem")).to_contain_text("Try again")
        player.press(label)
    player.expect_check("Checked")
    assert [record.wagered for record in casino.records(1)] == [50]


def test_a_twist_that_is_sent_twice_and_then_followed_by_another_fails_no_check(casino, browser):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    player = Player(browser, casino.add_worker(), PHONE)
    player.press("Stick or Twist")
    twists = 0
    while twists < 2:
        player.press("Start")
        twists = 0
        while player.button("Twist").is_visible():
            if twists == 0:
                player.page.route("**/api/table", lose_the_reply, times=1)
                player.press("Twist")
            player.press("Twist")
            twists += 1
        player.expect_check("Checked")
        player.press("Play Again")
