"""A player at the table."""

import json

import pytest
from browser.screen import DESKTOP
from playwright.sync_api import expect

import fracas
from fracas.engine.model.registry import system_ids

MIDDLE_FITS = """() => {
    const box = (selector) => document.querySelector(selector).getBoundingClientRect();
    return box(".caption").bottom <= box(".near").top;
}"""


def brawl(mara, thug, rules="", foes=1):
    return f"""
        system = "traveller"
        rules = {{ {rules} }}
        [[fighter]]
        name = "Mara"
        side = "crew"
        upp = "777777"
        skills = {{ boxing = 2 }}
        hand = "{mara}"
        [[fighter]]
        name = "Thug"
        side = "locals"
        upp = "777777"
        hand = "{thug}"
        count = {foes}
    """


def maras_turn(club, mara, thug, rules=""):
    """Mara has thrown an Ace for initiative, and the Thug a Two."""
    table = club.open(encounter=brawl(f"AS {mara}", f"2D {thug}", rules), people=["Mara", "Thug"])
    table["Mara"].play("throw AS")
    table["Thug"].play("throw 2D")
    return table


@pytest.mark.parametrize("system", system_ids())
def test_a_whole_fight_is_played_by_tapping(club, sit, system):
    example = f"{system}/duel"
    hero = next(iter(fracas.load(example).start().view()["fighters"]))
    seat = club.open(example=example, people=[hero], seed=1, rules={"max_rounds": 4})[hero]
    screen = sit(seat)
    screen.play_to_the_end()
    view = seat.view()
    expect(screen.page.locator(".outcome")).to_contain_text(view["result"]["winner"] or "A ")
    told = screen.story.locator("li").all_text_contents()
    assert [line.replace("\ufe0e", "") for line in told] == view["log"]


def test_a_combo_and_a_payment_are_each_picked_whole(club, sit):
    table = maras_turn(club, "4C 2C 9S 5H", "3C 3S 4S 5S 6S 7S KD")
    mara, thug = sit(table["Mara"]), sit(table["Thug"])
    mara.tap("4C")
    expect(mara.dock).to_contain_text("Up to 4 damage")
    mara.tap("2C")
    expect(mara.dock).to_contain_text("The attack is worth 6.")
    assert not any("4♣" in line for line in table.spectator.view()["log"])
    mara.commit.click()

    expect(thug.page.locator(".pile.attack .card")).to_have_count(2)
    expect(thug.page.locator(".held.playable")).to_have_count(1)
    thug.tap("3C")
    expect(thug.dock).to_contain_text("You lose three cards.")
    expect(thug.commit).to_contain_text("Block with 3♣")
    thug.commit.click()
    expect(mara.page.locator(".pile.answer").get_by_label("3 of Clubs")).to_be_visible()

    thug.tap("KD")
    thug.press("Lowest for the rest")
    thug.commit.click()
    expect(thug.page.locator(".held")).to_have_count(3)
    assert table["Thug"].view()["fighters"]["Thug"]["hand"] == ["5S", "6S", "7S"]


def test_one_seat_runs_two_fighters_and_names_several_targets(club, sit):
    people = ["Isolde", "Garrick"]
    seat = club.open(example="broken-hearts/party", people=[people], seed=1)["Isolde"]
    screen = sit(seat)
    screen.press("Garrick")
    screen.press("Defend")
    screen.fighter("Brigand 2").click()
    expect(screen.commit).to_have_text("Defend against Brigand 2")
    screen.fighter("Brigand 5").click()
    screen.press("Defend against Brigand 2 + Brigand 5")
    expect(screen.dock.locator(".whose")).to_contain_text("Isolde")
    expect(screen.fighter("Garrick")).not_to_contain_class("awaited")
    sealed = seat.view()["fighters"]["Garrick"]["sealed"]
    assert sealed[:2] == ["defend Brigand 2", "add Brigand 5"]


def test_a_joker_is_played_as_the_card_chosen_for_it(club, sit):
    mara = sit(maras_turn(club, "JK 5H", "3C", "jokers = true")["Mara"])
    mara.tap("JK")
    assert mara.page.get_by_label("King of Spades").first.bounding_box()["width"] >= 40
    mara.press("King of Spades")
    mara.commit.click()
    expect(
        mara.page.locator(".pile.attack").get_by_label("Joker as King of Spades")
    ).to_be_visible()


def test_a_forced_decline_takes_one_tap_or_none(club, sit):
    table = maras_turn(club, "2S 3S 4S", "7D 8D 9D 10D JD QD KD")
    table["Mara"].play("strike Thug 2S")
    thug = sit(table["Thug"])
    expect(thug.dock.locator(".buttons button")).to_have_text(["Decline"])
    thug.page.get_by_label("Decline for me").click()
    expect(thug.dock).to_contain_text("Choose two cards to lose.")


def test_a_move_is_made_by_keyboard_and_read_out(club, sit):
    mara = sit(maras_turn(club, "4S 9S", "3C")["Mara"])
    keys = mara.page.keyboard
    expect(mara.page.locator("[data-settling]")).to_have_count(0)
    mara.card("4S").focus()
    keys.press("ArrowRight")
    keys.press("Enter")
    expect(mara.commit).to_be_focused()
    keys.press("Enter")
    expect(mara.page.get_by_role("log")).to_contain_text("Mara kicks at Thug with 9♠.")


