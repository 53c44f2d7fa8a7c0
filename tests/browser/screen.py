"""The table's page, worked as a person would work it."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DESKTOP = {"width": 1280, "height": 800}
# In a fan, only a card's corner is sure to show.
CORNER = {"x": 14, "y": 28}
SETTLED = ".dock.asked:not([aria-busy=true]), .dock.over"
NEXT_TAP = """() => [
    ".dock.over", ".commit.primary", ".fighter.playable", ".held.playable",
    ".decline", ".numbers button", ".slider input", ".verbs:not(.tabs) button",
].find((selector) => document.querySelector(selector))"""


def serious_findings(page):
    """What axe-core finds wrong that is serious or worse."""
    violations = Axe().run(page).response["violations"]
    return [
        (found["id"], [(node["target"], node["failureSummary"]) for node in found["nodes"][:3]])
        for found in violations
        if found["impact"] in ("serious", "critical")
    ]


class Screen:
    def __init__(self, page):
        self.page = page
        self.dock, self.story = page.locator(".dock"), page.locator("#lines")
        self.dialog = page.locator("dialog[open]").last
        self.commit = page.locator(".commit")

    def fighter(self, name):
        return self.page.locator(f'[data-fighter="{name}"]')

    def card(self, card):
        return self.page.locator(f'.held[data-card="{card}"]').first

    def tap(self, *cards):
        for card in cards:
            self.card(card).click(position=CORNER)
            expect(self.card(card)).to_have_attribute("aria-pressed", "true")

    def press(self, name):
        """A button in the top dialog, or on the page if none is open."""
        within = self.dialog if self.dialog.count() else self.page
        within.get_by_role("button", name=name, exact=True).first.click()

    def desk(self, tab):
        self.press("Referee")
        self.press(tab)

    def step(self, timeout=None):
        """Make one tap toward the first move on offer. False once the fight is over."""
        self.page.wait_for_selector(SETTLED, timeout=timeout)
        selector = self.page.evaluate(NEXT_TAP)
        if selector == ".dock.over":
            return False
        if selector == ".held.playable":
            self.page.locator(selector).last.click(position=CORNER, timeout=timeout)
        elif selector:
            self.page.locator(selector).first.click(timeout=timeout)
        return True

    def play_to_the_end(self):
        for _ in range(400):
            if not self.step():
                return
        raise AssertionError("The fight never ended.")
