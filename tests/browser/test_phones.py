"""What a phone does to a page: double taps, a failing network and a small screen."""

import pytest
from browser.screen import CORNER, DESKTOP
from playwright.sync_api import expect
from server.fights import at_anns_turn

import fracas
from fracas.engine.model.registry import system_ids
from fracas.files.toml_text import dumps

SMALL = {"width": 360, "height": 640}
NO_SOCKET = "window.WebSocket = class { static OPEN = 1; send() {} close() {} }"
IN_VIEW = """(node) => {
    const { left, top, width, height } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""
CUT = """(selector) => [...document.querySelectorAll(selector)].filter((node) => {
    const text = document.createRange();
    text.selectNodeContents(node);
    return node.scrollWidth > node.clientWidth + 1 || text.getClientRects().length > 2;
}).map((node) => node.textContent)"""


def double_tap(page, control):
    expect(page.locator("[data-settling]")).to_have_count(0)
    control.scroll_into_view_if_needed()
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


def test_a_double_tap_on_the_desk_rules_once(club, sit):
    referee = sit(at_anns_turn(club).referee)
    referee.desk("Overrule")
    referee.dialog.locator("summary", has_text="Reinforcements").click()
    for label, told in (("Bring in", "Reinforcements:"), ("Add", "The lights go out.")):
        referee.dialog.get_by_label("A line for the story").fill("The lights go out.")
        double_tap(referee.page, referee.dialog.get_by_role("button", name=label, exact=True))
        referee.page.wait_for_timeout(600)
        expect(referee.story.get_by_text(told)).to_have_count(1)


def test_a_double_tap_on_the_last_move_stops_at_the_result(club, sit):
    table = at_anns_turn(club)
    table.referee.set(runners={"Bob": "bot"}, pace=0)
    for _ in range(5):
        table.referee.post("rulings", kind="take", fighter="Bob")
    screen = sit(table["Ann"])
    screen.tap("9C")
    double_tap(screen.page, screen.commit)
    screen.play_to_the_end()
    expect(screen.page.locator(".outcome")).to_have_text("You win")
    assert table.referee.view()["table"]["rematch"] is None
    expect(sit(table.spectator).page.locator(".outcome")).to_contain_text("Ann")


def test_the_shared_screen_catches_a_rematch_made_while_it_was_cut_off(club, visit):
    table, sockets = at_anns_turn(club), []
    table.referee.post("rulings", kind="end", winner="crew")
    page = visit("about:blank")
    page.route_web_socket("**/live", lambda socket: sockets.append(socket))
    page.goto(f"{club.address}/t/{table.id}#{table.spectator.token}")
    expect(page.locator(".outcome")).to_be_visible()
    page.context.set_offline(True)
    table.referee.post("rematch")
    page.context.set_offline(False)
    page.wait_for_url(f"**/t/{table.referee.view()['table']['rematch']}*")
    assert sockets


def test_a_refused_status_or_pause_goes_back_to_what_is_so(club, sit):
    referee = sit(at_anns_turn(club).referee)
    refusal = {"error": "not_saved", "detail": "The disk is full."}
    referee.page.route(
        "**/api/tables/**",
        lambda route: (
            route.fallback()
            if route.request.method == "GET"
            else route.fulfill(status=507, json=refusal)
        ),
    )
    referee.desk("Overrule")
    referee.dialog.locator("summary", has_text="Change a fighter").click()
    referee.dialog.get_by_label("Status").select_option("fled")
    expect(referee.dialog.get_by_role("alert")).to_contain_text("The disk is full.")
    expect(referee.dialog.get_by_label("Status")).to_have_value("standing")
    referee.press("Seats")
    referee.dialog.get_by_label("Pause the bots").click()
    expect(referee.dialog.get_by_role("alert")).to_contain_text("The disk is full.")
    expect(referee.dialog.get_by_label("Pause the bots")).not_to_be_checked()


def test_the_first_page_leads_back_to_ones_seat(club, sit):
    screen = sit(at_anns_turn(club)["Ann"])
    screen.page.goto(club.address)
    screen.page.get_by_role("link", name="Go back to A brawl").click()
    expect(screen.card("9C")).to_be_visible()


def test_a_fighter_is_shown_what_befell_it_since_it_last_acted(club, sit):
    table = club.open(example="fantasy-core/party", people=["Osric"], pace=0, seed=4)
    screen = sit(table["Osric"], viewport=SMALL)
    lately = screen.page.locator(".lately")
    while not lately.count():
        assert screen.step(), "Nothing ever befell him."
    expect(lately).to_contain_text("Since you acted")
    lately.click()
    expect(screen.dialog.locator("li").first).to_contain_text("Osric")


@pytest.mark.parametrize("system", system_ids())
def test_no_word_is_cut_or_broken_on_a_small_screen(club, sit, system):
    table = club.open(example=f"{system}/party", people=[], paused=True, seed=1)
    referee = sit(table.referee, viewport=SMALL)
    assert referee.page.evaluate(CUT, ".meter .label") == []
    referee.desk("Overrule")
    referee.dialog.locator("summary", has_text="Damage or heal").click()
    assert referee.page.evaluate(CUT, ".desk-tabs button, .amount button") == []
    damage, heal = (one.bounding_box() for one in referee.dialog.locator(".ways button").all()[:2])
    assert damage["y"] == heal["y"]


@pytest.mark.parametrize("viewport", [SMALL, DESKTOP], ids=str)
def test_focus_on_a_card_does_not_scroll_the_question_away(club, sit, viewport):
    table = club.open(example="traveller/duel", people=["Mara"], seed=2)
    page = sit(table["Mara"], viewport=viewport).page
    page.locator(".held.playable").last.wait_for()
    before = page.locator(".prompt").bounding_box()
    page.locator(".held.playable").last.evaluate("(card) => card.scrollIntoView()")
    assert page.locator(".prompt").bounding_box() == before


def test_a_real_card_can_be_hit_and_entered_on_a_small_screen(club, sit):
    table = club.open(example="devils-staircase/party", manual=True)
    page = sit(table.referee, viewport=SMALL).page
    card = page.locator(".card-grid button").first
    card.click()
    assert card.bounding_box()["width"] >= 44
    assert page.get_by_role("button", name="Enter 1 of 7").evaluate(IN_VIEW)