def test_a_sealed_choice_can_be_undone_and_a_player_can_yield(club, sit):
    mara = sit(club.open(encounter=brawl("AS 4C", "2D"), people=["Mara", "Thug"])["Mara"])
    mara.tap("AS")
    mara.commit.click()
    expect(mara.dock).to_contain_text("Waiting for Thug (offline)")
    mara.press("Undo")
    expect(mara.dock).to_contain_text("Throw a card")
    for button in ("Menu", "Yield"):
        mara.press(button)
    expect(mara.dialog).to_contain_text("surrenders")
    mara.press("Yield")
    expect(mara.page.locator(".outcome")).to_have_text("Thug wins")


def test_a_line_opens_its_rule_and_a_hint_can_be_switched_off(club, sit):
    table = maras_turn(club, "KC 2S", "3C")
    mara = sit(table["Mara"], viewport=DESKTOP)
    mara.story.get_by_text("Round 1").click()
    expect(mara.dialog).to_contain_text("A fight is played in rounds")
    expect(mara.dialog).to_contain_text("Our house rule")
    mara.press("Close")
    mara.press("Hint")
    expect(mara.dock).to_contain_text("Chance of winning")
    expect(mara.commit).to_have_attribute("aria-disabled", "false")
    table.referee.set(hints=False)
    expect(mara.page.get_by_label("Hint")).to_have_count(0)


def test_twenty_monsters_and_forty_cards_fit_a_phone(club, sit):
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J"]
    forty = " ".join(rank + suit for suit in "SHCD" for rank in ranks)
    table = club.open(encounter=brawl(forty, "2D 3D", foes=20), people=["Mara"], paused=True)
    mara = sit(table["Mara"])
    for number in range(1, 21):
        mara.fighter(f"Thug {number}").scroll_into_view_if_needed()
        expect(mara.fighter("Mara")).to_be_in_viewport(ratio=0.99)
    mara.tap("2S", "JS", "2H", "6C", "JD")
    assert mara.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("system", system_ids())
def test_the_middle_keeps_clear_of_a_crowd(club, sit, system):
    hero = fracas.load(f"{system}/party").names[0]
    screen = sit(club.open(example=f"{system}/party", people=[hero], seed=3)[hero])
    for _ in range(6):
        assert screen.page.evaluate(MIDDLE_FITS)
        screen.step()


def test_names_stay_text(club, sit):
    name = "<img src=x> & <b>Bo"
    encounter = brawl("AS", "2D").replace('"Thug"', json.dumps(name))
    table = club.open(encounter=encounter, people=["Mara"], title=name)
    page = sit(table.spectator).page
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator(".far .name")).to_have_text(name)
    assert page.locator("img").count() == 0


def test_afterwards_there_is_a_replay_a_log_and_a_rematch(club, sit):
    table = maras_turn(club, "KC 2S", "3C")
    table["Mara"].play(["strike Thug KC", "decline"])
    table["Thug"].post("yield", fighter="Thug")
    mara = sit(table["Mara"])
    with mara.page.expect_download() as saved:
        mara.press("Log")
    assert "Thug yields." in saved.value.path().read_text(encoding="utf-8")
    assert mara.page.get_by_role("button", name="Record").count() == 0

    mara.press("Replay")
    expect(mara.page.locator(".chances")).to_contain_text("crew")
    expect(mara.story).not_to_contain_text("Thug yields.")
    mara.page.get_by_label("Moment of the fight").press("End")
    expect(mara.story).to_contain_text("Thug yields.")
    expect(mara.page.locator(".chances")).to_contain_text("crew 100%")

    mara.press("Leave the replay")
    watcher = sit(table.spectator)
    mara.press("Rematch")
    expect(watcher.dock).to_contain_text("Waiting for Mara")
    expect(mara.dock).to_contain_text("Throw a card")
    assert table.id not in mara.page.url


def test_the_next_fight_is_offered_during_a_rematch_and_only_to_those_with_a_seat(club, sit):
    first = maras_turn(club, "KC", "3C")
    first["Thug"].post("yield", fighter="Thug")
    mara, thug = sit(first["Mara"]), sit(first["Thug"])
    mara.press("Rematch")
    expect(mara.dock).to_contain_text("Throw a card")
    club.open(encounter=brawl("AS", "2D"), people=["Mara"], title="Later", follows=first.id)
    mara.press("Go to the new fight")
    expect(mara.page.locator("h1")).to_have_text("Later")
    thug.press("Go to the new fight")
    expect(thug.page.get_by_role("alert")).to_contain_text("You have no seat")


def test_the_aftermath_gathers_those_of_a_side_who_are_left_alike(club, sit):
    table = club.open(example="odnd/party", paused=True, seed=1)
    fighters = table.referee.view()["fighters"]
    for name in fighters:
        if name != "Aldith" and not table.referee.view()["result"]:
            table.referee.post("rulings", kind="status", fighter=name, value="dead")
    lines = sit(table.spectator).page.locator(".aftermath li")
    expect(lines.nth(1)).to_have_text("Bram, Sister Oda and Quill are dead.")


def test_long_names_that_begin_alike_can_be_told_apart_in_a_crowd(club, sit):
    foes = "".join(
        f'[[fighter]]\nname = "Hobgoblin {kind}"\nside = "foes"\nhd = 1\ncount = 4\n'
        for kind in ("Archer", "Chief")
    )
    text = f'system = "odnd"\n[[fighter]]\nname = "Wren"\nside = "party"\nhd = 3\n{foes}'
    screen = sit(club.open(encounter=text, people=["Wren"], paused=True, seed=1)["Wren"])
    for kind in ("Archer", "Chief"):
        word = screen.fighter(f"Hobgoblin {kind} 2").get_by_text(kind, exact=True)
        assert word.evaluate("word => word.scrollWidth <= word.clientWidth")
