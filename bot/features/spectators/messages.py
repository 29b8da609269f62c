"""The list of games to watch."""

import discord

from bot.chat.post import Post
from bot.drawing.rules import title
from bot.drawing.text import lines, small
from bot.features.duel.messages.board import race
from bot.features.duel.messages.words import link, versus
from bot.features.duel.model import Match, Scene
from bot.language import Language

_LONGEST_LIST = 1_900


def can_see(interaction: discord.Interaction, match: Match) -> bool:
    asker, guild = interaction.user, interaction.guild
    if match.channel_id == interaction.channel_id or asker.id in match.user_ids:
        return True
    if guild is None or not isinstance(asker, discord.Member):
        return False
    # An archived thread is not in the cache. One that the bot made is as open as its channel.
    ids = (match.channel_id, match.challenge_channel_id)
    channel = next(filter(None, map(guild.get_channel_or_thread, ids)), None)
    if channel is None or (isinstance(channel, discord.Thread) and channel.parent is None):
        return False
    allowed = channel.permissions_for(asker)
    # The bot is not told who is in a private thread.
    private = isinstance(channel, discord.Thread) and channel.is_private()
    return allowed.view_channel and (allowed.manage_threads or not private)


def watch_list(games: list[Scene], more: int, say: Language) -> Post:
    if not games:
        return Post(say("No game is under way where you can see. Start one with `/challenge`."))
    entries = [_entry(scene, say) for scene in games]
    while len(lines(*entries)) > _LONGEST_LIST:
        entries.pop()
    more += len(games) - len(entries)
    rest = say("And {count} more.", more) if more else None
    return Post(lines(say("**Games under way**"), *entries, rest))


def _entry(scene: Scene, say: Language) -> str:
    match = scene.match
    heading = f"[{versus(match, say)}]({link(match)}) · <#{match.channel_id}>"
    return lines(heading, small(f"{title(match.rules, say)}. {race(scene, say)}"))
