import re
from io import BytesIO

import discord
import pytest
from pypdf import PdfReader

from bot.core.time import MINUTE
from bot.game.rules import RULE_SETS
from bot.language import CODES, language
from tests.support.controls import has, ids, tap, tap_square
from tests.support.limits import walk
from tests.support.world import private, public, words

POLISH, SPANISH = language("pl"), language("es")
each_language = pytest.mark.parametrize("code", CODES[1:])


async def speak(world, manager, code):
    await manager.slash(world.channel, "server settings", language=code)
    for player in (world.alice, world.bob, world.carol, manager):
        await player.slash(world.channel, "settings", language=code)


async def tour(world, manager, rules):
    """A whole game, and a look at every feature."""
    alice, bob, channel = world.alice, world.bob, world.channel
    players = await world.start(rules=rules, cards="party", pace="live")
    await world.env.advance_time(6 * MINUTE)
    await world.fire(players[1], "J10")
    await world.fire(players[0], "Z99")
    await players[0].autocomplete(channel, "fire", "square", "d")
    for command in ("plan", "board", "games", "watch", "rules", "resign", "place", "sheet"):
        await alice.slash(channel, command)
    await world.play_out(alice, players, RULE_SETS[rules])
    last = world.posts()[-1]
    await alice.select(last, ["1"] if rules == "classic" else ["2"])
    review = (await tap(bob, last, "review")).response
    if has(review, "review-lesson"):
        await tap(bob, (await tap(bob, review, "review-lesson")).response, "review-odds", -1)
    await tap(bob, last, "replay")
    for command in (
        "stats",
        "history",
        "leaderboard",
        "deck list",
        "privacy policy",
        "privacy forget",
    ):
        await bob.slash(channel, command)
    await bob.slash(channel, "deck show", name="party")
    page = (await bob.slash(channel, "help")).response
    for id_ in ids(page, "help"):
        await bob.click(page, custom_id=id_)
    await tap_square(bob, (await bob.slash(channel, "daily")).response, "A1")
    await manager.slash(channel, "server settings")
    card = (await alice.slash(channel, "tournament create", format="knockout")).response
    for player in (alice, bob, world.carol):
        await tap(player, card, "tournament-join")
    await tap(alice, card, "tournament-start")
    await world.env.advance_time(3)
    await alice.slash(channel, "tournament status")
    await bob.send_dm("K1-K3, A1-B2")
    await tap(bob, (await bob.slash(channel, "place")).response, "edit")


@each_language
@pytest.mark.parametrize("rules", ["classic", "salvo-count"])
async def test_a_whole_game_keeps_within_discords_limits(world, manager, code, rules):
    await speak(world, manager, code)
    await tour(world, manager, rules)
    assert any(language(code)("Rematch") in str(body) for body in world.sent())


class Pseudo:
    """A catalogue that turns each word into Greek, so that any Latin letters left were unmarked."""

    def gettext(self, message):
        return re.sub(r"(\{[^}]*\})|[A-Za-z]", lambda found: found[1] or "ξ", message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


async def test_no_english_goes_unmarked(world, manager, monkeypatch):
    await speak(world, manager, "pl")
    monkeypatch.setattr(POLISH, "_catalogue", Pseudo())
    before = len(world.sent())
    await tour(world, manager, "classic")
    texts = []
    for body in world.sent()[before:]:
        things = [
            body,
            *body.get("embeds", ()),
            *body.get("choices", ()),
            *walk(body.get("components")),
        ]
        things += [
            part for each in things for part in (*each.get("options", ()), each.get("footer", {}))
        ]
        fields = ("content", "title", "description", "label", "placeholder", "text", "name")
        texts += [each.get(field) or "" for each in things for field in fields]
    texts += [file.description or "" for post in world.posts() for file in post.attachments]
    found = set(re.findall(r"[A-Za-z][a-z-]+", re.sub(r"<[^>]*>|`[^`]*`", "", " ".join(texts))))
    names = {
        "Alice",
        "Bob",
        "Carol",
        "party",
        "Polski",
        "stycznia",
        "Test",
        "Bot",
    }
    assert found <= names


async def test_replies_follow_the_player_and_posts_the_server(world, manager):
    await manager.slash(world.channel, "server settings", language="es")
    await world.alice.slash(world.channel, "settings", language="pl")
    first, second = await world.start()
    assert POLISH("Happy with it? Tap **Ready**.") in world.dms(world.alice)[0].content
    assert "Happy with it?" in world.dms(world.bob)[0].content
    assert SPANISH("Hit!") in public(await world.fire(first, "A1"))
    assert SPANISH("Back") in str((await tap(second, world.board(), "row")).response.components)
    assert POLISH("Hit!") in words((await world.alice.slash(world.channel, "board")).response)
    assert SPANISH("**{name}** in this server", name="Bob") in public(
        await world.bob.slash(world.channel, "stats")
    )
    undone = await world.alice.slash(world.channel, "settings", language="auto")
    assert "Your language is **English**" in private(undone)


@each_language
async def test_descriptions_and_choices_are_translated_within_discords_limits(world, code):
    tree = world.env.bot.tree
    locale = next(each.value for each in discord.Locale if each.value.startswith(code))
    for command in tree.get_commands():
        things = [await command.get_translated_payload(tree, tree.translator)]
        size = 0
        for each in things:
            things += [*each.get("options", ()), *each.get("choices", ())]
            field = "name" if "value" in each else "description"
            translated = each[f"{field}_localizations"][locale]
            assert 0 < len(translated) <= 100, translated
            assert "value" in each or not each.get("name_localizations")
            size += len(each["name"]) + len(translated) + len(str(each.get("value", "")))
        assert size <= 8_000


async def test_the_sheet_has_polish_letters(world):
    await world.alice.slash(world.channel, "settings", language="pl")
    sheet = (await world.alice.slash(world.channel, "sheet")).response.attachments[0]
    assert POLISH("Cruiser") in PdfReader(BytesIO(await sheet.read())).pages[0].extract_text()
