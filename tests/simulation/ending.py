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
            squares = list(map(str, aims[: view.shots_due]))
            if channel.friends:
                await _fire_by_taps(world, people[player], match, channel, squares)
            else:
                people[player].type("/fire", channel, square=" ".join(squares))
                await world.step(1)
        else:
            await world.step(5)
        if records.match(match_id) == match:
            return False
    return True


async def _get_ready(world, person, match, channel):
    if games := await _games(world, person, channel):
        await _tap_through(world, person, games, match, ("open-game", "place", "ready"))


async def _fire_by_taps(world, person, match, channel, squares):
    labels = [label for square in squares for label in (square[0], square)]
    if games := await _games(world, person, channel):
        await _tap_through(world, person, games, match, ("open-game", *labels))


async def _games(world, person, channel):
    """Their list of games. Among friends, any message of the bot's leads to it."""
    asked = person.type("/games", channel)
    for message in reversed(channel.messages) if asked is None else ():
        menus = [each for each in message.controls if action_of(each) == "menu"]
        if menus and message.viewer in (None, person.user):
            asked = person.tap(message, menus[0])
            break
    await world.step(1)
    return asked and asked.original


async def _tap_through(world, person, message, match, steps):
    """Each step is an action or a label."""
    for step in steps:
        shown = message.controls if message else []
        if not (
            controls := [each for each in shown if step in (action_of(each), each.get("label"))]
        ):
            return
        asked = person.tap(message, controls[0], str(match.id))
        await world.step(1)
        message = asked.original
