import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on the PATH")
expect.set_options(timeout=30_000)

SOURCE = "The rent is $900 a month. The tenant may keep a small cat."
ANSWER = "The tenant may keep a cat. The flat has a garden."


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def page(browser, client):
    """It must load nothing from elsewhere, and raise no error."""
    page, faults, home = browser.new_page(), [], str(client.base_url)
    page.on("pageerror", faults.append)
    page.on("request", lambda sent: sent.url.startswith(home) or faults.append(sent.url))
    page.goto(home)
    yield page
    page.close()
    assert faults == []


def judge(page, text, hypothesis):
    page.fill("#text", text)
    page.fill("#hypothesis", hypothesis)
    page.click("#judge .go")


def check(page, source=SOURCE):
    page.click("text=Check an answer")
    page.fill("#source", source)
    page.fill("#answer", ANSWER)
    page.click("#check .go")


def test_a_pair_is_judged_by_keyboard_alone(page):
    for _ in range(4):
        page.keyboard.press("Tab")
    page.keyboard.type("No tenant owns a dog.")
    page.keyboard.press("Tab")
    page.keyboard.type("No tenant owns a poodle.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#judge-status")).to_have_text("entailment, basis proof")
    for words in ("hypernymy", "downward", "⊏", "entails"):
        expect(page.locator("#judge-result tbody")).to_contain_text(words)
    page.keyboard.type(" Or not.")
    expect(page.locator("#judge-result")).to_be_empty()


def test_a_component_is_switched_off(page):
    judge(page, "Ada sold a rye loaf.", "Ada sold a loaf.")
    page.click("#components summary")
    expect(page.locator("#components .used")).to_have_text("modifier")
    page.uncheck("[value='syntactic:modifier']")
    expect(page.locator("#judge-status")).to_contain_text(
        "With all components: entailment, basis proof"
    )
    expect(page.locator("#judge-result tr.model")).to_contain_text("by the model")


def test_markup_stays_text_and_errors_are_shown(page):
    markup = "<img src=x onerror=alert(1)> Ada left."
    judge(page, markup, markup)
    expect(page.locator("#judge-result")).to_contain_text(markup)
    assert page.locator("img").count() == 0
    judge(page, "...", "Ada left.")
    expect(page.locator("#judge-status")).to_have_text("Error: The text is empty of words.")


def test_a_claim_shows_its_evidence_and_proof_and_the_report_downloads(page):
    page.click("text=Check an answer")
    page.set_input_files(
        "#files", {"name": "lease.txt", "mimeType": "text/plain", "buffer": SOURCE.encode()}
    )
    check(page, source="")
    page.click("a.claim >> nth=0")
    expect(page.locator("#r1-1 .proof table")).to_be_visible()
    expect(page.locator(".source mark.chosen").last).to_contain_text("small cat")
    with page.expect_download() as download:
        page.click("#download")
    report = download.value.path().read_text(encoding="utf-8")
    assert "lease.txt" in report
    assert "<script" not in report


def test_it_fits_a_phone_and_follows_dark_mode(page):
    page.set_viewport_size({"width": 340, "height": 700})
    background = "getComputedStyle(document.body).backgroundColor"
    light = page.evaluate(background)
    page.emulate_media(color_scheme="dark")
    assert page.evaluate(background) != light
    page.select_option("#example", "A chain of steps")
    expect(page.locator("#judge-result tbody tr")).to_have_count(3)
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    check(page)
    page.click("a.claim >> nth=0")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
