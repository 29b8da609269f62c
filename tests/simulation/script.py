"""The simulation's world and checks, with a story told step by step in place of chance."""

from bot.game.rules import RULE_SETS
from tests.simulation.people import action_of
from tests.simulation.places import Channel, Server, User
from tests.simulation.service import Refusal
from tests.simulation.world import tell
from tests.support.fleets import TYPED, ship_squares, water_squares

NAMES = ("Alice", "Bob", "Carol", "Dave", "Erin", "Frank", "Grace", "Heidi")
SHIPS, WATER = (list(map(str, it(RULE_SETS["quick"]))) for it in (ship_squares, water_squares))


def scripted(names=NAMES, locale="en-US"):
    """Makes a test of an async function of a `Script`. Alice is a moderator."""

    def population(_):
        server = Server(800, locale)
        users = [User(101 + n, name, "en-US", moderates=not n) for n, name in enumerate(names)]
        chats = [
            Channel(710 + 2 * kind, f"chat {kind}", friends=tuple(users[:count]), kind=kind)
            for kind, count in ((1, 2), (3, 4), (0, 4))
        ]
        return [server], [Channel(700, "#games", server), *chats], users

    def decorate(story):
        async def once_ready(world):
            await world.wait(3)
            await story(Script(world))

        def test():
            tell(once_ready, 0, population)

        return test

    return decorate


class Script:
    def __init__(self, world):
        self.world, self.service = world, world.service
        self.wait, self.sql, self.now = world.wait, world.sql, world.service.now
        self.room, self.people = world.service.channels[700], world.people
        # Alice and Bob's DM, a group DM, and a server without the bot. Only Alice has the app.
        self.chats = [each for each in world.service.channels.values() if each.friends]
        self.alice, self.bob, self.carol, self.dave = world.people[:4]

    async def answered(self, asked):
        await self.world.step(0.5)
        return asked.original

    async def type(self, person, command, channel=None, /, **options):
        return await self.answered(person.type(command, channel or self.room, **options))

    async def tap(self, person, message, action, label=None):
        controls = [it for it in message.controls if action_of(it) == action]
        control = next(it for it in controls if label in (None, it.get("label")))
        return await self.answered(person.tap(message, control))

    async def pick(self, person, message, action, label):
        """From a menu, the first option that starts so."""
        menu = next(it for it in message.controls if action_of(it) == action)
        value = next(it["value"] for it in menu["options"] if it["label"].startswith(label))
        return await self.answered(person.tap(message, menu, value))

    async def chat(self, count, channel=None):
        for _ in range(count):
            self.service.chat(self.dave.user, channel or self.room)
        await self.wait(0.5)

    async def tap_square(self, person, board, square):
        is_handy = any(it.get("label") == square for it in board.controls)
        for label in (square[0], square)[is_handy:]:
            control = next(it for it in board.controls if it.get("label") == label)
            answer = await self.answered(person.tap(board, control))
        return answer

    def posts(self, channel=None):
        return [it for it in (channel or self.room).messages if not it.viewer and it.content]

    def last_with(self, action, channel=None):
        return next(it for it in reversed(self.posts(channel)) if self.has(it, action))

    def has(self, message, action):
        return action in map(action_of, message.controls)

    def ever_posted(self, text):
        return [it for it in self.service.messages.values() if text in it.content]

    def refuse(self, status, seconds, wanted, code=0):
        """Returns the times of the requests that are refused."""
        times = []

        def fault(route, body):
            if wanted(route, body):
                times.append(self.now())
                raise Refusal(status, code)

        self.world.weather.inject(fault, (seconds,), on_the_wire=status >= 500)
        return times

    def hold_up(self, seconds, wanted):
        """With a rate limit, which discord.py sleeps through."""

        def fault(route, _):
            if wanted(route):
                raise Refusal(429, retry_after=seconds)

        self.world.weather.inject(fault, (seconds - 0.1,), on_the_wire=True)

    def slow_the_next_request(self, seconds):
        """On its way to Discord, so that a later one lands first."""
        weather = self.world.weather

        def latency():
            del weather.latency
            return seconds

        weather.inject(lambda *_: None, (seconds + 1,), on_the_wire=True)
        weather.latency = latency

    def lose_the_next_confirmation(self):
        """Discord does what it is asked, and then reports an error."""
        weather = self.world.weather

        def after(_):
            del weather.after
            raise Refusal(502)

        weather.inject(lambda *_: None, (5,), on_the_wire=True)
        weather.after = after

    def lose_confirmations(self, seconds, wanted):
        weather, until = self.world.weather, self.now() + seconds

        def after(route):
            if wanted(route) and self.now() < until:
                raise Refusal(503)

        weather.inject(lambda *_: None, (seconds,), on_the_wire=True)
        weather.after = after

    async def kill_before_the_next_confirmation(self, asking):
        """Discord does what it is asked, and the bot starts again without having heard so."""
        weather = self.world.weather
        weather.inject(lambda *_: None, (5,), on_the_wire=True)
        weather.after = lambda _: self.service.link.cut()
        await asking
        del weather.after
        await self.world.restart(0)
        await self.wait(5)

    def games(self):
        """The channel and players of each game that is not over."""
        people = {each.user.id: each for each in self.people}
        return [
            (self.service.channels[match.channel_id], [people[id_] for id_ in match.user_ids])
            for match in self.world.watcher.records.open_matches()
        ]

    async def place(self, players, channel=None):
        """Returns them in the order that they fire, once the game has started."""
        for person in players:
            panel = await self.type(person, "/place", channel, fleet=TYPED["quick"])
            await self.tap(person, panel, "ready")
        query = (
            "SELECT user_id FROM seats JOIN matches ON id = match_id WHERE open AND side = first"
        )
        return sorted(players, key=lambda person: (person.user.id,) not in self.sql(query))

    async def duel(self, **options):
        offer = {"opponent": self.bob.user.id, "rules": "quick"} | options
        await self.tap(self.bob, await self.type(self.alice, "/challenge", **offer), "accept")
        return await self.place([self.alice, self.bob])

    async def fire(self, person, squares, channel=None):
        for square in squares:
            answer = await self.type(person, "/fire", channel, square=square)
        return answer

    async def party(self, players, computers=0):
        """Returns its board, and each player's panel."""
        board, panels = await self.type(self.alice, "/party"), {}
        for person in self.people[1:players]:
            panels[person] = await self.tap(person, board, "party-join")
        for _ in range(computers):
            await self.tap(self.alice, board, "party-computer")
        panels = {self.alice: await self.tap(self.alice, board, "party-start")} | panels
        await self.wait(2)
        return board, panels

    def ships_of(self, person):
        """In the newest party."""
        [(party_id,)] = self.sql("SELECT max(id) FROM parties")
        return sorted(self.world.watcher.records.party_ships(party_id, person.user.id))

    async def tournament(self, players, **options):
        """Returns its card. It starts at once unless it is set for later."""
        card = await self.type(self.alice, "/tournament create", **options)
        for person in self.people[:players]:
            await self.tap(person, card, "tournament-join")
        if "starts" not in options:
            await self.tap(self.alice, card, "tournament-start")
            await self.wait(players)
        return card
