"""Drawing cards, and what players then do with them."""

from bot.game.cards import PICKS, Fate, Pile, draws_for
from bot.game.match import Match, Topic
from bot.game.view import Side, View
from bot.referee.desk import Desk
from bot.referee.results import Actor, News, Refused, Why


def draw(desk: Desk, actor: Actor, match: Match, view: View) -> None:
    """Draw for the last move's sinkings, if this game has cards and they may be shown here."""
    if not (match.terms.deck and view.answers[-1].sunk and _allowed(actor, match)):
        return
    cards = desk.store.cards
    drawn = draws_for(view, cards.copy_in_play(match.id), cards.draws(match.id), desk.dice())
    cards.save_draws(match.id, drawn)


def settle(
    desk: Desk, actor: Actor, match_id: int, number: int, *, passed: bool, as_picked: bool
) -> News:
    """Pass counts wherever it is pressed. Done under the sinking does not do a picked card."""
    match, _ = _at_the_table(desk, actor, match_id)
    drawn, owed = desk.store.cards.draws(match.id)[number - 1], []
    if drawn.fate in (Fate.WAITING, Fate.KEPT) and (passed or drawn.picked == as_picked):
        due_now = drawn.picked or drawn.card.pile is Pile.SMALL
        fate = Fate.PASSED if passed else Fate.DONE if due_now else Fate.KEPT
        desk.store.cards.save_draws(match.id, [drawn._replace(fate=fate)])
        if passed and match.ending and not as_picked:
            shown_in = Topic.FORFEITS_UPDATE if drawn.picked else Topic.WRAP_UP_UPDATE
            owed.append(desk.owe(match, shown_in))
    return News(desk.scene(match), owed)


def pick(desk: Desk, actor: Actor, match_id: int, menu_id: int, numbers: list[int]) -> News:
    match, side = _at_the_table(desk, actor, match_id)
    draws = desk.store.cards.draws(match.id)
    if side != match.winner:
        raise Refused(Why.NOT_THE_WINNER)
    if any(each.picked for each in draws):
        raise Refused(Why.ALREADY_PICKED)
    chosen = [each for each in draws if each.number in numbers[:PICKS]]
    if not all(each.set_aside for each in chosen):
        raise Refused(Why.CARD_PASSED)
    desk.store.cards.save_draws(
        match.id, (d._replace(picked=True, fate=Fate.WAITING) for d in chosen)
    )
    desk.store.outbox.note_posted(match.id, Topic.WRAP_UP, actor.channel_id, menu_id)
    owed = [desk.owe(match, topic) for topic in (Topic.FORFEITS, Topic.WRAP_UP_UPDATE)]
    return News(desk.scene(match), owed)


def _at_the_table(desk: Desk, actor: Actor, match_id: int) -> tuple[Match, Side]:
    match, side = desk.seat(actor, match_id)
    if not _allowed(actor, match):
        raise Refused(Why.ADULT_DECK)
    return match, side


def _allowed(actor: Actor, match: Match) -> bool:
    adult = match.terms.deck and match.terms.deck.adult
    return not adult or (actor.age_restricted and actor.channel_id == match.channel_id)
