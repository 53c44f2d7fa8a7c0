"""A referee and the players, each in a browser of their own."""

import json

from browser.screen import DESKTOP, Screen
from playwright.sync_api import expect
from server.club import Club

import fracas

DUEL = {"example": "traveller/duel", "people": ["Mara", "Brannock"], "seed": 3}


def throw(screen):
    screen.step()
    screen.commit.click()


def test_a_referee_seats_two_players_and_sees_hands_only_on_asking(club, sit, visit):
    referee = sit(club.open(**DUEL).referee, viewport=DESKTOP)
    expect(referee.dock).to_contain_text("Mara (offline) and Brannock (offline)")
    referee.press("Links")
    expect(referee.dialog).to_contain_text("--host 0.0.0.0")
    expect(referee.dialog.get_by_alt_text("QR code for Mara")).to_be_visible()
    mara, brannock = (
        Screen(visit(referee.dialog.get_by_label(f"Link for {name}").input_value()))
        for name in DUEL["people"]
    )
    referee.press("Close")
    expect(referee.dock).to_contain_text("Waiting for Mara and Brannock")

    assert "Mara draws twelve cards." in referee.story.text_content()
    referee.press("Hands")
    expect(referee.fighter("Mara").get_by_label("Queen of Clubs")).to_be_visible()
    referee.press("Hands")
    expect(referee.fighter("Mara").get_by_label("Queen of Clubs")).to_have_count(0)

    throw(mara)
    expect(mara.dock).to_contain_text("Waiting for Brannock")
    expect(brannock.story).not_to_contain_text("Mara throws")
    throw(brannock)
    for screen in (referee, mara, brannock):
        expect(screen.story).to_contain_text("Order:")

    referee.desk("Links")
    referee.dialog.get_by_label("Mara", exact=True).get_by_text("New link").click()
    expect(referee.dialog).to_contain_text("stop working")
    referee.press("New link")
    expect(mara.page.get_by_role("alert")).to_contain_text("Ask the referee for a new one")


def test_a_referee_takes_a_seat_over_and_hands_it_back(club, sit):
    table = club.open(**DUEL)
    referee, mara = sit(table.referee), sit(table["Mara"])
    referee.desk("Seats")
    referee.press("Slow")
    runner = referee.dialog.get_by_role("combobox", name="Mara", exact=True)
    runner.select_option("referee")
    expect(mara.dock).to_contain_text("The referee is playing Mara.")
    referee.press("Close")
    throw(referee)
    referee.desk("Seats")
    runner.select_option("player")
    expect(mara.dock).not_to_contain_text("The referee is playing")
    view = table["Mara"].view()
    assert (view["table"]["pace"], view["waiting"]) == (2, ["Brannock"])


def test_every_overrule_is_told_and_a_rewind_takes_them_back(club, sit):
    referee = sit(club.open(**DUEL).referee, viewport=DESKTOP)
    desk, story = referee.dialog, referee.story
    referee.desk("Overrule")
    desk.get_by_label("A line for the story").fill("The lights go out.")
    referee.press("Add")
    expect(story).to_contain_text("The lights go out.")
    for fold in ("Change a fighter", "Set a stat", "Reinforcements", "End the fight"):
        desk.locator("summary", has_text=fold).click()
    desk.get_by_label("Weapon", exact=True).fill("spoon")
    referee.press("Set Weapon")
    expect(desk.get_by_role("alert")).to_contain_text("unknown weapon 'spoon'")
    desk.get_by_label("Str", exact=True).fill("3")
    referee.press("Set Str")
    expect(story).to_contain_text("sets Mara's Str to 3")
    for verb, told in (("Give", "gives Mara a card"), ("Take", "from Mara")):
        referee.press(f"{verb} a card")
        referee.press("Leave it to chance")
        expect(story).to_contain_text(told)
        expect(referee.page.locator("dialog")).to_have_count(1)
    desk.get_by_label("How many").fill("2")
    referee.press("Bring in")
    expect(story).to_contain_text("Reinforcements: Brannock B 1 and Brannock B 2.")
    desk.get_by_role("combobox", name="Fighter", exact=True).select_option("Brannock")
    desk.get_by_label("Status").select_option("fled")
    expect(referee.fighter("Brannock")).to_contain_text("Fled")
    referee.press("End the fight")
    referee.press("End it")
    expect(referee.page.locator(".outcome")).to_have_text("A draw")
    expect(referee.page.locator("dialog")).to_have_count(0)

    with referee.page.expect_download() as saved:
        referee.press("Record")
    record = json.loads(saved.value.path().read_text(encoding="utf-8"))
    assert "The lights go out." in fracas.resume(record).view()["log"]

    referee.desk("Rewind")
    desk.get_by_role("button", name="Str to 3").click()
    expect(desk).to_contain_text("will be undone")
    referee.press("Rewind")
    expect(story).not_to_contain_text("Str to 3")
    expect(story).to_contain_text("The lights go out.")
    expect(referee.page.locator(".fighter")).to_have_count(2)


