"""What a phone does to a page: double taps, a failing network and a small screen."""

import pytest
from browser.screen import CORNER
from playwright.sync_api import expect
from server.fights import at_anns_turn

import fracas
from fracas.files.toml_text import dumps

SMALL = {"width": 360, "height": 640}
NO_SOCKET = "window.WebSocket = class { static OPEN = 1; send() {} close() {} }"
IN_VIEW = """(node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""


def double_tap(page, control):
    expect(page.locator("[data-settling]")).to_have_count(0)
    box = control.bounding_box()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.wait_for_timeout(120)


def moves_made(table):
    return [one for one in table.referee.ok("GET", "moments") if one["kind"] == "move"]


def test_a_double_tap_answers_one_question(club, sit):
    table = club.open(example="traveller/duel", people=["Mara", "Brannock"], seed=2)
    while "pass" not in table.referee.question()["moves"]:
        table.step()
    both = table.referee.ok("POST", "seats", {"fighters": ["Mara", "Brannock"], "seat": 1})
    assert both["links"][0]["fighters"] == ["Mara", "Brannock"]
    screen, before = sit(table["Mara"]), len(moves_made(table))
    screen.press("Pass")
    double_tap(screen.page, screen.commit)
    expect(screen.story).to_contain_text("passes")
    screen.page.wait_for_timeout(600)
    assert len(moves_made(table)) == before + 1


def test_a_request_that_hangs_fails_visibly_and_can_be_made_again(club, sit):
    table = at_anns_turn(club)
    screen, before = sit(table["Ann"]), len(moves_made(table))
    screen.page.clock.install()
    screen.page.route("**/moves*", lambda _: None)
    screen.tap("9C")
    with screen.page.expect_request("**/moves*"):
        screen.commit.click()
    screen.page.clock.fast_forward(16_000)
    expect(screen.page.get_by_text("did not answer in time").first).to_be_visible()
    assert len(moves_made(table)) == before
    screen.page.route("**/moves*", lambda route: route.continue_())
    screen.commit.click()
    expect(screen.story).to_contain_text("9♣")


def test_the_table_plays_where_no_socket_opens(club, visit):
    table = at_anns_turn(club)
    page = visit("about:blank")
    page.add_init_script(NO_SOCKET)
    page.goto(f"{club.address}/t/{table.id}#{table['Ann'].token}")
    page.locator('.held[data-card="9C"]').click(position=CORNER)
    table.referee.post("rulings", kind="note", text="The lights go out.")
    expect(page.locator("#lines")).to_contain_text("The lights go out.")


@pytest.mark.parametrize("system", ["odnd", "traveller", "fantasy-core"])
def test_six_against_twenty_fit_a_small_screen(club, sit, system):
    data = fracas.load(f"{system}/party").data()
    hero, foe = data["fighter"][0], data["fighter"][-1]
    names = ["Ansa", "Bram", "Corin", "Dagny", "Edric", "Fenna"]
    fighters = [*(hero | {"name": name} for name in names), foe | {"count": 20}]
    text = dumps(fracas.Encounter(data | {"fighter": fighters}))
    screen = sit(club.open(encounter=text, people=["Ansa"], seed=1)["Ansa"], viewport=SMALL)
    screen.page.locator(".dock.asked").wait_for()
    for part in [*map(screen.fighter, names), screen.page.locator(".prompt").first]:
        assert part.evaluate(IN_VIEW), part
