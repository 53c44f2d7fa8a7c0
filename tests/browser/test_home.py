"""The first page."""

import re

import pytest
from browser.screen import DESKTOP, Screen, serious_findings
from playwright.sync_api import expect
from server.club import KEY


@pytest.fixture
def home(club, visit):
    return lambda **options: Screen(visit(f"{club.address}/#{KEY}", **options))


def test_a_newcomer_is_fighting_a_bot_after_one_click(home):
    screen = home()
    screen.press("Fight a bot in Traveller with dice")
    expect(screen.page).to_have_url(re.compile("/t/"))
    assert screen.step()


def test_the_key_leaves_the_address_and_a_table_can_be_gone_back_to(club, home):
    table = club.open(example="odnd/duel", people=["Aldith"], title="Left for tea", seed=1)
    page = home().page
    expect(page).to_have_url(f"{club.address}/")
    page.reload()
    page.get_by_role("link", name="Play on: Left for tea").click()
    expect(page).to_have_url(f"{club.address}/t/{table.id}#{table['Aldith'].token}")


def test_a_table_is_renamed_archived_and_deleted(club, home):
    table = club.open(example="odnd/duel", people=["Aldith"], title="Old name", seed=1)
    screen = home()
    screen.press("More for Old name")
    screen.dialog.get_by_label("The table's name").fill("<b>New</b>")
    screen.press("Rename")
    expect(screen.dialog).to_have_count(0)
    screen.press("More for <b>New</b>")
    screen.press("Archive")
    screen.page.get_by_role("button", name="Archived (").click()
    assert table.referee.view()["table"]["archived"]
    screen.press("More for <b>New</b>")
    screen.press("Delete")
    screen.press("Delete")
    expect(screen.page.get_by_role("heading", name="<b>New</b>")).to_have_count(0)
    assert table.referee.call("GET").status_code == 404


def test_someone_without_the_key_is_told_what_to_do_and_can_paste_it(club, visit):
    screen = Screen(visit(f"{club.address}/build#wrong"))
    expect(screen.page.get_by_role("alert")).to_contain_text("not this server's host key")
    expect(screen.page.locator("main")).to_contain_text("Ask your referee")
    assert serious_findings(screen.page) == []
    screen.page.get_by_label("paste a link").fill(f"{club.address}/#{KEY}")
    screen.press("Let me in")
    expect(screen.page.get_by_role("heading", name="Who fights")).to_be_visible()


@pytest.mark.parametrize("options", [{"color_scheme": "dark"}, {"viewport": DESKTOP}], ids=str)
def test_the_first_page_has_no_serious_finding(club, home, options):
    club.open(example="odnd/duel", people=["Aldith"], seed=1)
    screen = home(**options)
    screen.page.locator(".tables").wait_for()
    assert serious_findings(screen.page) == []
    screen.page.locator(".examples button").first.click()
    assert serious_findings(screen.page) == []


def test_a_mended_game_is_offered_beside_the_one_as_written(club, visit):
    page = visit(f"{club.address}/#{KEY}")
    page.locator(".variant").first.wait_for(state="attached")
    page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    page.locator(".variant", has_text="Empathy dodges").get_by_role("button").first.click()
    page.locator(".board").wait_for()
    expect(page.locator("#lines")).to_contain_text("with Logic")
