"""The one post a day that a server can ask for, and the settings that ask for it."""

import discord
from discord import ButtonStyle

from bot.chat.controls import button
from bot.chat.delivery.kinds import Audience
from bot.chat.options import Option
from bot.chat.post import Post
from bot.core.owed import Owed
from bot.core.refusals import Refused
from bot.core.transaction import Transaction
from bot.drawing import grids
from bot.drawing.text import lines
from bot.features.daily.messages import Action
from bot.features.daily.messages.hunt import SHOTS, heading
from bot.features.daily.refusals import CANNOT_POST_THERE
from bot.features.daily.service import days
from bot.features.daily.service.days import ClosedDay
from bot.features.duel.messages.words import name
from bot.features.server.messages.settings import ServerSetting
from bot.language import Language, phrase, plural

_WINNERS_NAMED = 8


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
        say(run, day.server_streak) if day.server_streak else None,
    )
    return Post(content, [[button(say("Today's ocean"), Action.TODAY, style=ButtonStyle.primary)]])


def _winners(day: ClosedDay, say: Language) -> str:
    if not day.winners:
        return say("Nobody sank the whole fleet.")
    names = [name(each.player, say) for each in day.winners[:_WINNERS_NAMED]]
    more = len(day.winners) - len(names)
    names += [say("{count} more", more)] if more else []
    won = say(
        "🏆 {names}, in {shots}.", names=say.all_of(names), shots=say(SHOTS, day.winners[0].shots)
    )
    finished = say(plural("{count} player finished.", "{count} players finished."), day.finishers)
    par = [say("Par was {count}.", round(day.ocean.par))] if day.ocean.par else []
    return " ".join([won, *par, finished])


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
