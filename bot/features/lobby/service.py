"""From a challenge to its answer."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple
from zlib import crc32

from bot.core import kept, names, outbox, unseen
from bot.core.actor import Actor
from bot.core.owed import Owed
from bot.core.refusals import Duplicate, Refused
from bot.core.time import HOUR
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.features.duel.model import CHALLENGE, Ending, Match, Pace, Player, Scene, Stage, Terms
from bot.features.duel.refusals import CHALLENGE_WAITING, GAME_OVER, STILL_PLAYING, RefusedAbout
from bot.features.duel.service import clocks
from bot.features.duel.service.endings import end
from bot.features.duel.service.scenes import check_reach, find, open_games, seat
from bot.features.duel.store import matches
from bot.features.duel.store.codec import encode_rules
from bot.features.lobby import refusals
from bot.features.lobby.hooks import MUFFLERS, ON_ACCEPT, ON_NEW_TERMS, ON_OFFER
from bot.features.lobby.refusals import NeedsThread
from bot.features.lobby.store import defaults
from bot.features.placing import service as placing
from bot.features.settings.store import preferences_of
from bot.game.rules import RULE_SETS, Rules

# Limits, set above real use.
OPEN_CHALLENGES = 5
GAMES = 25
# To one person, that never became a game.
UNPLAYED_CHALLENGES_AN_HOUR = 5


class Message(StrEnum):
    """Stored."""

    CHALLENGE = CHALLENGE
    DECLINED = "declined"


class Offer(NamedTuple):
    opponent: Player
    terms: Terms
    # For other features.
    options: Mapping[str, Any] = {}
    rematch_of: int | None = None


def challenge(tx: Transaction, actor: Actor, offer: Offer, thread_id: int | None) -> Match:
    """The computer accepts at once, so a challenge to it can raise `NeedsThread`."""
    opponent, terms = offer.opponent, offer.terms
    if matches.was_created_by(tx, actor.request_id):
        raise Duplicate
    if opponent.id == actor.id:
        raise Refused(refusals.SELF_CHALLENGE)
    if actor.place is Place.BOT_DM and not terms.level:
        raise Refused(refusals.NEEDS_SERVER)
    _check_limits(tx, actor, opponent)
    players = (Player(actor.id, actor.name), opponent)
    running = _running_in(tx, actor.channel_id, players)
    if not actor.threads_allowed and (running or terms.thread):
        raise no_room(running)
    for player in players:
        if player.id:
            names.meet(tx, player.id, actor.guild_id, player.name)
    match = matches.add(tx, actor.venue, actor.request_id, terms, players, offer.rematch_of)
    for hook in tx.hooks.each(ON_OFFER):
        hook(tx, actor, match, offer.options)
    outbox.owe(tx, Message.CHALLENGE, match.as_owner, match.channel)
    return _agreed(tx, actor, match, thread_id) if match.solo else clocks.start_setup(tx, match)


def no_room(running: Match | None) -> Refused:
    return RefusedAbout(running, refusals.CHANNEL_BUSY) if running else Refused(refusals.NO_THREADS)


class Shown(NamedTuple):
    """A challenge, on the terms that someone was shown."""

    match_id: int
    terms_mark: int

    @staticmethod
    def of(match: Match) -> "Shown":
        return Shown(match.id, crc32(f"{encode_rules(match.rules)} {match.terms.pace}".encode()))


def changeable(tx: Transaction, actor: Actor, match_id: int) -> Match:
    if (match := _offered(tx, match_id)).side_of(actor.id) != 0:
        raise RefusedAbout(match, refusals.NOT_YOURS_TO_CHANGE)
    return match


def change_terms(
    tx: Transaction, actor: Actor, match_id: int, rules: Rules | None, pace: Pace | None
) -> Match:
    match = changeable(tx, actor, match_id)
    terms = match.terms._replace(rules=rules or match.rules, pace=pace or match.terms.pace)
    matches.save_terms(tx, match := match._replace(terms=terms))
    for hook in tx.hooks.each(ON_NEW_TERMS):
        hook(tx, match)
    update_challenge(tx, match)
    return clocks.start_setup(tx, match)


def accept(tx: Transaction, actor: Actor, shown: Shown, thread_id: int | None) -> Match:
    """Raises `NeedsThread` if the game cannot go in the channel and no thread is given."""
    match = _offered(tx, shown.match_id)
    challenger, invited = match.players
    if actor.id == challenger.id:
        raise Refused(refusals.OWN_CHALLENGE)
    if invited.id not in (None, actor.id):
        raise RefusedAbout(match, refusals.NOT_INVITED)
    check_reach(actor, match)
    if shown != Shown.of(match):
        raise RefusedAbout(match, refusals.TERMS_CHANGED)
    if _games_of(tx, actor.id) >= GAMES:
        raise Refused(refusals.TOO_MANY_GAMES, GAMES)
    if challenger.id and _games_of(tx, challenger.id) >= GAMES:
        raise RefusedAbout(match, refusals.CHALLENGER_UNAVAILABLE)
    names.introduce(tx, actor.id, match.guild_id, actor.name)
    chosen = preferences_of(tx, actor.id)
    player = Player(actor.id, invited.name or actor.name, False, chosen.pings, chosen.plain_text)
    return _agreed(tx, actor, match.with_player(1, player), thread_id)


def _agreed(tx: Transaction, actor: Actor, match: Match, thread_id: int | None) -> Match:
    for hook in tx.hooks.each(ON_ACCEPT):
        hook(tx, actor, match)
    running = _running_in(tx, match.channel_id, match.players)
    in_channel = thread_id in (None, match.channel_id)
    if (running and in_channel) or (match.terms.thread and thread_id is None):
        raise NeedsThread(match, running)
    match = clocks.start_setup(tx, match.moved_to(thread_id or match.channel_id))
    return placing.send_drafts(tx, placing.begin(tx, match))


def take_back(tx: Transaction, owed: Owed) -> None:
    """Nobody else saw the challenge, so nothing is left half begun."""
    match = matches.get(tx, owed.owner.id)
    if match and (match.stage is Stage.OFFERED or (match.solo and match.stage is Stage.PLACING)):
        unseen.forget(tx, owed.to)
        end(tx, match, Ending.CALLED_OFF if match.solo else Ending.WITHDRAWN)


def decline(tx: Transaction, actor: Actor, match_id: int) -> None:
    match = _offered(tx, match_id)
    if (side := match.side_of(actor.id)) != 1:
        raise RefusedAbout(match, refusals.OWN_CHALLENGE if side == 0 else refusals.NOT_INVITED)
    end(tx, match, Ending.DECLINED)
    outbox.owe(tx, Message.DECLINED, match.as_owner, match.channel)


def withdraw(tx: Transaction, actor: Actor, match_id: int) -> None:
    match = _offered(tx, match_id)
    if match.side_of(actor.id) != 0:
        raise RefusedAbout(match, refusals.NOT_THE_CHALLENGER)
    end(tx, match, Ending.WITHDRAWN)


def rematch_terms(tx: Transaction, actor: Actor, match_id: int) -> Terms:
    return seat(tx, actor, match_id)[0].terms._replace(thread=False)


def rematch(tx: Transaction, actor: Actor, match_id: int, thread_id: int | None) -> Match:
    """Offer a rematch, or accept the other player's offer of one."""
    original, _ = seat(tx, actor, match_id)
    offered = matches.latest_rematch(tx, original.id)
    check_reach(actor, original)
    # A restore can undo an ending whose button is still up.
    if not original.ending:
        raise Refused(STILL_PLAYING)
    if offered and offered.stage is Stage.OFFERED:
        if offered.side_of(actor.id) == 1:
            return accept(tx, actor, Shown(offered.id, Shown.of(original).terms_mark), thread_id)
        raise RefusedAbout(offered, CHALLENGE_WAITING)
    if offered and (offered.started_at or not offered.ending):
        raise Refused(refusals.REMATCH_TAKEN)
    rival = original.rival_of(actor.id)
    if rival.id is None and not original.solo:
        raise Refused(refusals.RIVAL_GONE)
    offer = Offer(rival, rematch_terms(tx, actor, match_id), rematch_of=original.id)
    return challenge(tx, actor, offer, thread_id)


