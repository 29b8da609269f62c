"""Statistics and standings."""

from bot.computer.levels import Level
from bot.core.actor import Actor
from bot.core.transaction import Transaction
from bot.core.venues import Place
from bot.drawing.rules import title
from bot.drawing.text import lines, place_mark, small
from bot.features.duel.messages.words import name
from bot.features.duel.model import Player
from bot.features.records.hooks import CAREER_LINES
from bot.features.records.model import Leaderboard, Rating, Standing, Stats
from bot.features.records.service.history import career
from bot.language import Language, phrase, plural

UNCERTAIN = phrase("A ? marks a rating that needs more games.")
_PLACES_SHOWN = 15
_WINS = plural("{count} win", "{count} wins")
_AGAINST_LEVEL = {
    Level.EASY: phrase("Against the easy computer: won {wins}, lost {losses}"),
    Level.NORMAL: phrase("Against the normal computer: won {wins}, lost {losses}"),
    Level.HARD: phrase("Against the hard computer: won {wins}, lost {losses}"),
}
_AT_LEVEL = {
    Level.EASY: phrase("On easy: won {wins}, lost {losses}"),
    Level.NORMAL: phrase("On normal: won {wins}, lost {losses}"),
    Level.HARD: phrase("On hard: won {wins}, lost {losses}"),
}


def points(rating: Rating) -> str:
    return f"{rating.points}{'?' if rating.uncertain else ''}"


def career_text(tx: Transaction, actor: Actor, player: Player, say: Language) -> str:
    stats, standing = career(tx, actor, player)
    extras = [line for hook in tx.hooks.each(CAREER_LINES) for line in hook(tx, actor, player, say)]
    if actor.place is Place.SERVER:
        heading = phrase("**{name}** in this server")
    elif actor.place is Place.FRIENDS:
        heading = phrase("**{name}** in this chat")
    else:
        everywhere = phrase("**{name}** everywhere")
        heading = phrase("**{name}** against you") if player.is_computer else everywhere
    heading = say(heading, name=name(player, say))
    if not stats.games:
        return lines(heading, say("No finished duels yet. Start one with `/challenge`."), *extras)
    return lines(
        heading,
        say(
            "Games: {count} ({solo} against the computer)", stats.games, solo=stats.against_computer
        )
        if stats.against_computer
        else say("Games: {count}", stats.games),
        say("Won {wins}, lost {losses}", wins=stats.wins, losses=stats.losses),
        *_by_level(stats, player, say),
        standing and _rating(standing, say),
        *_form(stats, say),
        _favourite(stats, say),
        *extras,
        small(say(UNCERTAIN)) if standing and standing.rating.uncertain else None,
    )


def rivalry_text(players: tuple[Player, Player], stats: tuple[Stats, Stats], say: Language) -> str:
    one, another = (name(player, say) for player in players)
    if not stats[0].games:
        return say(
            "**{one}** and **{another}** have no finished games yet. Try `/challenge`.",
            one=one,
            another=another,
        )
    return lines(
        f"**{one} {stats[0].wins}, {another} {stats[1].wins}**",
        say("Games: {count}", stats[0].games),
        _favourite(stats[0], say),
        *(
            lines("", f"**{who}**", *_form(each, say))
            for who, each in zip((one, another), stats, strict=True)
        ),
    )


def leaderboard_text(board: Leaderboard, viewer_id: int, say: Language) -> str:
    over = board.season < board.latest
    if over:
        heading = say("**Final leaderboard of season {season}**", season=board.season)
    elif board.season > 1:
        heading = say("**Leaderboard of season {season}**", season=board.season)
    else:
        heading = say("**Leaderboard**")
    earlier = (
        small(say("See another season with /leaderboard season.")) if board.latest > 1 else None
    )
    if not board.standings:
        nobody = phrase(
            "Nobody here has a rating yet. Finish a game against a friend: `/challenge`."
        )
        empty = say("No game counts in that season.") if over else say(nobody)
        return lines(heading if earlier else None, empty, earlier)
    shown, place_of = [], dict[int, int]()
    for row, each in enumerate(board.standings, start=1):
        place = place_of.setdefault(each.rating.points, row)
        if row <= _PLACES_SHOWN or each.player.id == viewer_id:
            shown.append(
                f"{place_mark(place)} {name(each.player, say)} **{points(each.rating)}** · "
                + say("won {wins}, lost {losses}", wins=each.wins, losses=each.losses)
            )
    rated = say("Rated games only. /stats also counts short games and those against the computer.")
    uncertain = any(each.rating.uncertain for each in board.standings)
    return lines(
        heading, *shown, small(rated), small(say(UNCERTAIN)) if uncertain else None, earlier
    )


def _rating(standing: Standing, say: Language) -> str:
    return say(
        "Rating: {points} (in rated games: won {wins}, lost {losses})",
        points=points(standing.rating),
        wins=standing.wins,
        losses=standing.losses,
    )


def _by_level(stats: Stats, player: Player, say: Language) -> list[str]:
    told = _AT_LEVEL if player.is_computer else _AGAINST_LEVEL
    records = ((level, stats.by_level[level]) for level in Level if level in stats.by_level)
    return [say(told[level], wins=won, losses=lost) for level, (won, lost) in records]


def _form(stats: Stats, say: Language) -> list[str]:
    run = _WINS if stats.streak >= 0 else plural("{count} loss", "{count} losses")
    now, best = say(run, abs(stats.streak)), say(_WINS, stats.best_streak)
    form = [say("Streak: {now} (best: {best})", now=now, best=best)]
    if stats.shots:
        accuracy = phrase("Accuracy: {share:.0%} of shots hit ({hits} of {shots})")
        form.append(
            say(accuracy, share=stats.hits / stats.shots, hits=stats.hits, shots=stats.shots)
        )
    if stats.fewest_shots_to_win:
        form.append(say("Fewest shots to win: {count}", stats.fewest_shots_to_win))
    return form


def _favourite(stats: Stats, say: Language) -> str | None:
    if stats.favourite_rules is None:
        return None
    rules, games = stats.favourite_rules
    most = plural("Most played: {rules} ({count} game)", "Most played: {rules} ({count} games)")
    return say(most, games, rules=title(rules, say).lower())
