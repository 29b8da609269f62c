"""How any message that a match owes is drawn, and where it goes when its channel fails."""

from collections.abc import Callable

from bot.chat.announcers import Announcer, Audience, Edit, NotYet
from bot.chat.post import Post
from bot.core.owed import Parcel, Via
from bot.core.transaction import Transaction
from bot.drawing.text import small
from bot.features.duel.model import Scene
from bot.features.duel.service import delivery
from bot.features.duel.service.scenes import public_scene
from bot.game.view import Side

Composer = Callable[[Transaction, Scene, Parcel, Audience], Post | Edit | NotYet | None]
Followup = Callable[[Transaction, Parcel, int], None]


def news(compose: Composer, delivered: Followup | None = None, *, last: bool = False) -> Announcer:
    """For the match's channel, or the players' DMs while it refuses. `last` tells how it ended."""

    def composed(
        tx: Transaction, parcel: Parcel, audience: Audience
    ) -> Post | Edit | NotYet | None:
        if (scene := public_scene(tx, parcel.owner)) is None:
            return None
        post = compose(tx, scene, parcel, audience)
        if isinstance(post, Post) and parcel.destination.via is Via.DM:
            note = audience.say(
                "I can't post in {channel}. Play on with the buttons here.",
                channel=f"<#{scene.match.channel_id}>",
            )
            return post.under(small(note))
        return post

    lost = delivery.say_last_word if last else None
    return Announcer(composed, delivered, delivery.copy_to_players, lost=lost)


def board_news(compose: Composer) -> Announcer:
    """For a board that a clock may be waiting for."""
    announcer = news(compose, delivery.board_arrived)
    return announcer._replace(refused=delivery.board_refused, rejected=delivery.board_rejected)


def update(compose: Composer) -> Announcer:
    """Draws the message whose id is the subject again."""

    def composed(tx: Transaction, parcel: Parcel, audience: Audience) -> Edit | None:
        scene = public_scene(tx, parcel.owner)
        post = scene and compose(tx, scene, parcel, audience)
        return Edit(parcel.subject, post) if isinstance(post, Post) else None

    return Announcer(composed)


def reader_of(scene: Scene, parcel: Parcel) -> Side | None:
    """The side whose DM it is going to, if any."""
    via, address = parcel.destination.key
    return scene.match.side_of(address) if via is Via.DM else None
