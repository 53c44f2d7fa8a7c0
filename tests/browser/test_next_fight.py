"""From a finished fight, through the rest and the builder, to the next table."""

import re

from browser.screen import serious_findings
from playwright.sync_api import expect
from server.club import KEY


def test_the_referee_rests_the_survivors_and_opens_their_next_table(club, sit):
    table = club.open(example="odnd/party", people=["Aldith"], paused=True, pace=2, seed=1)
    for name, hp in (("Aldith", 1), ("Quill", 0)):
        table.referee.post("rulings", kind="stat", fighter=name, stat="hp", value=hp)
    table.referee.post("rulings", kind="end", winner="party")
    screen = sit(table.referee)
    page = screen.page
    page.evaluate("key => localStorage.setItem('fracas.host-key', JSON.stringify(key))", KEY)

    screen.press("Next fight")
    screen.dialog.get_by_label("Days", exact=True).fill("4")
    expect(screen.dialog.get_by_label("HP", exact=True)).to_be_visible()
    expect(screen.dialog.locator(".lots")).to_contain_text("Aldith has 3 of")
    expect(screen.dialog.locator(".lots .stays")).to_have_text("Quill is dead.")
    assert serious_findings(page) == []
    screen.press("On to the builder")

    expect(page.locator(".notes")).to_contain_text("Quill is dead.")
    expect(page.get_by_label("The bots' pace")).to_have_value("2")
    page.get_by_role("group", name="foes").get_by_role("button", name="From an example").click()
    screen.press("Add Ogre")
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.get_by_role("button", name="Open the table").locator("visible=true").first.click()
    page.wait_for_url(re.compile("/t/"))

    following = table["Aldith"].view()["table"]["rematch"]
    assert f"/t/{following}#" in page.url
    [latest] = [one for one in club.call("GET", "/api/tables").json() if one["id"] == following]
    path = f"/api/tables/{latest['id']}/encounter"
    opened = club.call("GET", path, latest["referee"]).text
    assert latest["seats"] == {"Aldith": table["Aldith"].token}
    assert latest["title"] == "Aldith and 2 more against Ogre"
    assert "hp = 3" in opened
    assert re.findall('name = "(.+)"', opened) == ["Aldith", "Bram", "Sister Oda", "Ogre"]


def test_the_players_go_on_though_beaten_and_are_asked_how_to_spend_a_new_sitting(club, sit):
    table = club.open(example="fantasy-core/party", people=["Brenna"], paused=True, seed=1)
    table.referee.post("rulings", kind="end", winner="barrow")
    screen = sit(table.referee)
    screen.press("Next fight")
    expect(screen.dialog.locator(".lots")).to_contain_text("Brenna")
    screen.dialog.get_by_label("New sitting").check()
    screen.press("Leave all these choices to chance")
    expect(screen.dialog.locator(".lots")).to_contain_text("A new sitting for Brenna")
    screen.press("Choose again")
    expect(screen.dialog.locator(".options")).to_be_visible()
