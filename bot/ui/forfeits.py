"""Cards as they appear in a game. Each is an embed, so its text is apart from the game's own."""

from collections.abc import Sequence
from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.game.cards import PICKS, Draw, Fate, Pile
from bot.game.match import Match, Player
from bot.game.view import other
from bot.referee.results import Scene
from bot.render.words import name, one_line, plain_name, quoted
from bot.ui.controls import Action, button, custom_id, menu
from bot.ui.post import Control, Post, mention, turn_pings

# In a card button's custom id, in place of the move that drew the card.
PICKED = 0
_COLOURS = {Pile.SMALL: discord.Colour.teal(), Pile.BIG: discord.Colour.gold()}
_FATES = {Fate.KEPT: "Set aside for the end.", Fate.DONE: "Done!", Fate.PASSED: "Passed."}


def with_cards(post: Post, scene: Scene, move: int) -> Post:
    """The post with the cards that a move drew, or with those that the winner picked."""
    draws = [each for each in scene.draws if (each.picked if move == PICKED else each.move == move)]
    if not draws:
        return post
    tags = [f" {n}" if len(draws) > 1 else "" for n in range(1, len(draws) + 1)]
    choices = [
        (f"{label}{tag}", each.number, passed)
        for each, tag in zip(draws, tags, strict=True)
        if each.fate is Fate.WAITING and each.picked == (move == PICKED)
        for label, passed in (("Done", False), ("Pass", True))
    ]
    a_row = 4 if len(choices) <= 16 else 5
    buttons = [
        button(
            label,
            Action.CARD,
            *(scene.match.id, move, number, passed),
            style=ButtonStyle.secondary if passed else ButtonStyle.success,
            row=1 + index // a_row,
        )
        for index, (label, number, passed) in enumerate(choices)
    ]
    embeds = [_embed(scene, each, tag) for each, tag in zip(draws, tags, strict=True)]
    return replace(post, controls=[*post.controls, *buttons], embeds=embeds)


def _embed(scene: Scene, draw: Draw, tag: str) -> discord.Embed:
    embed = discord.Embed(
        title=f"{draw.card.pile.capitalize()} card{tag}",
        description=quoted(draw.card.text),
        colour=_COLOURS[draw.card.pile],
    )
    if draw.picked:
        waiting = "Picked by the winner. Anyone may pass."
    elif draw.card.pile is Pile.SMALL:
        waiting = f"{plain_name(scene.match.players[draw.side])} drew it. Play it now, or pass."
    else:
        waiting = "Set aside: the winner may pick it for the loser. Done keeps it, Pass drops it."
    return embed.set_footer(text=_FATES.get(draw.fate, waiting))


def _on_offer(scene: Scene) -> Sequence[Draw]:
    if scene.match.winner is None or any(each.picked for each in scene.draws):
        return []
    return [each for each in scene.draws if each.set_aside]


def pick_prompt(scene: Scene) -> str | None:
    if not _on_offer(scene):
        return None
    winner, loser = _winner_and_loser(scene.match)
    return f"🃏 {name(winner)}, pick up to two big cards for {name(loser)}."


def pick_menu(scene: Scene) -> list[Control]:
    if not (offer := _on_offer(scene)):
        return []
    options = ((each.number, one_line(each.card.text)) for each in offer)
    chooser = menu(custom_id(Action.PICK_CARDS, scene.match.id), "Winner: pick big cards", options)
    chooser.max_values = min(PICKS, len(offer))
    return [chooser]


def forfeits_due(scene: Scene) -> Post | None:
    if not scene.draws:
        return None
    winner, loser = _winner_and_loser(scene.match)
    post = Post(f"🃏 {mention(loser)}, {name(winner)} has chosen for you.", pings=turn_pings(loser))
    return with_cards(post, scene, PICKED)


def _winner_and_loser(match: Match) -> tuple[Player, Player]:
    assert match.winner is not None
    return match.players[match.winner], match.players[other(match.winner)]
