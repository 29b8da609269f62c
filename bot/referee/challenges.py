"""From a challenge to two drafted fleets."""

from dataclasses import replace

from bot.computer.hiding import hide
from bot.game.cards import Deck
from bot.game.dealing import deal
from bot.game.draft import Draft
from bot.game.match import COMPUTER, HOUR, THE_COMPUTER, Ending, Match, Player, Stage, Terms, Topic
from bot.game.view import SIDES, other
from bot.referee import decks, limits
from bot.referee.clocks import with_setup_clock
from bot.referee.desk import Desk
from bot.referee.endings import end
from bot.referee.results import Actor, Duplicate, NeedsThread, News, Refused, Why


def challenge(
    desk: Desk,
    actor: Actor,
    opponent: Player,
    terms: Terms,
    *,
    threads_allowed: bool,
    rematch_of: int | None = None,
    thread_id: int | None = None,
) -> News:
    """The computer accepts at once, so a challenge to it can raise `NeedsThread`."""
    if desk.store.matches.was_created_by(actor.request_id):
        raise Duplicate
    if opponent.id == actor.id:
        raise Refused(Why.SELF_CHALLENGE)
    if actor.guild_id is None and not terms.level:
        raise Refused(Why.NEEDS_SERVER)
    _check_limits(desk, actor, opponent)
    deck = _deck_for(desk, actor, terms)
    terms = replace(terms, deck=deck and deck.label)
    players = (Player(actor.id, actor.name), opponent)
    if not threads_allowed:
        if running := _running_in(desk, actor.channel_id, players):
            raise Refused(Why.CHANNEL_BUSY, running)
        if terms.thread:
            raise Refused(Why.NO_THREADS)
    for player in players:
        if player.id:
            desk.store.people.meet(player.id, actor.guild_id, player.name)
            desk.store.people.rename(player.id, actor.guild_id, player.name)
    match = desk.store.matches.add(
        terms,
        players,
        guild_id=actor.guild_id,
        channel_id=actor.channel_id,
        interaction_id=actor.request_id,
        rematch_of=rematch_of,
        now=desk.now,
    )
    if deck:
        desk.store.cards.copy_for(match.id, deck)
    if match.solo:
        return _start_placing(desk, match, Topic.CHALLENGE, thread_id)
    match = with_setup_clock(match, desk.now)
    desk.store.matches.save_clock(match)
    return News(desk.scene(match), [desk.owe(match, Topic.CHALLENGE)])


def accept(desk: Desk, actor: Actor, match_id: int, *, thread_id: int | None = None) -> News:
    """Raises `NeedsThread` if the game cannot go in the card's channel and no thread is given."""
    match = _offered(desk, match_id)
    challenger, invited = match.players
    if actor.id == challenger.id:
        raise Refused(Why.OWN_CHALLENGE, match)
    if invited.id not in (None, actor.id):
        raise Refused(Why.NOT_INVITED, match)
    if match.terms.deck and match.terms.deck.adult and not actor.age_restricted:
        raise Refused(Why.ADULT_DECK)
    if _games_of(desk, actor.id) >= limits.GAMES:
        raise Refused(Why.TOO_MANY_GAMES)
    if challenger.id and _games_of(desk, challenger.id) >= limits.GAMES:
        raise Refused(Why.CHALLENGER_IS_FULL, match)
    desk.store.people.meet(actor.id, match.guild_id, actor.name)
    desk.recognise(actor)
    preferences = desk.store.preferences.get(actor.id)
    match = match.with_player(1, Player(actor.id, actor.name, False, *preferences))
    return _start_placing(desk, match, Topic.CARD_UPDATE, thread_id)


def _start_placing(desk: Desk, match: Match, card: Topic, thread_id: int | None) -> News:
    running = _running_in(desk, match.channel_id, match.players)
    if thread_id is None and (running or match.terms.thread):
        raise NeedsThread(match, running)
    match = replace(match, stage=Stage.PLACING, channel_id=thread_id or match.channel_id)
    match = with_setup_clock(match, desk.now)
    owed, level = [desk.owe(match, card)], match.terms.level
    for side in SIDES:
        if level and side == COMPUTER:
            fleet = hide(level, match.rules, desk.dice())
            match = match.with_player(side, match.players[side]._replace(ready=True))
        else:
            fleet = deal(match.rules, desk.dice())
            owed.append(desk.owe(match, Topic.FLEET_PANEL, side))
        desk.store.plays.save_draft(match, side, Draft(match.rules, fleet))
    desk.store.matches.save(match)
    return News(desk.scene(match), owed)


