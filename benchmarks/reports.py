"""The CPU time of reviews and replays, for the longest games under every kind of rule."""

from time import process_time

from bot.computer.review import review
from bot.drawing.pictures.oceans import Finish, animation
from bot.features.review.messages.picture import odds_picture
from bot.game.rules import Repeats
from bot.game.view import Chart
from bot.language import ENGLISH
from tests.support.fleets import ALL_RULES
from tests.support.matches import longest_game


def timed(times, work, *arguments):
    started = process_time()
    result = work(*arguments)
    times.append(process_time() - started)
    return result


if __name__ == "__main__":
    reviews, pictures, replays, sizes = [], [], [], []
    for rules in (r for r in ALL_RULES if r.repeats is Repeats.MISS and not r.fire_again):
        view = longest_game(rules).revealed()
        answers = view.hunt_by(0).answers
        for lesson in timed(reviews, review, rules, answers).lessons[-1:]:
            chart = Chart(rules, answers[: lesson.shot.move])
            timed(pictures, odds_picture, chart, lesson, None, ENGLISH)
        finish = Finish(view, ("Alice", "Bob"), view.victor)
        sizes.append(len(timed(replays, animation, finish, ENGLISH)))
    print(f"{len(reviews)} games. Slowest review: {max(reviews):.2f} s.")
    print(f"Slowest picture of a lesson: {max(pictures):.2f} s.")
    print(f"Slowest replay: {max(replays):.1f} s. Largest: {max(sizes) / 1e6:.2f} MB.")
