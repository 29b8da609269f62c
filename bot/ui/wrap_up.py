"""The last message of a game: the score, the picture, and what to do next."""

from discord import ButtonStyle

from bot.game.match import Match
from bot.game.view import SIDES
from bot.referee.records import Aftermath
from bot.referee.results import Scene
from bot.render.pictures.replay import alt_text, still
from bot.render.records import UNCERTAIN, points
from bot.render.words import counted, lines, name
from bot.ui.challenge_card import game_heading
from bot.ui.controls import Action, button
from bot.ui.forfeits import pick_menu, pick_prompt
from bot.ui.post import Attachment, Post


def final_picture(scene: Scene) -> Attachment:
    match, view = scene.match, scene.view
    return Attachment(f"battleship-{match.number}.png", still(match, view), alt_text(match, view))


def wrap_up(scene: Scene, aftermath: Aftermath, picture: Attachment) -> Post:
    match, tallies = scene.match, []
    for side in SIDES:
        shots, hits = scene.view.tally(side)
        trophy = " 🏆" if side == match.winner else ""
        tally = f"{counted(hits, 'hit')} in {counted(shots, 'shot')}"
        tallies.append(f"{name(match.players[side])}{trophy}: {tally}")
    content = lines(
        game_heading(match),
        *tallies,
        _score(match, aftermath),
        _ratings(match, aftermath),
        pick_prompt(scene),
    )
    looks_back = [
        button("Review", Action.REVIEW, match.id),
        button("Replay", Action.REPLAY, match.id),
    ]
    rematch = button("Rematch", Action.REMATCH, match.id, style=ButtonStyle.primary)
    controls = [*pick_menu(scene), *(looks_back if scene.view.answers else []), rematch]
    return Post(content, controls, files=[picture])


def _score(match: Match, aftermath: Aftermath) -> str | None:
    if aftermath.score is None:
        return None
    (one, another), (wins, losses) = map(name, match.players), aftermath.score
    level = f" on {match.terms.level}" if match.solo else ""
    return f"Score so far{level}: {one} {wins}, {another} {losses}"


def _ratings(match: Match, aftermath: Aftermath) -> str:
    if not aftermath.rating_changes:
        why = "had no winner" if match.winner is None else "ended early"
        return (
            f"-# This game {'was against the computer' if match.solo else why}, so it is unrated."
        )
    pairs = list(zip(match.players, aftermath.rating_changes, strict=True))
    changes = (
        f"{name(who)}'s rating: {points(new)} ({new.points - old.points:+})"
        for who, (old, new) in pairs
    )
    uncertain = any(new.uncertain for _, (_, new) in pairs)
    return lines(*changes, UNCERTAIN if uncertain else None)
