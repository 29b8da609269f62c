"""Statistics and standings in words."""

from collections.abc import Sequence

from bot.game.match import Ending, Player
from bot.game.records import Rating, Result, Standing, Stats
from bot.render.rules import title
from bot.render.words import counted, lines, name

EARLY_ENDINGS = {Ending.RESIGNED: "by resignation", Ending.TIMED_OUT: "on time"}
UNCERTAIN = "-# A ? marks a rating that needs more games."
_RATED_ONLY = "-# Rated games only. /stats also counts short games and those against the computer."
_PLACES_SHOWN = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def points(rating: Rating) -> str:
    return f"{rating.points}{'?' if rating.uncertain else ''}"


def stats_text(heading: str, stats: Stats, standing: Standing | None) -> str:
    if not stats.games:
        return lines(heading, "No finished games yet. Start one with `/challenge`.")
    solo = f" ({stats.against_computer} against the computer)" if stats.against_computer else ""
    return lines(
        heading,
        f"Games: {stats.games}{solo}",
        f"Won {stats.wins}, lost {stats.losses}",
        standing
        and f"Rating: {points(standing.rating)} "
        f"(in rated games: won {standing.wins}, lost {standing.losses})",
        *_form(stats),
        _favourite(stats),
        UNCERTAIN if standing and standing.rating.uncertain else None,
    )


def rivalry_text(players: tuple[Player, Player], stats: tuple[Stats, Stats]) -> str:
    one, another = map(name, players)
    if not stats[0].games:
        return f"**{one}** and **{another}** have no finished games yet. Try `/challenge`."
    return lines(
        f"**{one} {stats[0].wins}, {another} {stats[1].wins}**",
        f"Games: {stats[0].games}",
        _favourite(stats[0]),
        *(
            lines("", f"**{who}**", *_form(each))
            for who, each in zip((one, another), stats, strict=True)
        ),
    )


def _form(stats: Stats) -> list[str]:
    now = (
        counted(stats.streak, "win")
        if stats.streak >= 0
        else counted(-stats.streak, "loss", "losses")
    )
    form = [f"Streak: {now} (best: {counted(stats.best_streak, 'win')})"]
    if stats.shots:
        form.append(
            f"Accuracy: {stats.hits / stats.shots:.0%} of shots hit ({stats.hits} of {stats.shots})"
        )
    if stats.fewest_shots_to_win:
        form.append(f"Fewest shots to win: {stats.fewest_shots_to_win}")
    return form


def _favourite(stats: Stats) -> str | None:
    if stats.favourite_rules is None:
        return None
    rules, games = stats.favourite_rules
    return f"Most played: {title(rules).lower()} ({counted(games, 'game')})"


def verdict(result: Result) -> str:
    if result.won is None:
        return "No winner"
    how = EARLY_ENDINGS.get(result.ending, "")
    return f"{'Won' if result.won else 'Lost'} {how}".rstrip()


def leaderboard_text(standings: Sequence[Standing], viewer_id: int) -> str:
    if not standings:
        return "Nobody here has a rating yet. Finish a game against a friend: `/challenge`."
    places = (
        f"{_MEDALS.get(place, f'#{place}')} {name(each.player)} **{points(each.rating)}** · "
        f"won {each.wins}, lost {each.losses}"
        for place, each in enumerate(standings, start=1)
        if place <= _PLACES_SHOWN or each.player.id == viewer_id
    )
    uncertain = any(each.rating.uncertain for each in standings)
    key = f"{UNCERTAIN} Those are listed last."
    return lines("**Leaderboard**", *places, _RATED_ONLY, key if uncertain else None)
