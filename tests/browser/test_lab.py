"""The lab's page."""

import psutil
from browser.screen import DESKTOP, Screen, serious_findings
from playwright.sync_api import expect
from server.club import KEY

# A study is thousands of fights, and the rules may not be compiled.
STUDY_MS = 90_000


def choose(screen, label, value):
    screen.page.get_by_role("combobox", name=label).select_option(value)


def test_the_builders_draft_is_compared_under_another_rule(club, visit):
    screen = Screen(visit(f"{club.address}/build?example=odnd/duel#{KEY}", color_scheme="dark"))
    page = screen.page
    page.get_by_label("Title").fill("<u>Mine</u>")
    page.get_by_role("link", name="Study it in the lab").click()
    choose(screen, "Fights", "300")
    for fold in page.locator("details:has(#rules-max_rounds) > summary").all():
        fold.click()
    rounds = page.get_by_label("Max rounds", exact=True)
    rounds.fill("0")
    screen.press("Run the comparison")
    expect(rounds).to_have_attribute("aria-invalid", "true")
    rounds.fill("1")
    screen.press("Run the comparison")
    expect(page.locator(".lead")).to_contain_text("falls with max_rounds = 1", timeout=STUDY_MS)
    expect(page.locator("#answer")).to_have_text("<u>Mine</u>")
    page.reload()
    expect(page.get_by_role("row", name="stalemate")).to_contain_text("+")
    assert serious_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_stop_shows_what_there_was(club, visit):
    screen = Screen(visit(f"{club.address}/build?example=traveller/party#{KEY}"))
    screen.page.get_by_role("link", name="Study it in the lab").click()
    screen.press("Simulate")
    expect(screen.page.locator(".go")).to_have_text("Run the fights")
    choose(screen, "Fights", "20000")
    screen.press("Run the fights")
    expect(screen.page.locator(".running")).to_contain_text(" fights")
    screen.press("Stop")
    expect(screen.page.locator(".answer")).to_contain_text("Stopped early")


def test_an_audit_shows_time_left_and_dies_when_the_page_is_left(club, visit):
    screen = Screen(visit(f"{club.address}/lab#{KEY}", viewport=DESKTOP))
    screen.press("Audit")
    choose(screen, "Fights for each figure", "20000")
    screen.press("Run the audit")
    expect(screen.page.locator(".running")).to_contain_text(" left", timeout=STUDY_MS)
    assert serious_findings(screen.page) == []
    workers = psutil.Process(club.process.pid).children()
    screen.page.get_by_role("link", name="Play", exact=True).click()
    # Idle workers stay, so this waits for any one to go.
    assert any(psutil.wait_procs(workers, timeout=0.2)[0] for _ in range(100))
