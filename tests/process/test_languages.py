"""SimCord fixes an interaction's locale, so these use the loopback server."""

from bot.language import language
from tests.support.payloads import DM_OFFSET


async def test_discords_languages_are_followed_and_remembered_for_posts_and_dms(host, discord):
    await host.start()
    discord.locales = {1: "pl", 2: "fr", "server": "es-419"}
    polish, spanish = language("pl"), language("es")
    for user, say in ((1, polish), (2, language("en"))):
        assert say("How to play") in (await discord.ask(discord.slash(user, "help")))["content"]
    card = await discord.ask(discord.slash(1, "challenge", opponent=2, pace="live"))
    assert spanish("5 minutes a turn.") in card["content"]

    await host.stop()
    await host.start()
    await discord.ask(discord.press(2, card, "accept"))
    await discord.sees(polish("Happy with it? Tap **Ready**."), 1 + DM_OFFSET)
    await discord.sees("Happy with it?", 2 + DM_OFFSET)
    host.sql("UPDATE timers SET due_at = 0")
    await discord.sees(spanish("{one} vs {another}", one="<@1>", another="<@2>"))
    assert "did not get ready" not in discord.ever_said[-1]
