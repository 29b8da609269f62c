"""The computer's pick in a party. It has only the view of a person in its seat."""

from random import Random

from bot.game.party.sea import Seat
from bot.game.party.view import PartyView
from bot.game.squares import Square, beside_within

# Otherwise it hunts, so that people do not have to share every lead with it.
_FOLLOWS_A_LEAD = 0.7


def pick(view: PartyView, seat: Seat, rng: Random) -> Square:
    if (leads := view.leads_for(seat)) and rng.random() < _FOLLOWS_A_LEAD:
        return rng.choice([it for it in leads if it.in_line] or leads).square
    own, beside = view.ships_of(seat), beside_within(view.sea.size)
    free = [square for square in view.sea.unfired if square not in own]
    closed = own | {at for at, owner in view.sea.fired.items() if owner is None}
    roomy = [square for square in free if not closed.issuperset(beside[square])]
    return rng.choice(roomy or free)
