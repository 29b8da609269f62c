"""Under clear skies, people play every open game to its end, and every tournament must end."""

from bot.core.time import DAY, HOUR, MINUTE
from bot.features.duel.model import Stage
from bot.game.view import other
from tests.simulation.people import action_of

_ROUNDS = 40


async def play_out(world):
    # The longest that the bot waits before it tries a channel again.
    await world.wait(HOUR + MINUTE)
    for _ in range(_ROUNDS):
        for match in world.watcher.records.open_matches():
            if not await play_on(world, match.id):
                world.watcher.fail(f"game {match.number} cannot be played on")
                world.watcher.check()
        if not world.sql("SELECT 1 FROM tournaments WHERE stage = 'running'"):
            break
        await world.wait(MINUTE)
    # Challenges, and tournaments that nobody has started.
    await world.wait(30 * DAY)


async def play_on(world, match_id):
    """Returns False if the game would not move. Players shoot straight, so it takes few steps."""
    records, people = world.watcher.records, {each.user.id: each for each in world.people}
    while (match := records.match(match_id)) and match.stage in (Stage.PLACING, Stage.PLAYING):
        if (channel := world.service.channels.get(match.channel_id)) is None:
            break
        if match.stage is Stage.PLACING:
            person = people[next(each.id for each in match.players if not each.ready)]
            await _get_ready(world, person, match, channel)
        elif player := match.players[(game := records.game(match)).public.turn].id:
            view = game.public
            ships = {at for ship in game.fleets[other(view.turn)] for at in ship.squares}
            aims = sorted(view.chart(other(view.turn)).unfired, key=lambda at: at not in ships)
            people[player].type("/fire", channel, square=" ".join(map(str, aims[: view.shots_due])))
            await world.step(1)
        else:
            await world.step(5)
        if records.match(match_id) == match:
            return False
    return True


async def _get_ready(world, person, match, channel):
    asked = person.type("/games", channel)
    for action in ("open-game", "place", "ready"):
        await world.step(1)
        shown = asked.original.controls if asked.original else []
        if not (controls := [each for each in shown if action_of(each) == action]):
            return
        asked = person.tap(asked.original, controls[0], str(match.id))
    await world.step(1)
