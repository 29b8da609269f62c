"""The one post a day that a server can ask for, and the settings that ask for it."""

import discord

from bot.chat.delivery.kinds import Audience
from bot.chat.options import Option
from bot.chat.post import Post
from bot.core.owed import Owed
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.drawing import grids
from bot.drawing.text import EMOJI, lines
from bot.features.daily.messages.results import SHOTS, heading, play_button, week_table
from bot.features.daily.refusals import CANNOT_POST_THERE
from bot.features.daily.service import days
from bot.features.daily.service.days import ClosedDay
from bot.features.duel.messages.words import name
from bot.features.server.messages.settings import ServerSetting
from bot.language import Language, phrase, plural

_WINNERS_NAMED = 8
# An embed holds 4,096 characters, and a client shows 199 emoji in it.
_LONGEST_LIST, _MOST_EMOJI = 3_800, 180


def morning_post(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if (day := days.closed_day(tx, owed.owner.id)) is None:
        return None
    say = audience.say
    run = plural(
        "🔥 This server has sunk the fleet {count} day in a row.",
        "🔥 This server has sunk the fleet {count} days in a row.",
    )
    content = lines(
        f"**{heading(day.ocean, say)}**",
        grids.ships_only(day.fleet, day.ocean.rules),
        _winners(day, say),
        say(run, day.server_streak) if day.server_streak > 1 else None,
    )
    texts = [_everyone(day, say), *([week_table(day.week, say)] if day.week else [])]
    embeds = [discord.Embed(description=text) for text in texts]
    return Post(content, [[play_button(say)]], embeds=embeds)


def _winners(day: ClosedDay, say: Language) -> str:
    if not (winners := [each for each in day.table if each.place == 1]):
        return say("Nobody sank the whole fleet.")
    names = [name(each.player, say) for each in winners[:_WINNERS_NAMED]]
    more = len(winners) - len(names)
    names += [say("{count} more", more)] if more else []
    won = say(
        "🏆 {names}, in {shots}.", names=say.all_of(names), shots=say(SHOTS, winners[0].shots)
    )
    par = [say("Par was {count}.", day.ocean.par)] if day.ocean.par else []
    return " ".join([won, *par])


def _everyone(day: ClosedDay, say: Language) -> str:
    rows = [f"#{at} {name(player, say)} · {say(SHOTS, shots)}" for at, player, shots in day.table]
    rows += [say("{name} · did not finish", name=name(player, say)) for player in day.unplaced]
    shown, length, emoji = list[str](), 0, 0
    for row in rows:
        length, emoji = length + len(row) + 1, emoji + len(EMOJI.findall(row))
        if length > _LONGEST_LIST or emoji > _MOST_EMOJI:
            return lines(*shown, say("And {count} more.", len(rows) - len(shown)))
        shown.append(row)
    return lines(*shown) or say("Nobody is on it yet.")


def _choose_channel(tx: Transaction, guild_id: int, channel: discord.TextChannel) -> None:
    allowed = channel.permissions_for(channel.guild.me)
    if not (allowed.view_channel and allowed.send_messages):
        raise Refused(CANNOT_POST_THERE)
    days.set_channel(tx, guild_id, channel.id)


def _stop(tx: Transaction, guild_id: int, stop: bool) -> None:
    if stop:
        days.set_channel(tx, guild_id, None)


def _describe(tx: Transaction, guild_id: int, say: Language) -> str:
    if channel_id := days.channel_of(tx, guild_id):
        where = f"<#{channel_id}>"
        return say("The daily ocean's winners are posted in {channel} at 8:00.", channel=where)
    return say("The daily ocean's winners are not posted.")


DAILY_CHANNEL = ServerSetting(
    Option("daily_channel", phrase("Where to post the daily ocean's winners"), discord.TextChannel),
    _choose_channel,
    _describe,
)
DAILY_OFF = ServerSetting(
    Option("daily_off", phrase("Stop posting the daily ocean's winners"), bool), _stop
)
