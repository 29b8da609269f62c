"""How long reviews and replays take, for the longest games under every kind of rule."""

import time

from bot.computer.review import review
from bot.drawing.pictures.oceans import Finish, animation
from bot.features.review.messages.picture import review_picture
from bot.game.rules import Repeats
from bot.language import ENGLISH
from tests.support.fleets import ALL_RULES
from tests.support.matches import longest_game

if __name__ == "__main__":
    reviews, replays, sizes = [], [], []
    for rules in (r for r in ALL_RULES if r.repeats is Repeats.MISS and not r.fire_again):
        view = longest_game(rules).revealed()
        finish = Finish(view, ("Alice", "Bob"), view.victor)
        started = time.perf_counter()
        review_picture(list(finish.names), view, review(view), ENGLISH)
        reviewed = time.perf_counter()
        sizes.append(len(animation(finish, ENGLISH)))
        reviews.append(reviewed - started)
        replays.append(time.perf_counter() - reviewed)
    print(f"{len(reviews)} games. Slowest review with its picture: {max(reviews):.1f} s.")
    print(f"Slowest replay: {max(replays):.1f} s. Largest: {max(sizes) / 1e6:.2f} MB.")
