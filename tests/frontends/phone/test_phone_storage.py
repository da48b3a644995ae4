"""What the phone page keeps in the browser, and what it does when it cannot."""

import json

import pytest
from playwright.sync_api import expect

# Two games, each won by the player with Start and Stick.
TWO_WINS = "KH,2C,QH,3C,4C,KD,2S,QD,3S,4S"

# Lets `window.writesLeft` more writes through, as if the tab or the disk died after them.
LIMIT_WRITES = """
    const setItem = Storage.prototype.setItem;
    window.writesLeft = Infinity;
    Storage.prototype.setItem = function (...item) {
        if (window.writesLeft-- <= 0) throw new DOMException("full", "QuotaExceededError");
        setItem.apply(this, item);
    };
"""

FILL_STORAGE = """() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""


def test_a_reload_after_every_command_resumes_the_hand_and_counts_the_win_once(open_rigged):
    tab = open_rigged("7H,4C,8D,6S,4D,5C,2H")
    for key in "sts":
        tab.press(key)
        before = tab.hand("player"), tab.hand("computer"), tab.buttons(), tab.text("#prompt")
        tab.reload()
        assert (tab.hand("player"), tab.hand("computer"), tab.buttons(), tab.text("#prompt")) == (
            before
        )
    assert "You win" in tab.text("#ticker")
    tab.reload()
    tab.press("p")
    tab.reload()
    assert tab.wins() == (1, 0)


@pytest.mark.parametrize("writes", [0, 1, 2])
def test_a_win_counts_once_whichever_write_is_the_last_before_a_reload(open_rigged, writes):
    tab = open_rigged(TWO_WINS, before=LIMIT_WRITES)
    tab.press("s")
    tab.page.evaluate(f"window.writesLeft = {writes}")
    tab.press("s")
    tab.reload()
    if "Stick" in tab.buttons():
        tab.press("s")
    tab.press("p")
    assert tab.wins() == (1, 0)


def test_wins_that_full_storage_refuses_are_stored_once_there_is_room(open_rigged):
    tab = open_rigged(TWO_WINS, before=LIMIT_WRITES)
    tab.page.evaluate("window.writesLeft = 0")
    tab.press("sspss")
    assert "storage is full" in tab.text("#notice")
    assert "2 wins are waiting to be stored" in tab.text("#notice")

    tab.page.evaluate("window.writesLeft = Infinity")
    tab.press("p")
    expect(tab.page.locator("#notice")).to_be_hidden()
    tab.reload()
    assert tab.wins() == (2, 0)


def test_a_really_full_browser_is_reported_and_the_game_goes_on(open_tab):
    tab = open_tab()
    tab.page.evaluate("localStorage.clear()")
    tab.page.evaluate(FILL_STORAGE)
    tab.reload()
    assert "storage is full" in tab.text("#notice")
    tab.press("ssp")
    assert "1 win is waiting" in tab.text("#notice")
    assert sum(tab.wins()) == 1


def test_a_win_takes_the_room_of_the_hand_when_there_is_no_other(open_rigged):
    tab = open_rigged(TWO_WINS)
    tab.page.evaluate(FILL_STORAGE)
    tab.press("ss")
    assert "storage is full" in tab.text("#notice")
    tab.reload()
    assert tab.wins() == (1, 0)


def test_a_second_tab_leaves_the_waiting_wins_and_the_hand_alone(open_rigged, open_tab):
    first = open_rigged(TWO_WINS, before=LIMIT_WRITES)
    first.page.evaluate("window.writesLeft = 0")
    first.press("ssps")
    second = open_tab()
    second.press("ss")
    expect(first.page.locator("#player-score")).to_have_text("2")
    assert first.hand("player")["cards"] == ["KD", "QD"]
    first.page.evaluate("window.writesLeft = Infinity")
    first.look()
    first.press("sp")
    assert first.wins() == second.wins() == (3, 0)


def test_a_browser_that_refuses_storage_says_so_and_counts_this_visits_wins(open_tab):
    refuse = """Object.defineProperty(window, "localStorage", {
        get() { throw new DOMException("denied", "SecurityError"); } })"""
    tab = open_tab(before=refuse)
    assert tab.text("#notice") == "This browser refuses storage, so a reload will lose the wins."
    tab.press("sspssp")
    assert sum(tab.wins()) == 2
    tab.tap("Exit", "Return to the Table")
    assert sum(tab.wins()) == 2


@pytest.mark.parametrize("fault", ["QuotaExceededError", "SecurityError"])
def test_a_notice_speaks_of_the_hand_only_while_there_is_one(open_tab, fault):
    refuse = f"Storage.prototype.setItem = () => {{ throw new DOMException('', '{fault}') }}"
    tab = open_tab(f"?cards={TWO_WINS}", before=refuse)
    for key, has_hand in [("c", False), ("s", True), ("s", False)]:
        tab.press(key)
        assert "storage" in tab.text("#notice")
        assert ("this hand" in tab.text("#notice")) == has_hand


def test_two_tabs_share_one_table_and_one_count(open_rigged, open_tab):
    first = open_rigged(TWO_WINS)
    second = open_tab()
    first.press("s")
    second.wait_for("playing")
    assert second.hand("player") == first.hand("player")
    second.look()
    second.press("s")
    first.wait_for("over")
    first.look()
    first.press("p")
    assert second.wins() == first.wins() == (1, 0)


def test_a_tab_that_missed_the_news_cannot_win_the_same_hand_again(open_rigged, open_tab):
    first = open_rigged(TWO_WINS)
    deaf = open_tab(before="addEventListener('storage', e => e.stopImmediatePropagation())")
    first.press("s")
    deaf.page.wait_for_function("Object.values(localStorage)[0].includes('playing')")
    deaf.reload()
    first.press("sp")
    deaf.page.wait_for_function("Object.values(localStorage)[0].includes('opening')")
    assert deaf.buttons() == ["Stick", "Twist"]
    deaf.press("s")
    assert deaf.wins() == (1, 0)


def test_damaged_storage_is_reported_and_replaced(open_tab):
    tab = open_tab()
    for junk in ["{", "", "null", "[1]", '{"wins": 7}', '{"wins": "13"}']:
        tab.store(junk)
        tab.reload()
        assert "The stored wins were damaged" in tab.text("#notice"), junk
        assert tab.wins() == (0, 0)
    tab.reload()
    expect(tab.page.locator("#notice")).to_be_hidden()


def test_an_impossible_hand_is_cleared_and_the_wins_are_kept(open_rigged):
    tab = open_rigged(TWO_WINS)
    tab.press("ssps")
    item = json.loads(tab.stored())
    tab.store(json.dumps({**item, "game": item["game"].replace("player KD QD", "player KD KD")}))
    tab.reload()
    assert "The stored hand was damaged" in tab.text("#notice")
    assert tab.wins() == (1, 0)


def test_practice_leaves_the_real_wins_alone(open_tab):
    practice = open_tab(f"?cards={TWO_WINS}")
    expect(practice.page.locator("#practice")).to_be_visible()
    practice.press("ssp")
    assert practice.wins() == (1, 0)
    assert open_tab().wins() == (0, 0)


def test_waiting_wins_outlive_leaving_the_table(open_rigged):
    tab = open_rigged(TWO_WINS, before=LIMIT_WRITES)
    tab.page.evaluate("window.writesLeft = 0")
    tab.press("ssx")
    tab.tap("Return to the Table")
    assert "1 win is waiting to be stored" in tab.text("#notice")
    tab.page.evaluate("window.writesLeft = Infinity")
    assert tab.wins() == (1, 0)


def test_exit_is_not_remembered_on_the_next_visit(open_rigged):
    tab = open_rigged(TWO_WINS)
    tab.press("ssx")
    tab.reload()
    assert tab.buttons() == ["Start", "Scores", "Exit"]
    assert tab.wins() == (1, 0)


STORED = {
    "v1": [
        ("opening", "opening", "", "", ["4", "1"]),
        ("playing", "playing", "6C 2D", "9D JH", ["4", "1"]),
        ("over", "over", "6C 2D", "9D JH KH", ["5", "1"]),
        ("exited with a waiting win", "opening", "", "", ["6", "1"]),
    ],
    "v2": [
        ("opening", "opening", "", "", ["0", "4"]),
        ("playing", "playing", "4D KC", "6D KD", ["0", "4"]),
        ("over", "over", "4D KC", "6D KD 9D", ["1", "4"]),
        ("exited", "opening", "", "", ["1", "4"]),
    ],
}


@pytest.mark.parametrize("version", STORED)
def test_what_earlier_releases_stored_opens_whole_and_plays_on(open_tab, checkout, version):
    path = checkout / f"tests/samples/formats/phone-storage-{version}.json"
    samples = json.loads(path.read_text())
    tab = open_tab()
    for name, phase, player, computer, wins in STORED[version]:
        tab.page.evaluate("items => void Object.assign(localStorage, items)", samples.pop(name))
        for _ in range(2):
            tab.reload()
            tab.wait_for(phase)
            assert tab.hand("player")["cards"] == player.split()
            assert tab.hand("computer")["cards"] == computer.split()
            assert tab.page.locator("#score b").all_text_contents() == wins
            assert tab.text("#notice") == ""
        if phase == "playing":
            tab.press("sp")
            assert sum(tab.wins()) == sum(map(int, wins)) + 1
    assert samples == {}


def test_lasting_storage_is_asked_for_once_there_is_a_win_to_keep(open_rigged):
    count = "window.asked = 0; StorageManager.prototype.persist = async () => ++window.asked"
    tab = open_rigged(TWO_WINS, before=count)
    tab.press("s")
    assert tab.page.evaluate("window.asked") == 0
    tab.press("spss")
    assert tab.page.evaluate("window.asked") == 1
