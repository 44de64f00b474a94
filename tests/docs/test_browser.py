"""Questions, saved progress, search and the language switch, in Chromium."""

import json

import pytest
from kit import REPOSITORY
from playwright.sync_api import expect

KEY = "sweeplab.progress.v1"
PAGE = "en/04-mine-counting.html"

SCROLLING_BOXES = """() => [...document.querySelectorAll("pre, .rules, .table-wrapper")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => box.textContent.slice(0, 60))"""

# Paints each element's backgrounds and then its colour on a pixel, which blends them.
FAINT_TEXT = """() => {
    const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const paint = (colour, opacity = 1) => {
        Object.assign(pixel, { fillStyle: colour, globalAlpha: opacity });
        pixel.fillRect(0, 0, 1, 1);
        const [red, green, blue] = [...pixel.getImageData(0, 0, 1, 1).data].map((byte) =>
            byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
    };
    const ground = (element) => {
        if (element.parentElement) ground(element.parentElement);
        return paint(getComputedStyle(element).backgroundColor);
    };
    const hasText = (node) => node.nodeType === Node.TEXT_NODE && node.data.trim();
    const faint = [...document.querySelectorAll("article *, .sidebar-tree *, .related-pages *")]
        .filter((element) => [...element.childNodes].some(hasText))
        .filter((element) => element.checkVisibility({ visibilityProperty: true }))
        .filter((element) => {
            const { color, opacity } = getComputedStyle(element);
            const ratio = ground(element) / paint(color, Number(opacity));
            return Math.max(ratio, 1 / ratio) < 4.5;
        });
    return [...new Set(faint.map((element) => `${element.tagName}.${element.className}`))];
}"""


def question(page, name):
    return page.locator(f'.question[data-id="{name}"]')


def fill_in(page, text):
    box = question(page, "sum-of-eight")
    box.locator("input").fill(text)
    box.locator("input").press("Enter")
    return box


def stored(page):
    return json.loads(page.evaluate("key => localStorage.getItem(key)", KEY))


def test_a_single_choice_answers_at_once(visit):
    box = question(visit(PAGE), "store-the-count")
    box.locator('[value="A"]').check()
    expect(box.get_by_role("status")).to_contain_text("Not quite")
    expect(box.locator("details p")).to_be_hidden()
    box.locator('[value="C"]').check()
    expect(box.get_by_role("status")).to_have_text("Right.")
    expect(box.locator("details p")).to_be_visible()


def test_a_multiple_choice_needs_exactly_the_right_ones(visit):
    box = question(visit(PAGE), "order-of-tests")
    for letter, state in [(None, "empty"), ("B", "wrong"), ("C", "right"), ("A", "wrong")]:
        if letter:
            box.locator(f'[value="{letter}"]').check()
        box.get_by_role("button").click()
        expect(box).to_have_attribute("data-state", state)


def test_a_filled_in_answer_may_be_typed_with_a_chinese_input_method(visit):
    page = visit("zh/04-mine-counting.html")
    for text, state in [("33", "wrong"), ("<b>", "wrong"), (" ", "empty"), (" ３ ", "right")]:
        expect(fill_in(page, text)).to_have_attribute("data-state", state)
    expect(page.locator(".progress")).to_contain_text("已答对 1 题")


def test_a_number_may_have_a_unit_but_is_neither_a_character_nor_two_numbers(visit):
    page = visit("zh/04-mine-counting.html")
    for text in ("3颗", "3。", "3 颗雷。", "共3个", "三颗", "3 mines", "3.0"):
        expect(fill_in(page, text), text).to_have_attribute("data-state", "right")
    for text in (
        "'3'",
        "“3”",
        "3 3",
        "0 3",
        "3或4",
        "3万",
        "三十",
        "3 or four",
        "-3",
        "3x",
        "不是3",
    ):
        expect(fill_in(page, text), text).to_have_attribute("data-state", "wrong")


def test_a_verdict_never_stands_beside_another_answer(visit):
    page = visit(PAGE)
    filled, single = fill_in(page, "3"), question(page, "store-the-count")
    several = question(page, "order-of-tests")
    for letter in "BC":
        several.locator(f'[value="{letter}"]').check()
    several.get_by_role("button").click()
    filled.locator("input").fill("4")
    several.locator('[value="A"]').check()
    expect(filled.get_by_role("status")).to_be_empty()
    expect(several.get_by_role("status")).to_be_empty()

    for letter in "CA":
        single.locator(f'[value="{letter}"]').check()
    page.locator(".next-page").click()
    page.go_back()
    expect(page.locator(".question .verdict")).to_have_text(["Right."] * 3)
    expect(filled.locator("input")).to_have_value("3")
    checked = page.locator(".question :checked").evaluate_all("all => all.map((one) => one.value)")
    assert checked == ["C", "B", "C"]


