"""The encounter builder."""

import json
import re

import pytest
from browser.builder import field
from browser.screen import DESKTOP, serious_findings
from playwright.sync_api import expect

import fracas
from fracas.engine.model.registry import system_ids


@pytest.mark.parametrize("system", system_ids())
def test_every_system_has_a_whole_form_that_fits_a_phone(build, system):
    builder = build(f"system={system}")
    encounter = fracas.load(f"{system}/duel")
    card = builder.sheet(encounter.names[0])
    for key, own in encounter.system.sheet.model_fields.items():
        expect(card.locator(f'[id$="-{own.alias or key}"], [id$="-{key}-fold"]')).not_to_have_count(
            0
        )
    for switch in encounter.system.switches.described():
        expect(builder.page.locator("#rules")).to_contain_text(switch["text"].replace("`", ""))
    builder.page.evaluate("document.querySelectorAll('details').forEach((d) => (d.open = true))")
    assert builder.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert builder.encounter() == encounter.data()


def test_one_less_than_one_removes_a_foe_and_undo_brings_it_back(build):
    builder = build("example=odnd/duel")
    builder.press("Less: Ogre")
    expect(builder.page.locator(".fighter h3")).to_have_count(1)
    builder.press("Undo removing Ogre")
    assert builder.encounter() == fracas.load("odnd/duel").data()


def test_nested_tables_and_lists_reach_the_file_and_survive_a_reload(build):
    builder = build("example=traveller/duel")
    mara, rules = builder.sheet("Mara"), builder.page.locator("#rules")
    field(mara, "A new row of Skills").fill("gun")
    field(mara, "Add to Skills").click()
    field(mara, "gun").press("ArrowUp")
    rules.locator("summary", has_text="Weapons").click()
    field(rules, "A new row of Weapons").fill("whip")
    builder.page.keyboard.press("Enter")
    field(rules, "Mode").select_option(label="melee")
    field(mara, "Carries").fill("whip, knife")
    builder.page.keyboard.press("Enter")
    field(rules, "Jokers").check()
    field(mara, "Name").fill("<i>Mara</i>")
    builder.page.reload()
    expect(builder.page.locator(".fighter h3").first).to_contain_text("<i>Mara</i>")
    data = builder.encounter()
    assert data["fighter"][0]["skills"]["gun"] == 2
    assert data["fighter"][0]["carries"] == ["whip", "knife"]
    assert (data["rules"]["jokers"], data["rules"]["weapons"]["whip"]["mode"]) == (True, "melee")


def test_a_fault_shows_at_its_field_and_opening_the_table_leads_there(build):
    builder = build("example=odnd/duel", color_scheme="dark")
    ogre = builder.sheet("Ogre")
    field(ogre, "Damage").fill("lots")
    expect(field(ogre, "Damage")).to_have_accessible_description(re.compile("lots"))
    assert serious_findings(builder.page) == []
    ogre.locator("h3 button").click()
    builder.press("Open the table")
    expect(field(ogre, "Damage")).to_be_focused()


def test_the_odds_and_the_risks_follow_the_edits(build):
    builder = build("example=odnd/duel", viewport=DESKTOP)
    hero = builder.page.locator(".endings li").first
    expect(hero).to_contain_text(re.compile(r"[3-7]\d%"))
    assert serious_findings(builder.page) == []
    aldith = builder.sheet("Aldith")
    field(aldith, "HP").fill("900")
    expect(hero).to_contain_text("100%")
    expect(aldith.locator(".risk")).to_have_text("Goes down 0%")


def test_the_table_opens_as_chosen_once_the_warnings_are_heard(club, build):
    builder = build("example=odnd/party", viewport=DESKTOP)
    builder.page.get_by_role("radiogroup", name="Who plays Bram").get_by_label("Me").check()
    builder.page.get_by_role("radiogroup", name="Who plays Quill").get_by_label("Bot").check()
    builder.page.get_by_label("Real cards and dice").check()
    field(builder.sheet("Aldith"), "Class").fill("clerik")
    expect(builder.page.locator(".warning")).to_contain_text("Aldith")
    builder.press("Open the table")
    expect(builder.dialog).to_contain_text("Aldith")
    builder.press("Open it anyway")
    table = builder.referees_view(club)["table"]
    assert (table["manual"], table["paused"]) == (True, False)
    runners = [table["runners"][name] for name in ("Aldith", "Bram", "Quill")]
    assert runners == ["player", "referee", "bot"]


