"""A game in `battleship demo`, in a real browser. Set SCREENSHOTS to a folder to keep pictures."""

import os
import re
import shutil
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from bot.game.rules import RULE_SETS
from tests.support.fleets import TYPED

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
OFFLINE = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
SCREENS = {"desktop": {"width": 1280, "height": 900}, "phone": {"width": 390, "height": 844}}
# Emoji may be drawn as pictures.
_TEXT = "e => e.innerHTML.replace(/<img[^>]*alt=\"([^\"]*)\"[^>]*>/g, '$1').replace(/<[^>]*>/g, '')"
# In one step, since the page draws itself again as the demo's time passes.
_SHOWS_THE_TARGET = """() => {
    if (!window.simcordPreview.ready) return false;
    const timeline = document.querySelector("#channel-timeline");
    timeline.scrollTop = timeline.scrollHeight;
    const embed = [...timeline.querySelectorAll(".embed-card")].at(-1);
    return embed.scrollWidth <= embed.clientWidth + 1
        && embed.getBoundingClientRect().top >= timeline.getBoundingClientRect().top;
}"""
# They are asked for a moment after the typing, and SimCord ignores Send while it waits for them.
_NO_SUGGESTIONS_TO_COME = """() => {
    const {option, state} = window.simcordPreview.commandPicker.autocomplete;
    return state !== "loading" || document.activeElement.dataset.option !== option;
}"""

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="Chromium is not on PATH")
expect.set_options(timeout=20_000)


class Demo:
    def __init__(self, page, screen):
        self.page, self._screen = page, screen
        self.app = page.locator("#preview-app")
        self.log = page.locator("#channel-message-list")
        self.last = self.log.locator(".channel-message").last

    def settle(self):
        self.page.wait_for_function(
            "() => window.simcordPreview?.ready && !window.simcordPreview.pendingAction"
        )

    def view_as(self, name):
        self.settle()
        [viewer] = self.page.locator("#viewer-picker").select_option(label=name)
        self.page.wait_for_function("id => window.simcordPreview.viewerId === id", arg=viewer)
        self.settle()

    def command(self, name, /, **options):
        self.settle()
        self.page.locator("#channel-composer-input").fill(f"/{name}")
        self.app.get_by_role("option", name=re.compile(rf"^.{name}\b")).click()
        for option, value in options.items():
            field = self.page.locator("#channel-composer").get_by_label(re.compile(rf"^{option}\b"))
            if not field.count():
                offered = self.app.get_by_role("option", name=re.compile(rf"^{option}\b"))
                if not offered.count():
                    self.app.locator(".command-ghost").click()
                offered.click()
            field.fill(value)
            if option in ("opponent", "player", "rules", "cards", "level", "language", "format"):
                self.app.get_by_role("option", name=re.compile(f"^{value}")).first.click()
        self.page.wait_for_function(_NO_SUGGESTIONS_TO_COME)
        self.settle()
        self.app.get_by_role("button", name="Send", exact=True).click()
        self.settle()
        # A command that SimCord takes for failed stays in the box.
        expect(self.page.locator(".command-chip")).to_have_count(0)

    def tap(self, label):
        self.settle()
        self.app.get_by_role("button", name=label, exact=True).last.click()
        self.settle()

    def open_game(self, player):
        self.view_as(player)
        self.command("games")
        self.last.get_by_role("combobox").click()
        self.app.get_by_role("option", name=re.compile("quick")).last.click()
        self.settle()

    def tap_square(self, square):
        self.settle()
        if not self.last.get_by_role("button", name=str(square), exact=True).count():
            self.tap(str(square)[0])
        self.tap(str(square))

    def submit(self, **boxes):
        form = self.page.get_by_role("dialog").last
        for label, text in boxes.items():
            form.get_by_role("textbox", name=re.compile(f"^{label}")).fill(text)
        form.get_by_role("button", name="Submit").click()
        self.settle()

    def start(self, rules):
        """Returns the first player, then the second."""
        self.view_as("Alice")
        self.command("challenge", opponent="Bob", rules=rules)
        self.sees("challenges", f"{rules}-challenge")
        return self.accept(rules)

    def accept(self, rules):
        self.view_as("Bob")
        self.tap("Accept")
        for player in ("Bob", "Alice"):
            self.view_as(player)
            self.command("place", fleet=TYPED[RULE_SETS[rules].fleet])
            self.tap("Ready")
        first = re.findall(r"🪙\s*(\w+)", self.log.evaluate(_TEXT))[-1]
        return first, "Bob" if first == "Alice" else "Alice"

    def shows_the_target_whole(self):
        """Scrolled to the bottom, the last embed and every button under it are on screen."""
        self.page.wait_for_function(_SHOWS_THE_TARGET)

    def fits_the_last_message(self):
        self.settle()
        timeline = self.page.locator("#channel-timeline")
        assert self.last.bounding_box()["height"] <= timeline.bounding_box()["height"]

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
    first, second = demo.accept("classic")
    demo.view_as(first)
    demo.sees("coin toss", "start")
    demo.tap("D")
    demo.photograph("row")
    demo.tap("D5")
    demo.sees(f"{first} fires at D5: Miss.")
    for player, square in zip([second, first] * 3, ["F6", "A7", "C2", "A8", "C3"], strict=False):
        demo.view_as(player)
        demo.tap_square(square)
        demo.sees(f"{player} fires at {square}", f"shot-{square}")
    demo.tap("Plan")
    for square in ("C4", "C1", "G7"):
        demo.tap_square(square)
    demo.sees("Planned: C4 C1 G7", "plan")

    demo.view_as("Guest")
    demo.command("watch")
    demo.sees("Games under way", "watch")
    demo.command("board", player=first)
    demo.sees("Go to game 1", "spectator")
    assert "🚢" not in demo.log.inner_html()

    demo.view_as(second)
    demo.command("resign")
    demo.tap("Resign")
    demo.sees(f"{first} wins!", "end")
    demo.tap("Rematch")
    demo.sees(f"{second} challenges @{first}")


