"""Phones in Debian's Chromium, driven by Playwright, for a program that listens on the loopback address."""

import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.end_to_end.screen import PATIENCE

_QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
]
expect.set_options(timeout=PATIENCE * 1000)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=_QUIET)
        yield browser
        browser.close()


def link_of(program):
    link = program.wait_for(lambda: re.search(r"(?m)^(http://\S+)\r?\n", program.output), "the link")[1]
    assert link.startswith("http://127.0.0.1:")
    return link


class BrowserPhone:
    def __init__(self, browser, link, **options):
        options = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "locale": "en-GB", **options}
        self.page = browser.new_context(is_mobile=True, **options).new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.faults = []
        self.page.on("pageerror", self.faults.append)
        self.page.on(
            "console", lambda said: "Content Security" in said.text and self.faults.append(said.text)
        )
        self.page.goto(link)

    def button(self, name):
        return self.page.get_by_role("button", name=name).first

    def tap(self, name):
        self.button(name).tap()

    def sees(self, text):
        expect(self.page.locator("main:visible h1")).to_contain_text(text)

    def picture(self, name):
        """Checks that nothing sticks out sideways, and saves a picture if YATZY_PICTURES names a folder."""
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]
        if folder := os.environ.get("YATZY_PICTURES"):
            self.page.wait_for_timeout(500)
            self.page.screenshot(path=Path(folder, f"phone-{name}.png"))
