"""The builder keeps what was typed: through steppers, Undo, a second tab and a download."""

import re

from browser.builder import Builder, field
from playwright.sync_api import expect
from server.club import KEY

import fracas


def test_an_empty_stat_shows_the_value_in_force_and_steps_from_it(build):
    builder = build("example=traveller/duel")
    mara = builder.sheet("Mara")
    expect(field(mara, "END").first).to_have_attribute("placeholder", "8")
    field(mara, "More: END").first.click()
    expect(field(mara, "END").first).to_have_value("9")
    assert fracas.loads(builder.saved("Download")).start(1).view()["fighters"]["Mara"]["end"] == 9


def test_a_new_row_starts_as_the_game_has_it_and_an_emptied_box_shows_what_runs(build):
    builder = build("example=traveller/duel")
    rules = builder.page.locator("#rules")
    rules.locator("summary", has_text="Weapons").click()
    field(rules, "A new row of Weapons").fill("pistol")
    builder.page.keyboard.press("Enter")
    reach = field(rules, "Bands")
    expect(reach).to_have_value("3")
    assert builder.encounter()["rules"]["weapons"]["pistol"]["mode"] == "fire"
    reach.fill("")
    in_force = builder.encounter()["rules"]["weapons"]["pistol"]["bands"]
    expect(reach).to_have_attribute("placeholder", str(in_force))


def test_undo_takes_back_one_edit_and_redo_makes_it_again(build):
    builder = build("example=traveller/duel")
    mara = builder.sheet("Mara")
    field(mara, "Name").press_sequentially(" Voss")
    field(mara, "More: END").first.click()
    field(mara, "More: END").first.click()
    for way, end in (("Undo", "9"), ("Undo", ""), ("Redo", "9")):
        builder.press(f"{way} the last edit")
        expect(field(mara, "END").first).to_have_value(end)
        expect(field(mara, "Name")).to_have_value(re.compile("Voss"))


def test_an_older_tab_takes_up_newer_work(build):
    older = build("example=odnd/duel").page
    newer = older.context.new_page()
    newer.goto(older.url)
    field(newer, "Title").fill("The newer title")
    older.reload()
    expect(field(older, "Title")).to_have_value("The newer title")
    field(older, "Description").fill("Added in the older tab.")
    expect(field(newer, "Description")).to_have_value("Added in the older tab.")
    newer.reload()
    expect(field(newer, "Title")).to_have_value("The newer title")


def test_a_download_reopens_with_its_table(build, tmp_path):
    builder = build("example=odnd/duel")
    page = builder.page
    field(page.locator(".fighter").last, "Me").check()
    page.get_by_label("Real cards and dice").check()
    field(page, "Seed").fill("77")
    (tmp_path / "night.toml").write_text(builder.saved("Download"), encoding="utf-8")

    fresh = build("example=traveller/duel")
    fresh.press("Open or paste")
    fresh.dialog.locator("input[type=file]").set_input_files(tmp_path / "night.toml")
    fresh.press("Open this encounter")
    expect(field(fresh.page, "Seed")).to_have_value("77")
    expect(fresh.page.get_by_label("Real cards and dice")).to_be_checked()
    expect(field(fresh.page.locator(".fighter").last, "Me")).to_be_checked()
    expect(fresh.page.get_by_text("A wipe, with all of")).to_be_visible()


def test_the_next_fight_keeps_the_seats_and_leaves_a_prepared_draft_alone(club, build):
    page = build("example=odnd/duel").page
    field(page, "Title").fill("For next week")
    table = club.open(example="odnd/party", people=[["Aldith", "Bram"]], paused=True, seed=1)
    table.referee.set(runners={"Quill": "referee"})
    table.referee.post("rulings", kind="end", winner="party")
    page.goto(f"{club.address}/t/{table.id}#{table.referee.token}")
    builder = Builder(page)
    builder.press("Next fight")
    builder.dialog.get_by_label("Their foes").select_option("odnd/party")
    builder.press("On to the builder")
    page.get_by_role("button", name="Open the table").locator("visible=true").first.click()
    following = builder.referees_view(club)["table"]
    assert [seat["fighters"] for seat in following["seats"]] == [["Aldith", "Bram"]]
    expect(page.locator(".board")).to_be_visible()
    assert builder.referees_view(club)["table"]["runners"]["Quill"] == "referee"

    page.goto(f"{club.address}/build?system=odnd#{KEY}")
    expect(field(page, "Title")).to_have_value("For next week")
    page.get_by_role("button", name="Open the table").locator("visible=true").first.click()
    later = builder.referees_view(club)["table"]["id"]
    tokens = {one["id"]: one["seats"] for one in club.call("GET", "/api/tables").json()}
    assert table["Aldith"].token not in tokens[later].values()
    assert table["Aldith"].view()["table"]["rematch"] == following["id"]


def test_sheets_download_with_the_mark_that_a_spreadsheet_expects(build):
    assert build("example=odnd/party").saved("Sheets as CSV").startswith("\ufeffname")
