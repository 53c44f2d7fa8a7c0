"""Two nights of a campaign, on three phones, with the server restarted between."""

import re
import time
from contextlib import suppress

import pytest
from browser.screen import Screen, serious_findings
from playwright.sync_api import TimeoutError as TookTooLong
from playwright.sync_api import expect
from server.club import KEY, Club

import fracas
from fracas.files.toml_text import toml_pairs

SMALL = {"width": 360, "height": 640}
PLAYERS = {"Ann": "Ansa", "Ben": "Bram", "Cy": "Corin"}


@pytest.fixture
def own_club(tmp_path):
    club = Club(tmp_path)
    yield club
    assert "Traceback" not in club.stop()


def found(club, visit, system):
    referee = Screen(visit(f"{club.address}/#{KEY}"))
    referee.press("Start a campaign")
    referee.dialog.get_by_label("Its name").fill("The Fen")
    referee.dialog.get_by_label("System").select_option(system)
    referee.press("Start the campaign")
    referee.page.wait_for_url("**/c/*")
    return referee, *re.search(r"/c/(.+)#(.+)", referee.page.url).groups()


def join(visit, link, player, character):
    phone = Screen(visit(link, viewport=SMALL))
    phone.page.get_by_label("Your own name").fill(player)
    phone.press("Join")
    phone.page.get_by_role("button", name="Make a character").wait_for()
    phone.page.evaluate(
        f"crypto.getRandomValues = (seeds) => seeds.fill({len(player + character)}); 0"
    )
    phone.press("Make a character")
    phone.press("All the rest at random")
    phone.dialog.get_by_label("Name").fill(character)
    phone.press("Join the party")
    expect(phone.page.get_by_role("heading", name=character)).to_be_visible()
    return phone


def fight(referee, phones):
    referee.press("Library")
    expect(referee.page.locator(".risk")).to_be_visible()
    referee.press("Start")
    for screen in [referee, *phones]:
        screen.page.locator(".board").wait_for()
    deadline = time.monotonic() + 240
    while not referee.page.locator(".dock.over").count():
        assert time.monotonic() < deadline, "The fight never ended."
        for phone in phones:
            # Its question may be answered, or moot, by the time that the tap lands.
            with suppress(TookTooLong):
                if phone.page.locator(".dock.asked:not([aria-busy=true])").count():
                    phone.step(timeout=3_000)
    for screen in [referee, *phones]:
        screen.press("Back to the campaign")
    referee.press("Write it on the sheets")
    expect(referee.dialog.locator(".account li").first).to_be_visible()
    referee.press("Write it")
    expect(referee.page.locator("dialog[open]")).to_have_count(0)
    referee.press("Party")


@pytest.mark.parametrize("system", ["odnd", "traveller", "fantasy-core"])
def test_two_nights(own_club, visit, system):
    club = own_club
    referee, campaign, token = found(club, visit, system)

    def call(method, path="", body=None):
        return club.call(method, f"/api/campaigns/{campaign}{path}", token, body).json()

    [link] = [one["url"] for one in call("GET", "/links")["links"] if one["role"] == "join"]
    phones = [join(visit, link, *names) for names in PLAYERS.items()]
    assert not serious_findings(phones[0].page)
    foe = fracas.load(f"{system}/party").data()["fighter"][-1] | {"count": 1}
    lines = [f'system = "{system}"', "rules.max_rounds = 2", "[[fighter]]", *toml_pairs(foe)]
    call(
        "POST", "/encounters", {"encounter": "\n".join(lines), "builder": {"table": {"seed": "1"}}}
    )
    fight(referee, phones)
    party = call("GET")["characters"]

    club.stop(kill=True)
    club.start("--port", str(club.port))
    assert call("GET")["characters"] == party
    referee.page.get_by_label("Corin tonight").select_option("away")
    referee.press("Rest the party")
    expect(referee.dialog.locator(".account")).not_to_contain_text("Corin")
    referee.press("Take the rest")
    expect(referee.page.locator("dialog[open]")).to_have_count(0)
    fight(referee, phones[:2])
    view = call("GET")
    assert [one["settled"] for one in view["fights"]] == [True, True]
    assert view["characters"][2]["sheet"] == party[2]["sheet"]
    assert not serious_findings(referee.page)
