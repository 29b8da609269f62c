"""A game in `battleship demo`, in a real browser. Set SCREENSHOTS to a folder to keep pictures."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.fleets import TYPED

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
OFFLINE = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
SCREENS = {"desktop": {"width": 1280, "height": 900}, "phone": {"width": 390, "height": 844}}

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
expect.set_options(timeout=20_000)


class Demo:
    def __init__(self, page, screen):
        self.page, self._screen = page, screen
        self.app = page.locator("#preview-app")
        self.log = page.locator("#channel-message-list")

    def settle(self):
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    def view_as(self, name):
        self.settle()
        self.page.locator("#viewer-picker").select_option(label=name)
        self.settle()

    def command(self, name, option=None, value=None):
        self.settle()
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.app.get_by_role("option", name=re.compile(rf"^.{name}\b")).click()
        if option:
            field = self.page.locator("#channel-composer").get_by_label(re.compile(rf"^{option}\b"))
            if not field.count():
                self.app.get_by_role("option", name=re.compile(rf"^{option}\b")).click()
            field.fill(value)
            if option in ("opponent", "player", "rules", "cards", "level"):
                self.app.get_by_role("option", name=re.compile(f"^{value}")).first.click()
        self.settle()
        self.app.get_by_role("button", name="Send", exact=True).click()
        self.settle()

    def tap(self, label):
        self.settle()
        self.app.get_by_role("button", name=label, exact=True).last.click()
        self.settle()

    def choose(self, menu, option):
        self.app.get_by_role("dialog").get_by_role("combobox", name=menu).click()
        self.app.get_by_role("option", name=option, exact=True).click()

    def sees(self, text, picture=None):
        expect(self.log).to_contain_text(text)
        if picture:
            self.photograph(picture)

    def photograph(self, picture):
        if folder := os.environ.get("SCREENSHOTS"):
            self.settle()
            self.page.locator("#channel-timeline").evaluate("e => e.scrollTop = e.scrollHeight")
            path = Path(folder) / f"{self._screen}-{picture}.png"
            self.app.screenshot(path=path)


@pytest.fixture(params=SCREENS)
def demo(request):
    command = [Path(sys.executable).with_name("battleship"), "demo", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with sync_playwright() as playwright:
                browser = playwright.chromium.launch(executable_path=CHROMIUM, args=OFFLINE)
                page = browser.new_page(viewport=SCREENS[request.param])
                page.set_default_timeout(15_000)
                page.goto(address)
                yield Demo(page, request.param)
        finally:
            server.terminate()
    assert server.returncode == 0


def test_a_game_from_challenge_to_rematch(demo):
    demo.command("help")
    demo.sees("Sink every ship", "0-help")
    demo.command("challenge", "opponent", "Bob")
    demo.sees("challenges", "1-challenge")
    demo.view_as("Bob")
    demo.tap("Accept")
    demo.tap("Place fleet")
    demo.sees("Your fleet against Alice", "2-placing")
    for player in ("Bob", "Alice"):
        demo.view_as(player)
        demo.command("place", "fleet", TYPED["classic"])
        demo.sees("Carrier A1-A5")
        demo.tap("Ready")
    demo.sees("coin toss", "3-start")
    first = re.search(r"(\w+) wins the coin toss", demo.log.inner_text())[1]
    second = "Bob" if first == "Alice" else "Alice"

    demo.view_as(first)
    demo.tap("Aim")
    demo.choose("Row", "Row D")
    demo.choose("Column", "Column 5")
    demo.photograph("4-aim")
    demo.tap("Submit")
    demo.sees(f"{first} fires at D5: Miss.")
    for player, square in zip([second, first] * 3, ["F6", "A7", "C2", "A8"], strict=False):
        demo.view_as(player)
        demo.command("fire", "square", square)
        demo.sees(f"{player} fires at {square}")
    demo.sees("Hit and sunk, Destroyer!", "5-sunk")

    demo.view_as("Spectator")
    demo.command("board", "player", first)
    demo.sees(f"{second}'s turn ends", "6-spectator")
    assert "🚢" not in demo.log.inner_html()
    grid_rows = demo.log.get_by_text("🇦").last
    assert grid_rows.evaluate("e => e.scrollWidth <= e.clientWidth + 1")

    demo.view_as(second)
    demo.command("resign")
    demo.tap("Resign")
    demo.sees(f"{first} wins!", "7-end")
    demo.tap("Rematch")
    demo.sees(f"{second} challenges @{first}")
