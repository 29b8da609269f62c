"""The answer to a change of fleet: the panel with what happened, or why nothing did."""

from discord import ButtonStyle

from bot.game.refusals import Refusal
from bot.game.view import other
from bot.referee.placing import Placed, StaleDraft, WouldLoseShips
from bot.referee.results import Panel
from bot.render.words import lines, name
from bot.ui.controls import Action, button
from bot.ui.fleet_faults import fleet_remarks
from bot.ui.fleet_panel import fleet_panel
from bot.ui.post import Post, link
from bot.ui.refusals import why_misplaced

FILES_NOT_READ = "I don't read files or pictures. Type your ships, like `Carrier A1-A5`."


def answer(placed: Placed, *, in_dm: bool) -> Post:
    panel, post = placed.panel, fleet_panel(placed.panel, in_dm=in_dm)
    match placed.refusal:
        case StaleDraft():
            return post.under("Your fleet has changed since that message. Here it is now.")
        case WouldLoseShips():
            return _shuffle_question(panel)
        case Refusal() as refusal:
            return _misplaced(refusal, panel)
    notes = fleet_remarks(placed.orders, panel.draft)
    notes += [
        f"The {ship.kind.name} moved to {ship.ends} to make room." for ship in placed.made_way
    ]
    if placed.news and not panel.match.players[panel.side].ready:
        notes.append("Tap **Ready** again when you're done.")
    return post.under(lines(*notes)) if notes else post


def _shuffle_question(panel: Panel) -> Post:
    numbers = (panel.match.id, panel.draft.revision, True, True)
    controls = [
        button("Shuffle all", Action.SHUFFLE, *numbers, style=ButtonStyle.danger),
        button("Keep my fleet", Action.PLACE, panel.match.id),
    ]
    question = "Shuffle all your ships? The ones that you placed will move too."
    return Post(question, controls, is_fleet_panel=True)


def _misplaced(cause: Refusal, panel: Panel) -> Post:
    match = panel.match
    rival, ready = match.players[other(panel.side)], match.players[panel.side].ready
    content = lines(
        why_misplaced(cause, match.rules),
        f"None of that was applied. Your fleet against {name(rival)} in "
        f"[this game](<{link(match)}>) is unchanged.",
        "You're still ready." if ready else "To shuffle or get ready, tap **Show my fleet**.",
    )
    return Post(content, [button("Show my fleet", Action.PLACE, match.id)])