def test_real_dice_and_cards_are_entered(club, sit):
    dice = sit(club.open(example="traveller-dice/duel", people=[], manual=True).referee)
    for face in "65":
        dice.press(face)
    dice.press("Enter 2 of 2")
    expect(dice.dock).to_contain_text("Brannock rolls 2d6")
    expect(dice.story).to_contain_text("(6+5")

    mara = sit(club.open(**DUEL, manual=True)["Mara"])
    for card in ("Ace of Spades", "10 of Hearts"):
        mara.press(card)
    mara.press("Enter 2 of 12")
    expect(mara.dock).to_contain_text("Mara draws 10 cards")


def test_a_table_is_renamed_archived_and_deleted(club, sit):
    table = club.open(**DUEL)
    referee, mara = sit(table.referee), sit(table["Mara"])
    referee.desk("Table")
    referee.dialog.get_by_label("The table's name").fill("Friday")
    referee.press("Rename")
    expect(mara.page.locator("h1")).to_have_text("Friday")
    referee.press("Archive")
    expect(mara.dock).to_contain_text("This table is archived.")
    referee.press("Delete")
    expect(referee.dialog).to_contain_text("go for good")
    referee.press("Delete")
    expect(mara.page.get_by_role("alert")).to_contain_text("may have been deleted")
    referee.page.wait_for_url(f"{club.address}/")


def test_a_fight_carries_on_after_the_server_is_killed(sit, tmp_path):
    club = Club(tmp_path)
    try:
        table = club.open(**DUEL)
        mara, brannock = sit(table["Mara"]), sit(table["Brannock"])
        throw(mara)
        expect(mara.dock).to_contain_text("Your choice is sealed")
        club.stop(kill=True)
        expect(brannock.page.locator(".lost")).to_be_visible()
        club = Club(tmp_path, "--port", str(club.port))
        expect(brannock.page.locator(".lost")).to_have_count(0)
        throw(brannock)
        expect(mara.story).to_contain_text("Mara throws")
    finally:
        club.stop(kill=True)


def test_a_mistyped_card_is_tapped_and_replaced(club, sit):
    table = club.open(example="traveller/duel", people=[], manual=True)
    referee = sit(table.referee)
    for card in ("Ace of Spades", "10 of Hearts"):
        referee.press(card)
    referee.press("Enter 2 of 12")
    expect(referee.dock).to_contain_text("Mara draws 10 cards")
    referee.desk("Rewind")
    expect(referee.dialog.locator(".moments li").first).to_contain_text("Mara draws 10♥")
    referee.dialog.get_by_text("Replace a mistyped card").click()
    referee.dialog.locator("details button").first.click()
    referee.press("Ace of Clubs")
    expect(referee.dialog.locator(".moments li")).to_contain_text(["10♥", "A♣"])


def test_an_archived_table_that_was_never_finished_has_a_replay(club, sit):
    table = club.open(**DUEL)
    for _ in range(4):
        table.step()
    table.referee.set(archived=True)
    screen = sit(table["Mara"])
    screen.press("Replay")
    expect(screen.page.get_by_role("slider")).to_be_visible()
