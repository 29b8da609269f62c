"""The manual names what the product has."""

import re
from pathlib import Path

from bot.config import Settings
from bot.game.rules import RULE_SETS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]


async def test_every_command_and_option_is_in_the_manual(world):
    manual = "".join(
        (ROOT / "docs" / f"{page}.md").read_text()
        for page in ("playing", "rules", "cards", "party", "daily", "tournaments", "moderation")
    )
    for command in world.env.bot.tree.walk_commands():
        assert re.search(rf"`/?(\w+ )?{command.name}\b", manual), command.name
        for option in getattr(command, "parameters", ()):
            assert re.search(rf"[`\[ ]{option.name}[`\]:]", manual), option.name
    assert all(f"| `{name}`" in manual for name in RULE_SETS)


def test_every_setting_is_in_the_example():
    listed = re.findall(r"^(\w+)=", (ROOT / ".env.example").read_text(), re.MULTILINE)
    assert listed == [name.upper() for name in Settings.model_fields]


def test_links_between_pages_lead_somewhere():
    for page in PAGES:
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
            target = page.parent / path if path else page
            assert target.exists(), target
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text(), re.MULTILINE)
                assert anchor in [each.lower().replace(" ", "-") for each in headings], anchor
