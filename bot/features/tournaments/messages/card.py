"""The card that follows a tournament from sign-up to the end, and its result."""

from collections.abc import Iterator, Sequence

from discord import ButtonStyle

from bot.chat.controls import button, confirm_button, question
from bot.chat.delivery.kinds import Audience
from bot.chat.post import Button, Post, when
from bot.core.actor import Actor
from bot.core.owed import Owed
from bot.core.transaction import Transaction
from bot.drawing.rules import SUMMARIES, title
from bot.drawing.text import lines, quoted, small
from bot.features.duel.messages.words import mention, name, turn_pings
from bot.features.duel.model import Player
from bot.features.lobby.messages.challenge import PACES
from bot.features.tournaments import store
from bot.features.tournaments.messages import Action
from bot.features.tournaments.messages.pictures import picture
from bot.features.tournaments.messages.standings import standings
from bot.features.tournaments.model import FEWEST_PLAYERS, Field, Stage, Status, Tournament
from bot.features.tournaments.service import entries, threads
from bot.features.tournaments.service.starting import start_after_roll_call
from bot.game.rules import RULE_SETS
from bot.language import Language, plural


def posted(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    field = store.field(tx, owed.owner.id)
    return field and card(tx, field, audience.say)


def status(tx: Transaction, actor: Actor, say: Language) -> Post:
    field = entries.meant(tx, actor)
    drawn = field.pairings and (field.tournament.is_over or not field.tournament.is_arena)
    return card(tx, field, say, actor.id)._replace(files=[picture(field, say)] if drawn else [])


def card(tx: Transaction, field: Field, say: Language, viewer_id: int | None = None) -> Post:
    tournament = field.tournament
    content = lines(
        *_terms(tournament, say),
        "",
        standings(field, say, viewer_id),
        "",
        _progress(tournament, tx.now, say),
        _hold_up(tx, tournament, say) if tournament.held_since else None,
    )
    return Post(content, [_buttons(tournament, tx.now, say)])


def result(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if (field := store.field(tx, owed.owner.id)) is None:
        return None
    say, champion = audience.say, field.entrants.get(field.tournament.champion or 0)
    if field.tournament.stage is not Stage.FINISHED:
        waiting = [each.player for each in field.with_status(Status.IN)]
        called = " ".join(mention(player, say) for player in waiting) or None
        return Post(
            lines(_progress(field.tournament, tx.now, say), called), pings=turn_pings(*waiting)
        )
    if champion is None:
        why = small(say("A title needs a win, and a game that was played."))
        over = say("The tournament is over, with no champion.")
        return Post(lines(_name(field.tournament), over, why))
    verdict = say("🏆 {champion} wins the tournament!", champion=mention(champion.player, say))
    verdict = lines(_name(field.tournament), verdict)
    return Post(verdict, pings=turn_pings(champion.player), files=[picture(field, say)])


def roll_call(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    if not ((field := store.field(tx, owed.owner.id)) and field.tournament.stage is Stage.OPEN):
        return None
    say, asked = audience.say, [each.player for each in field.with_status(Status.ASKED)]
    text = say(
        "🏟️ I was away when the tournament was due to start. Tap **Join** if you're still here. "
        "It starts {when}, with those who do.",
        when=when(start_after_roll_call(field.tournament, tx.now)),
    )
    content = lines(text, " ".join(mention(player, say) for player in asked))
    return Post(content, [[join_button(field.tournament, say)]], turn_pings(*asked))


def starting_soon(tx: Transaction, owed: Owed, audience: Audience) -> Post | None:
    field, say = store.field(tx, owed.owner.id), audience.say
    ahead = (
        field
        and field.tournament.stage is Stage.OPEN
        and (field.tournament.starts_at or 0) > tx.now
    )
    if not (field and ahead and (players := [it.player for it in field.with_status(Status.IN)])):
        return None
    warning = say("🏟️ The tournament starts {when}.", when=when(field.tournament.starts_at))
    content = lines(_name(field.tournament), warning, " ".join(mention(it, say) for it in players))
    return Post(content, [[join_button(field.tournament, say)]], turn_pings(*players))


def _name(tournament: Tournament) -> str | None:
    return f"**{quoted(tournament.setup.name)}**" if tournament.setup.name else None


def remove_question(field: Field, player: Player, say: Language) -> Post:
    confirm = confirm_button(say("Remove"), Action.REMOVE, field.tournament.id, player.id or 0)
    text = say(
        "Remove {name} from the tournament? They can't come back. "
        "A game that they're in ends unrated, as a walkover for their opponent.",
        name=name(player, say),
    )
    return question(text, confirm, no=say("Cancel"))


def join_button(tournament: Tournament, say: Language) -> Button:
    return button(say("Join"), Action.JOIN, tournament.id, style=ButtonStyle.success)


def left(field: Field, say: Language) -> Post:
    tournament = field.tournament
    if not (tournament.is_arena and tournament.stage is Stage.RUNNING):
        return Post(say("You have left the tournament."))
    paused = say("You're paused until you tap Join. A game that you're in still counts.")
    return Post(paused, [[join_button(tournament, say)]])


def start_question(tournament: Tournament, say: Language) -> Post:
    confirm = confirm_button(say("Start now"), Action.START, tournament.id, True)
    text = say(
        "It is set to start {when}, so its players may not be here yet. Start it now?",
        when=when(tournament.starts_at),
    )
    return question(text, confirm, no=say("Wait"))._replace(is_aside=True)


def leave_question(tournament_id: int, say: Language) -> Post:
    confirm = confirm_button(say("Leave"), Action.LEAVE, tournament_id, True)
    text = say("Leave the knockout? You lose any game that you're in, and can't come back.")
    return question(text, confirm, no=say("Keep playing"))._replace(is_aside=True)


def cancel_question(tournament: Tournament, say: Language) -> Post:
    confirm = confirm_button(say("Cancel it"), Action.CANCEL, tournament.id)
    text = say(
        "Cancel the tournament in {channel}? It gets no champion. Games under way can be finished.",
        channel=f"<#{tournament.channel_id}>",
    )
    return question(text, confirm, no=say("Keep it"))


def titles(tx: Transaction, actor: Actor, player: Player, say: Language) -> Sequence[str]:
    won = store.titles(tx, player.id, actor.venue.records) if player.id else 0
    return [say("🏆 Tournaments won: {count}", won)] if won else []


def _terms(tournament: Tournament, say: Language) -> Iterator[str]:
    setup = tournament.setup
    if setup.name:
        yield f"### {quoted(setup.name)}"
    if tournament.is_arena:
        arena = plural("🏟️ **Arena, {count} minute**", "🏟️ **Arena, {count} minutes**")
        yield say(arena, setup.minutes)
        how = say(
            "You are paired again as you finish, and most wins takes it. Ties go to fewer losses, "
            "then more hits, then whoever joined first."
        )
    else:
        yield say("🏟️ **Knockout**")
        how = say(
            "Seeded by rating. If neither player shows up, neither goes through. "
            "Any other game with no winner goes by hits, then by seed."
        )
    summary = next(say(SUMMARIES[key]) for key, rules in RULE_SETS.items() if rules == setup.rules)
    yield f"{title(setup.rules, say)}: {summary}. {say(PACES[setup.pace])}"
    yield small(how)


def _progress(tournament: Tournament, now: float, say: Language) -> str:
    match tournament.stage:
        case Stage.OPEN:
            start = (
                say("It starts {when}.", when=f"<t:{int(at)}:F> ({when(at)})")
                if (at := tournament.starts_at)
                else say("Whoever made it can start it with {count} or more.", FEWEST_PLAYERS)
            )
            return lines(
                start,
                small(say("Joining is agreeing to its games, and to a DM if a thread fails.")),
            )
        case Stage.RUNNING if tournament.is_past_its_end(now):
            return say(
                "Time is up. Games that are not over {when} count on hits.",
                when=when(tournament.cutoff),
            )
        case Stage.RUNNING if tournament.ends_at and tournament.held_since:
            return say("Its clock has stopped until the next game can start. You can still join.")
        case Stage.RUNNING if tournament.ends_at:
            return say("It ends {when}. You can still join.", when=when(tournament.ends_at))
        case Stage.RUNNING:
            return say("Each game starts as soon as both of its players are through.")
        case Stage.FINISHED:
            return say("It is over.")
        case Stage.TOO_FEW:
            return say(
                "The tournament is off, since it has fewer than {count} players.", FEWEST_PLAYERS
            )
        case Stage.NO_THREADS:
            return say("The tournament is off, since I was not allowed to make its threads.")
        case Stage.CANCELLED:
            return say("It was cancelled.")


def _hold_up(tx: Transaction, tournament: Tournament, say: Language) -> str:
    if threads.are_refused(tx, tournament):
        return say("⚠️ I can't make threads here. Ask a moderator, and I'll try every minute.")
    return say("⚠️ Discord is making me wait for threads. Games start as soon as it lets me.")


def _buttons(tournament: Tournament, now: float, say: Language) -> list[Button]:
    join = join_button(tournament, say)
    leave = button(say("Leave"), Action.LEAVE, tournament.id)
    if tournament.stage is Stage.OPEN:
        start = button(say("Start"), Action.START, tournament.id, style=ButtonStyle.primary)
        return [join, leave, start]
    if tournament.is_over or tournament.is_past_its_end(now):
        return []
    return [join, leave._replace(label=say("Pause"))] if tournament.is_arena else [leave]
