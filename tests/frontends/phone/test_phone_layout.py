"""The page on small screens, and with large text."""

import pytest
from playwright.sync_api import expect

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
    // These two paths are the rank and the suit in the top corner.
    for (const mark of shown(".hand .card path:is(:nth-child(3), :nth-child(5))")) {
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


def test_the_rules_show_that_there_is_more_until_they_are_scrolled_to_the_end(open_tab, screen):
    tab = open_tab("?cards=7H,4C,8D,6S")
    tab.press("s?")
    rules = tab.page.locator("#sheet-rules")
    sign = "rules => getComputedStyle(rules, '::after').content.includes('▼')"
    overflows = rules.evaluate("rules => rules.scrollHeight > rules.clientHeight + 4")
    assert overflows or screen[2] < 200
    assert rules.evaluate(sign) == overflows
    rules.evaluate("rules => rules.scrollTo(0, rules.scrollHeight)")
    expect(rules).not_to_contain_class("has-more")


@pytest.mark.parametrize("size", [(640, 280), (533, 296), (844, 390)], ids=str)
def test_on_its_side_the_opening_screen_has_the_cards_beside_all_of_the_rules(open_tab, size):
    tab = open_tab()
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    fan, rules = (tab.page.locator(part).bounding_box() for part in ["#fan", "#rules"])
    assert fan["height"] > size[1] / 3
    assert fan["x"] + fan["width"] <= rules["x"]
    expect(tab.page.locator("#rules")).to_be_in_viewport(ratio=1)


def test_text_follows_the_browsers_size_and_a_notice_leaves_room_to_play(open_tab, screen):
    tab = open_tab("?cards=7H,4C,8D,6S,2C", before=REFUSE_STORAGE)
    tab.page.emulate_media(reduced_motion="reduce")
    size = tab.page.locator("#rules").evaluate("rules => getComputedStyle(rules).fontSize")
    assert size == f"{14 * screen[2] // 100}px"
    assert "refuses storage" in tab.text("#notice")
    for label in ["Scores", "Start", "Stick"]:
        tab.tap(label)
        assert tab.page.evaluate(FAULTS) == [], label