@pytest.mark.parametrize("demo", ["phone"], indirect=True)
def test_a_visitor_plays_a_party_of_eight_with_the_grid_in_view(demo):
    demo.settle()
    expect(demo.log.get_by_text("Welcome!")).to_be_in_viewport()
    expect(demo.app.get_by_role("button", name="Start", exact=True)).to_be_in_viewport()
    demo.photograph("welcome")
    for _ in range(4):
        demo.tap("Add computer")
    demo.tap("Start")
    for number in count(1):
        if not demo.last.get_by_role("button", name="Leave").count():
            break
        demo.shows_the_target_whole()
        if number in (1, 7):
            demo.photograph(f"party-{number}")
        squares = demo.last.get_by_role("button", name=re.compile(r"^[A-J]\d+$"), disabled=False)
        if not squares.count():
            demo.tap(demo.last.get_by_role("button", disabled=False).first.inner_text())
        demo.tap(squares.first.inner_text())
    demo.sees("Play again", "party-end")


@pytest.mark.parametrize("demo", ["phone"], indirect=True)
def test_a_visitor_plays_the_computer_by_taps_and_looks_around(demo):
    demo.command("challenge", rules="quick", level="normal")
    demo.tap("Place fleet")
    demo.photograph("panel")
    demo.tap("Edit")
    demo.tap_square("B2")
    demo.tap("Turn")
    demo.sees("is at B2", "editor")
    demo.tap("Done")
    demo.tap("Ready")
    demo.sees("coin toss")
    demo.tap_square("D4")
    demo.sees("Guest fires at D4", "solo")
    demo.command("fire", square="Z1")
    demo.sees("Rows are A to G", "refusal")

    demo.command("help")
    for page in ("While you play", "Afterwards", "More", "How to play"):
        demo.tap(page)
        demo.fits_the_last_message()
        demo.photograph(f"help-{page.split()[0].lower()}")
    demo.command("deck add", name="Dares")
    demo.submit(Small="Sing a shanty", Big="Swab the deck")
    demo.sees("Added", "deck")


@pytest.mark.parametrize("demo", ["phone"], indirect=True)
def test_on_a_phone_the_answer_the_target_and_its_buttons_fit(demo):
    """These have the tallest boards. Set ALL_RULE_SETS to try the others too."""
    demo.view_as("Alice")
    demo.tap("Withdraw")
    for name in RULE_SETS if os.environ.get("ALL_RULE_SETS") else ("name-hits", "salvo-count"):
        rules, (first, second) = RULE_SETS[name], demo.start(name)
        # Hits that leave a ship wounded, which adds a row of buttons.
        for player, row in [(first, "A"), (second, "A"), (first, "C"), (second, "C")] * 2:
            if player == first or not rules.fire_again:
                demo.view_as(player)
                volley = [f"{row}1", "I1", "I2", "I3", "I4"] if rules.salvo else [f"{row}1"]
                demo.command("fire", square=" ".join(volley))
            if not rules.salvo and (rules.fire_again or player == second):
                break
        demo.view_as(first)
        expect(demo.last).to_contain_text(f"{first} to fire.")
        demo.shows_the_target_whole()
        demo.photograph(f"{name}-board")
        if rules.salvo:
            demo.tap_square("F5")
            demo.shows_the_target_whole()
            demo.photograph(f"{name}-volley")
        demo.command("resign")
        demo.tap("Resign")


@pytest.mark.parametrize("demo", ["desktop"], indirect=True)
def test_time_passes_so_a_knockout_gets_its_champion(demo):
    demo.command("tournament create", format="knockout")
    for player in ("Guest", "Alice", "Bob"):
        demo.view_as(player)
        demo.tap("Join")
    demo.tap("Start")
    for stage, (winner, loser) in {
        "Semi-final: Alice vs Bob": ("Alice", "Bob"),
        "Final: Guest vs Alice": ("Guest", "Alice"),
    }.items():
        demo.sees(f"{stage} · watch")
        for player in (winner, loser):
            demo.open_game(player)
            demo.tap("Place fleet")
            demo.tap("Ready")
        # A title needs a game in which both fired.
        to_fire, shots = [winner, loser], {winner: 0, loser: 0}
        while stage.startswith("Final") and not all(shots.values()):
            demo.open_game(player := to_fire[0])
            while demo.last.get_by_role("button", name="A", exact=True).count():
                demo.tap_square(RULE_SETS["quick"].squares[shots[player]])
                shots[player] += 1
            to_fire.reverse()
        demo.open_game(loser)
        demo.tap("Resign")
        demo.tap("Resign")
    demo.sees("Guest wins the tournament", "champion")
