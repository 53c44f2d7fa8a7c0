"""The builder's page, worked as a person would work it."""

import re

from browser.screen import Screen

import fracas


class Builder(Screen):
    def sheet(self, name):
        """Unfolds a fighter's sheet."""
        card = self.page.locator(".fighter").filter(has=self.page.locator("h3", has_text=name))
        card.locator("h3 button").click()
        return self.page.locator(f"#{card.get_attribute('id')}")

    def saved(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path().read_text(encoding="utf-8")

    def encounter(self):
        return fracas.loads(self.saved("Download")).data()

    def recruit(self, side, way):
        self.page.get_by_role("group", name=side).get_by_role("button", name=way).click()

    def referees_view(self, club):
        self.page.wait_for_url(re.compile("/t/"))
        table, token = self.page.url.split("/t/")[1].split("#")
        return club.call("GET", f"/api/tables/{table}", token).json()


def field(within, label):
    return within.get_by_label(label, exact=True)