def decline(desk: Desk, actor: Actor, match_id: int) -> News:
    match = _offered(desk, match_id)
    if match.side_of(actor.id) != 1:
        raise Refused(Why.OWN_CHALLENGE if match.side_of(actor.id) == 0 else Why.NOT_INVITED, match)
    return end(desk, match, Ending.DECLINED)


def withdraw(desk: Desk, actor: Actor, match_id: int) -> News:
    match = _offered(desk, match_id)
    if match.side_of(actor.id) != 0:
        raise Refused(Why.NOT_THE_CHALLENGER, match)
    return end(desk, match, Ending.WITHDRAWN)


def rematch_terms(desk: Desk, actor: Actor, match_id: int) -> Terms:
    """The same again, but for a deck that can no longer be played here."""
    terms = desk.seat(actor, match_id)[0].terms
    decks_here = {deck.label.name for deck in decks.available(desk, actor).values()}
    deck = terms.deck if terms.deck and terms.deck.name in decks_here else None
    return replace(terms, thread=False, deck=deck)


def rematch(
    desk: Desk, actor: Actor, match_id: int, *, threads_allowed: bool, thread_id: int | None = None
) -> News | Match:
    """Offer a rematch, or return the other player's offer, which this press accepts."""
    original, side = desk.seat(actor, match_id)
    offer = desk.store.matches.latest_rematch(original.id)
    if offer and offer.stage is Stage.OFFERED:
        if offer.side_of(actor.id) == 1:
            return offer
        raise Refused(Why.CHALLENGE_WAITING, offer)
    if offer and (offer.started_at or not offer.ending):
        raise Refused(Why.REMATCH_TAKEN, offer)
    rival = original.players[other(side)]
    if rival.id is None and not original.solo:
        raise Refused(Why.RIVAL_GONE)
    return challenge(
        desk,
        actor,
        Player(rival.id, rival.name),
        rematch_terms(desk, actor, match_id),
        threads_allowed=threads_allowed,
        rematch_of=original.id,
        thread_id=thread_id,
    )


def _deck_for(desk: Desk, actor: Actor, terms: Terms) -> Deck | None:
    if terms.deck is None:
        return None
    if terms.level:
        raise Refused(Why.CARDS_WITH_COMPUTER)
    if not terms.rules.tells_sizes:
        raise Refused(Why.CARDS_TELL_SIZES)
    return decks.find(desk, actor, terms.deck.name)[1]


def _offered(desk: Desk, match_id: int) -> Match:
    match = desk.match(match_id)
    if match.stage is not Stage.OFFERED:
        raise Refused(Why.GAME_OVER if match.ending else Why.ALREADY_ACCEPTED, match)
    return match


def _running_in(desk: Desk, channel_id: int, players: tuple[Player, Player]) -> Match | None:
    games = (desk.store.matches.under_way_in(channel_id, p.id) for p in players if p.id)
    return next(filter(None, games), None)


def _games_of(desk: Desk, user_id: int) -> int:
    return sum(match.stage is not Stage.OFFERED for match in desk.store.matches.open_for(user_id))


def _check_limits(desk: Desk, actor: Actor, opponent: Player) -> None:
    """Only a player's own challenges count, so that nobody can use up another's allowance."""
    offers = [m for m in desk.store.matches.open_for(actor.id) if m.stage is Stage.OFFERED]
    for match in offers:
        pair = {player.id for player in match.players}
        same_pair = pair == {actor.id, opponent.id} and opponent != THE_COMPUTER
        if same_pair and match.channel_id == actor.channel_id:
            raise Refused(Why.CHALLENGE_WAITING, match)
    if sum(match.side_of(actor.id) == 0 for match in offers) >= limits.OPEN_CHALLENGES:
        raise Refused(Why.TOO_MANY_CHALLENGES)
    if _games_of(desk, actor.id) >= limits.GAMES:
        raise Refused(Why.TOO_MANY_GAMES)
    if opponent.id:
        unplayed = desk.store.matches.unplayed_challenges(actor.id, opponent.id, desk.now - HOUR)
        if unplayed >= limits.UNPLAYED_CHALLENGES_AN_HOUR:
            raise Refused(Why.PESTERING)