@pytest.mark.parametrize("width", [360, 1200])
def test_the_language_switch_keeps_the_place(visit, width):
    page = visit(PAGE, width=width)
    page.locator("#check-it").evaluate("part => part.scrollIntoView({ behavior: 'instant' })")
    page.get_by_role("link", name="简体中文").dispatch_event("click")
    page.wait_for_url("**/zh/04-mine-counting.html")
    assert -2 < page.get_by_role("heading", name="检查").bounding_box()["y"] < 150


def test_progress_survives_a_reload_another_tab_and_a_change_of_language(visit):
    page = visit(PAGE)
    with visit("en/lab.html", page.context.new_page()) as other:
        fill_in(page, "3")
        other.wait_for_function("key => localStorage.getItem(key)", arg=KEY)
        other.get_by_label("I have finished this page").check()
        assert stored(other) == {"pages": ["lab"], "questions": ["04-mine-counting/sum-of-eight"]}

    page.get_by_role("link", name="简体中文").click()
    page.wait_for_url("**/zh/04-mine-counting.html")
    expect(question(page, "sum-of-eight")).to_have_attribute("data-state", "right")
    expect(page.locator(".sidebar-tree .finished")).to_have_attribute("href", "lab.html")


def test_damaged_progress_stops_nothing(visit):
    page = visit(PAGE)
    for damage in ("{", "null", '{"pages": 3}'):
        page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, damage])
        page.reload()
        fill_in(page, "3")
        assert stored(page)["questions"] == ["04-mine-counting/sum-of-eight"], damage


def test_without_scripts_the_answers_are_folded(browser, visit):
    with browser.new_page(offline=True, java_script_enabled=False) as page:
        box = question(visit(PAGE, page), "store-the-count")
        expect(box.locator("li")).to_have_count(4)
        expect(box.locator("details p")).to_be_hidden()
        box.locator("summary").click()
        expect(box.locator("details p")).to_be_visible()


@pytest.mark.parametrize(
    ("language", "query", "found", "absent"),
    [
        ("en", "overflows", "13-stack-expansion", "02-board-display"),
        ("en", "count_mines", "04-mine-counting", "lab"),
        ("zh", "递归", "08-recursive-expansion", "02-board-display"),
        ("zh", "无法解析的外部符号", "troubleshooting", "09-flags"),
        ("zh", "递归函数", "08-recursive-expansion", "02-board-display"),
        ("zh", "数组越界", "04-mine-counting", "12-shuffle-placement"),
        ("zh", "栈", "13-stack-expansion", "lab"),
        ("zh", "洗牌 Fisher", "12-shuffle-placement", "lab"),
    ],
)
def test_search(visit, language, query, found, absent):
    page = visit(f"{language}/search.html?q={query}")
    expect(page.locator(f'#search-results a[href^="{found}.html"]').first).to_be_visible()
    expect(page.locator(".search-summary")).not_to_be_empty()
    expect(page.locator(f'#search-results a[href^="{absent}.html"]')).to_have_count(0)


def test_the_search_box_leads_to_the_results(visit):
    page = visit("zh/index.html")
    page.locator(".sidebar-search").fill("递归函数")
    page.keyboard.press("Enter")
    expect(page.locator('#search-results a[href^="08-recursive"]').first).to_be_visible()


def test_dark_mode_follows_the_system(visit):
    page = visit(PAGE, color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(19, 20, 22)")


@pytest.mark.parametrize("language", [pytest.param("en", marks=pytest.mark.full), "zh"])
def test_every_page_fits_a_phone_and_every_question_can_be_answered(visit, language):
    for source in sorted(REPOSITORY.glob(f"docs/{language}/*.md")):
        page = visit(f"{language}/{source.stem}.html", width=360)
        states = page.evaluate("""() => [...document.querySelectorAll(".question")].map((box) => {
            const key = JSON.parse(box.dataset.key);
            for (const input of box.querySelectorAll("input")) {
                if (input.type === "text") input.value = key[0];
                else if (key.includes(input.value)) input.click();
            }
            box.querySelector("form")?.requestSubmit();
            return box.dataset.state;
        })""")
        assert states == ["right"] * source.read_text("utf-8").count("<!-- question"), source
        assert page.evaluate("document.documentElement.scrollWidth") <= 360, source
        assert page.evaluate(SCROLLING_BOXES) == [], source


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_has_the_contrast_that_wcag_asks_for(visit, scheme):
    for name in (PAGE, "zh/08-recursive-expansion.html", "en/lab.html"):
        page = visit(name, color_scheme=scheme)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        assert page.evaluate(FAINT_TEXT) == [], name
