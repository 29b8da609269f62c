"""How long reviews and replays take, for the longest games under every kind of rule."""

import time
from dataclasses import replace

from bot.computer.review import review
from bot.game.match import Ending
from bot.game.rules import Repeats
from bot.render.pictures.replay import animation
from bot.render.pictures.review import review_picture
from tests.support.fleets import ALL_RULES
from tests.support.matches import longest_game, playing

if __name__ == "__main__":
    reviews, replays, sizes = [], [], []
    for rules in (r for r in ALL_RULES if r.repeats is Repeats.MISS and not r.fire_again):
        view = longest_game(rules).revealed()
        match = replace(playing(rules), winner=view.victor, ending=Ending.SUNK)
        started = time.perf_counter()
        review_picture(match, view, review(view))
        reviewed = time.perf_counter()
        sizes.append(len(animation(match, view)))
        reviews.append(reviewed - started)
        replays.append(time.perf_counter() - reviewed)
    print(f"{len(reviews)} games. Slowest review with its picture: {max(reviews):.1f} s.")
    print(f"Slowest replay: {max(replays):.1f} s. Largest: {max(sizes) / 1e6:.2f} MB.")
