import os
from contextlib import suppress

import pytest
from browser.builder import Builder
from browser.chromium import find_chromium, launch
from browser.screen import Screen
from playwright.sync_api import Error, expect, sync_playwright
from server.club import KEY, Club

# Nothing waits this long unless it has failed, or the machine is very busy.
PATIENCE_MS = int(os.environ.get("FRACAS_PATIENCE_MS", "45000"))
NO_CHROMIUM = "Chromium is not on PATH. Install it, or name it in FRACAS_CHROMIUM."
PHONE = {"width": 390, "height": 780}


def pytest_terminal_summary(terminalreporter):
    skipped = [one for one in terminalreporter.stats.get("skipped", []) if "browser/" in one.nodeid]
    if skipped:
        title = f"{len(skipped)} BROWSER TESTS DID NOT RUN, so the pages are untested"
        terminalreporter.section(title, sep="!", red=True, bold=True)
        terminalreporter.line(NO_CHROMIUM)


@pytest.fixture(scope="module")
def chromium():
    if find_chromium() is None:
        if os.environ.get("CI"):
            pytest.fail(NO_CHROMIUM)
        pytest.skip(NO_CHROMIUM)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="module")
def club(chromium, tmp_path_factory):
    club = Club(tmp_path_factory.mktemp("club"))
    yield club
    assert "Traceback" not in club.stop()


@pytest.fixture
def visit(chromium):
    """Opens an address in a browser of its own. A script error or a breach of the CSP fails."""
    contexts, faults = [], []

    def visit(url, **options):
        context = chromium.new_context(**{"viewport": PHONE, "reduced_motion": "reduce", **options})
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda m: "Content Security Policy" in m.text and faults.append(m.text))
        page.goto(url)
        return page

    yield visit
    seen = list(faults)
    for context in contexts:
        # Closing can hang for good while a page is on its way to another, so each is parked first.
        for page in context.pages:
            with suppress(Error):
                page.goto("about:blank", timeout=5_000)
        context.close()
    assert not seen


@pytest.fixture
def sit(visit):
    """Opens a guest's link."""

    def sit(guest, **options):
        page = visit(f"{guest.table.club.address}/t/{guest.table.id}#{guest.token}", **options)
        page.locator(".board").wait_for()
        return Screen(page)

    return sit


@pytest.fixture
def build(club, visit):
    def build(query, **options):
        page = visit(f"{club.address}/build?{query}#{KEY}", **options)
        page.locator(".side").first.wait_for()
        return Builder(page)

    return build
