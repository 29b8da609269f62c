"""How any message that a match owes is drawn, and where it goes when its channel fails."""

from collections.abc import Callable

from bot.chat.delivery.kinds import Audience, Delivery, Edit, NotYet
from bot.chat.post import Post
from bot.core.owed import Owed, Via
from bot.core.transaction import Transaction
from bot.drawing.text import small
from bot.features.duel.model import Scene
from bot.features.duel.service import delivery
from bot.features.duel.service.scenes import public_scene
from bot.game.view import Side

Drawer = Callable[[Transaction, Scene, Owed, Audience], Post | Edit | NotYet | None]
Followup = Callable[[Transaction, Owed, int], None]


def news(
    draw: Drawer, arrived: Followup | None = None, *, last: bool = False, kept: bool = False
) -> Delivery:
    """For the match's channel, or the players' DMs while it refuses. `last` tells how it ended."""

    def drawn(tx: Transaction, owed: Owed, audience: Audience) -> Post | Edit | NotYet | None:
        if (scene := public_scene(tx, owed.owner.id)) is None:
            return None
        post = draw(tx, scene, owed, audience)
        if isinstance(post, Post) and owed.to.via is Via.DM:
            note = audience.say(
                "I can't post in {channel}. Play on with the buttons here.",
                channel=f"<#{scene.match.channel_id}>",
            )
            return post.under(small(note))
        return post

    lost = delivery.say_last_word if last else None
    return Delivery(drawn, arrived, delivery.copy_to_players, lost=lost, kept=kept)


def board_news(draw: Drawer) -> Delivery:
    """For a board that a clock may be waiting for."""
    return news(draw, delivery.board_arrived)._replace(
        refused=delivery.board_refused, rejected=delivery.board_rejected
    )


def reader_of(scene: Scene, owed: Owed) -> Side | None:
    """The side whose DM it is going to, if any."""
    via, address = owed.to.key
    return scene.match.side_of(address) if via is Via.DM else None
