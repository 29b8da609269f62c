"""Under clear skies, people play every open game to its end, and every tournament must end."""

from bot.core.time import DAY, HOUR, MINUTE
from bot.features.duel.model import Stage
from bot.game.view import other

_ROUNDS = 40


async def play_out(world):
    # The longest that the bot waits before it tries a channel again.
    await world.wait(HOUR + MINUTE)
    for _ in range(_ROUNDS):
        for match in world.watcher.records.open_matches():
            await _finish(world, match.id)
        if not world.sql("SELECT 1 FROM tournaments WHERE stage = 'running'"):
            break
        await world.wait(MINUTE)
    # Challenges, and tournaments that nobody has started.
    await world.wait(30 * DAY)


async def _finish(world, match_id):
    """Each player shoots straight, so that it takes few steps."""
    records, people = world.watcher.records, {each.user.id: each for each in world.people}
    while (match := records.match(match_id)) and match.stage in (Stage.PLACING, Stage.PLAYING):
        if (channel := world.service.channels.get(match.channel_id)) is None:
            return
        if match.stage is Stage.PLACING:
            person = people[next(each.id for each in match.players if not each.ready)]
            panel = await _asks(world, person, "/place", channel)
            for ready in [each for each in panel.controls if "ready:" in each["custom_id"]][:1]:
                person.tap(panel, ready)
                await world.step(1)
        elif player := match.players[(game := records.game(match)).public.turn].id:
            view = game.public
            ships = {at for ship in game.fleets[other(view.turn)] for at in ship.squares}
            aims = sorted(view.chart(other(view.turn)).unfired, key=lambda at: at not in ships)
            volley = " ".join(map(str, aims[: view.shots_due]))
            await _asks(world, people[player], "/fire", channel, square=volley)
        else:
            await world.step(5)
        if records.match(match_id) == match:
            world.watcher.fail(f"game {match.number} cannot be played on")
            world.watcher.check()


async def _asks(world, person, command, channel, **options):
    asked = person.type(command, channel, **options)
    await world.step(1)
    return asked.original
