"""The accessibility scan, on each kind of screen, in light and in dark."""

import pytest
from browser.screen import DESKTOP, serious_findings
from playwright.sync_api import expect

PARTY = {"example": "traveller/party", "people": ["Mara"], "seed": 3, "rules": {"max_rounds": 2}}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_players_screen_has_no_serious_finding(club, sit, scheme):
    mara = sit(club.open(**PARTY)["Mara"], color_scheme=scheme)
    mara.step()
    mara.press("Story")
    assert serious_findings(mara.page) == []
    mara.press("Menu")
    assert serious_findings(mara.page) == []


def test_the_referees_desk_has_no_serious_finding(club, sit):
    table = club.open(**PARTY)
    table.step()
    referee = sit(table.referee, viewport=DESKTOP)
    referee.press("Referee")
    tabs = {"Links": "New link", "Seats": "pace", "Overrule": "Like", "Rewind": "before"}
    for tab, loaded in (tabs | {"Table": "Delete"}).items():
        referee.press(tab)
        expect(referee.dialog).to_contain_text(loaded)
        assert serious_findings(referee.page) == []


def test_a_spectators_aftermath_and_replay_have_no_serious_finding(club, sit):
    table = club.open(example="traveller-dice/duel", people=[], seed=1)
    screen = sit(table.spectator, viewport=DESKTOP, color_scheme="dark")
    screen.page.locator(".outcome").wait_for()
    assert serious_findings(screen.page) == []
    screen.press("Replay")
    screen.page.locator(".chances").wait_for()
    assert serious_findings(screen.page) == []
