"""The page on small screens, and with large text."""

import pytest

# What is wrong with the screen, in words.
FAULTS = """() => {
    const faults = [];
    const page = document.documentElement;
    if (page.scrollWidth > page.clientWidth || page.scrollHeight > page.clientHeight)
        faults.push("the page scrolls");
    const within = (inner, outer) => inner.left >= outer.left - 1 && inner.top >= outer.top - 1 &&
        inner.right <= outer.right + 1 && inner.bottom <= outer.bottom + 1;
    const shown = (selector) => [...(document.querySelector("dialog[open]") ?? document)
        .querySelectorAll(selector)].filter((element) => element.checkVisibility());

    for (const element of shown("button, .hand h2, #score span")) {
        const box = element.getBoundingClientRect();
        const words = new Range();
        words.selectNodeContents(element);
        const name = element.innerText;
        if (!within(box, new DOMRect(0, 0, page.clientWidth, page.clientHeight)))
            faults.push(`${name} is off the screen`);
        if (element.scrollWidth > element.clientWidth + 1) faults.push(`${name} is too wide`);
        if (element.tagName !== "BUTTON") continue;
        if (!within(words.getBoundingClientRect(), box)) faults.push(`${name} falls out`);
        if (Math.min(box.width, box.height) < 44) faults.push(`${name} is too small to tap`);
    }
    for (const mark of shown(".hand .card > svg > :is(text, use):nth-child(-n + 3)")) {
        const box = mark.getBoundingClientRect();
        const top = document.elementFromPoint(box.right - 1, box.y + box.height / 2);
        if (top?.closest(".card") !== mark.closest(".card"))
            faults.push(`${mark.closest(".card").dataset.card} is covered`);
    }
    return faults;
}"""

SIZES = [(360, 640), (640, 280), (533, 296), (320, 454)]
SCREENS = [(360, 640, 150), *((*size, text) for size in SIZES for text in (100, 200))]
REFUSE_STORAGE = "Storage.prototype.setItem = () => { throw new Error() }"


@pytest.mark.parametrize("longest_hand", ["player"], indirect=True)
def test_every_screen_fits_with_its_buttons_and_each_cards_corner_in_view(
    open_tab, screen, longest_hand
):
    tab = open_tab(f"?cards={longest_hand.cards}")
    tab.page.add_style_tag(content=".dealt svg { animation: none }")
    for key in ["Shift", *"csh??", *"t" * longest_hand.twists]:
        tab.press([key])
        assert tab.page.evaluate(FAULTS) == [], key
    tab.wait_for("over")
    tab.press("x")
    assert tab.page.evaluate(FAULTS) == []


def test_the_longest_hands_show_every_corner(open_tab, longest_hand):
    tab = open_tab(f"?cards={longest_hand.cards}")
    tab.page.emulate_media(reduced_motion="reduce")
    tab.press("s" + "t" * longest_hand.twists)
    assert tab.hand("player")["cards"] == longest_hand.player
    assert tab.hand("computer")["cards"] == longest_hand.computer
    assert tab.page.evaluate(FAULTS) == []


def test_text_follows_the_browsers_size_and_a_notice_leaves_room_to_play(open_tab, screen):
    tab = open_tab("?cards=7H,4C,8D,6S,2C", before=REFUSE_STORAGE)
    tab.page.emulate_media(reduced_motion="reduce")
    size = tab.page.locator("#rules").evaluate("rules => getComputedStyle(rules).fontSize")
    assert size == f"{14 * screen[2] // 100}px"
    assert "refuses storage" in tab.text("#notice")
    for label in ["Scores", "Start", "Stick"]:
        tab.tap(label)
        assert tab.page.evaluate(FAULTS) == [], label