def is_muffled(tx: Transaction, match: Match) -> bool:
    return match.stage is Stage.OFFERED and any(hook(tx, match) for hook in tx.hooks.each(MUFFLERS))


def listed_games(tx: Transaction, actor: Actor) -> list[Scene]:
    return [
        scene
        for scene in open_games(tx, actor)
        if scene.match.side_of(actor.id) == 0 or not is_muffled(tx, scene.match)
    ]


def rules_in_force(tx: Transaction, actor: Actor) -> Rules:
    """Those of the actor's nearest game or challenge in this server, or else its default."""

    def nearness(match: Match) -> tuple[bool, bool, int]:
        playing_here = match.channel_id == actor.channel_id and match.stage is not Stage.OFFERED
        return playing_here, match.challenge_channel_id == actor.channel_id, match.id

    mine = (it for it in matches.open_for(tx, actor.id) if actor.guild_id in (it.guild_id, None))
    match = max(mine, key=nearness, default=None)
    return match.rules if match else RULE_SETS[defaults(tx, actor.guild_id).rules]


def update_challenge(tx: Transaction, match: Match) -> None:
    kept.redraw(tx, Message.CHALLENGE, match.as_owner, match.challenge_channel)


def _offered(tx: Transaction, match_id: int) -> Match:
    match = find(tx, match_id)
    if match.stage is not Stage.OFFERED:
        raise RefusedAbout(match, GAME_OVER if match.ending else refusals.ALREADY_ACCEPTED)
    return match


def _running_in(tx: Transaction, channel_id: int, players: tuple[Player, Player]) -> Match | None:
    games = (matches.under_way_in(tx, channel_id, player.id) for player in players if player.id)
    return next(filter(None, games), None)


def _games_of(tx: Transaction, user_id: int) -> int:
    return sum(match.stage is not Stage.OFFERED for match in matches.open_for(tx, user_id))


def _check_limits(tx: Transaction, actor: Actor, opponent: Player) -> None:
    """Only a player's own challenges count, so that nobody can use up another's allowance."""
    offers = [match for match in matches.open_for(tx, actor.id) if match.stage is Stage.OFFERED]
    for match in offers:
        same_pair = {player.id for player in match.players} == {actor.id, opponent.id}
        if same_pair and not opponent.is_computer and match.channel_id == actor.channel_id:
            raise RefusedAbout(match, CHALLENGE_WAITING)
    if sum(match.side_of(actor.id) == 0 for match in offers) >= OPEN_CHALLENGES:
        raise Refused(refusals.TOO_MANY_CHALLENGES, OPEN_CHALLENGES)
    if _games_of(tx, actor.id) >= GAMES:
        raise Refused(refusals.TOO_MANY_GAMES, GAMES)
    unplayed = opponent.id and matches.unplayed_challenges(tx, actor.id, opponent.id, tx.now - HOUR)
    if unplayed and unplayed >= UNPLAYED_CHALLENGES_AN_HOUR:
        raise Refused(refusals.PESTERING, UNPLAYED_CHALLENGES_AN_HOUR)
