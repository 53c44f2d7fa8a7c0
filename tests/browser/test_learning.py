"""A beginner takes a lesson."""

from browser.screen import Screen, serious_findings
from playwright.sync_api import expect
from server.club import KEY


def test_a_wrong_move_is_explained_and_taken_back(club, visit):
    body = {"system": "traveller", "lesson": "strike-and-block"}
    made = club.call("POST", "/api/lessons", body=body).json()
    screen = Screen(visit(f"{club.address}/t/{made['id']}#{made['token']}"))
    expect(screen.page.locator(".coach")).to_contain_text("strike with your 9♣")
    assert not serious_findings(screen.page)
    for card, verdict, button in [("4D", "Not quite", "Take it back"), ("9C", "Right", "Go on")]:
        screen.tap(card)
        screen.commit.click()
        expect(screen.dock).to_contain_text(verdict)
        screen.press(button)
        expect(screen.page.locator(".coach")).to_be_visible()
    screen.tap("8S")
    screen.commit.click()
    expect(screen.dock).to_contain_text("Lesson done")


def test_the_first_page_leads_to_a_lesson(club, visit):
    page = visit(f"{club.address}/#{KEY}")
    page.get_by_role("button", name="Learn").last.click()
    page.locator("dialog[open] li button").first.click()
    expect(page.locator(".coach")).to_be_visible()
