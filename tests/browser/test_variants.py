"""A variant is saved, passed around, and shown at the table and in the lab."""

from browser.builder import field
from browser.test_lab import STUDY_MS, choose
from playwright.sync_api import expect


def open_variant(screen, path):
    with screen.page.expect_file_chooser() as chooser:
        screen.page.get_by_role("combobox", name="Variant").select_option(label="Open a file…")
    chooser.value.set_files(path)


def test_a_saved_variant_opens_in_another_draft_and_shows_at_its_table(build, tmp_path):
    author = build("example=traveller/duel")
    field(author.page.locator("#rules"), "Jokers").check()
    author.press("Save")
    field(author.page, "The variant's name").fill("Our <b>table</b>")
    with author.page.expect_download() as download:
        author.page.keyboard.press("Enter")
    download.value.save_as(saved := tmp_path / "ours.toml")

    friend = build("example=traveller/barroom")
    open_variant(friend, saved)
    expect(field(friend.page.locator("#rules"), "Jokers")).to_be_checked()

    friend.press("Open the table")
    friend.page.locator(".board").wait_for()
    expect(friend.page.locator("body")).to_contain_text("Our <b>table</b>")


def test_the_lab_compares_a_bundled_variant_and_refuses_another_games(build, tmp_path):
    screen = build("example=broken-hearts/duel")
    screen.page.get_by_role("link", name="Study it in the lab").click()
    choose(screen, "Fights", "300")
    (other := tmp_path / "other.toml").write_text('system = "odnd"\ntitle = "Theirs"\n[rules]\n')
    open_variant(screen, other)
    expect(screen.page.locator("body")).to_contain_text("That is a variant of odnd.")
    screen.page.get_by_role("combobox", name="Variant").select_option(index=1)
    screen.press("Run the comparison")
    expect(screen.page.locator(".lead")).to_contain_text("shields", timeout=STUDY_MS)