def test_a_pasted_roster_shows_what_was_skipped_and_takes_an_answer(build):
    builder = build("example=odnd/duel")
    builder.recruit("ogre", "Paste a roster")
    builder.dialog.get_by_label("Paste here").fill("Ghoul: HD 2, AC 12\nnot a monster at all")
    expect(builder.dialog.get_by_role("list", name="Skipped")).to_contain_text("line 2")
    expect(builder.dialog.locator(".reading .doubt")).to_contain_text("no damage figure")
    builder.dialog.locator("summary", has_text="Assumed").click()
    expect(builder.dialog.get_by_role("list", name="Assumed")).to_contain_text("--ac")
    assert serious_findings(builder.page) == []
    builder.dialog.get_by_label("--ac").select_option("basic-fantasy")
    builder.press("Add 1 fighter")
    expect(builder.dialog).to_have_count(0)
    assert re.search(r"Ghoul,ogre,.*\b8\b", builder.saved("Sheets as CSV"))


def test_a_roster_dropped_on_a_side_joins_it_and_its_numbers_are_set_on_its_card(build, tmp_path):
    builder = build("example=odnd/duel", viewport=DESKTOP)
    file = tmp_path / "foes.csv"
    file.write_text("Name,Count,HD,AC\nGhoul,3,2,6\n", encoding="utf-8")
    box = builder.page.get_by_role("group", name="ogre", exact=True).bounding_box()
    browser = builder.page.context.new_cdp_session(builder.page)
    held = {"items": [], "files": [str(file)], "dragOperationsMask": 1}
    for stage in ("dragEnter", "dragOver", "drop"):
        at = {"x": box["x"] + 9, "y": box["y"] + 60}
        browser.send("Input.dispatchDragEvent", {"type": stage, "data": held, **at})
    expect(builder.dialog).to_contain_text("Found 1")
    builder.press("Add 3 fighters")
    expect(builder.dialog).to_have_count(0)
    builder.press("More: Ghoul")
    ghouls = builder.encounter()["fighter"][-1]
    assert (ghouls["name"], ghouls["side"], ghouls["count"]) == ("Ghoul", "ogre", 4)


def test_a_party_is_made_and_foes_are_picked_and_undo_steps_back(build):
    builder = build("example=odnd/duel")
    builder.press("New")
    builder.press("Start from An empty table")
    builder.recruit("party", "Make a character")
    builder.press("cleric")
    expect(builder.dialog.get_by_role("log")).to_contain_text("cleric")
    builder.press("All the rest at random")
    field(builder.dialog, "Name").fill("Oda")
    builder.press("Add to party")
    builder.recruit("foes", "Bestiary")
    field(builder.dialog, "How many: Kobold").fill("3")
    builder.press("Done")
    oda, kobolds = builder.encounter()["fighter"]
    assert (oda["name"], oda["class"], kobolds["count"]) == ("Oda", "cleric", 3)
    for _ in range(3):
        builder.page.get_by_role("button", name="Undo").click()
    assert builder.encounter() == fracas.load("odnd/duel").data()


def test_an_uploaded_record_goes_on_at_a_table(club, build):
    fight = fracas.load("traveller/duel").start(4)
    builder = build("open")
    file = {
        "name": "a.json",
        "mimeType": "text/plain",
        "buffer": json.dumps(fight.record()).encode(),
    }
    builder.dialog.get_by_label("upload a file").set_input_files(file)
    for name in fight.encounter.names:
        field(builder.dialog, name).check()
    builder.press("Go on with it at a table")
    assert builder.referees_view(club)["fighters"] == fight.view(fracas.REFEREE)["fighters"]


def test_the_builder_takes_a_tables_encounter_or_one_prepared_for_it(club, build):
    table = club.open(example="odnd/duel", people=["Ogre"], seed=1)
    builder = build(f"table={table.id}")
    seated = builder.page.locator(".fighter").filter(
        has=builder.page.locator(":checked + :text('Player')")
    )
    expect(seated).to_contain_text("Ogre")
    text = builder.saved("Download").replace("Aldith", "Survivor")
    prepared = {"encounter": text, "people": ["Survivor"], "notes": ["She rested an hour."]}
    builder.page.evaluate(
        "(text) => (sessionStorage['fracas.prepared'] = text)", json.dumps(prepared)
    )
    builder.page.goto(f"{club.address}/build")
    expect(seated).to_contain_text("Survivor")
    expect(builder.page.locator(".notes")).to_contain_text("She rested an hour.")
