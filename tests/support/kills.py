"""Plays every kind of game while killing the process, and then audits them."""

import asyncio
import re
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count

from bot.game.rules import RULE_SETS
from bot.game.squares import SQUARES
from tests.support.controls import has, ids, on_turn
from tests.support.fleets import TYPED, ship_squares
from tests.support.friends import start_among_friends
from tests.support.loopback import EPHEMERAL
from tests.support.partying import start_party
from tests.support.payloads import CHANNEL_ID

_PAIRS, _ENTRANTS, _PARTY_CHANNEL = 3, 5, 777
# New games are started this often, and one run in so many is long enough to make a thread.
_KILLS_A_ROUND = 10
# The known fleet has ships on these squares, so these games cannot end.
_SAFE = [square for square in SQUARES if str(square) not in ("A1", "C1")]
# All water, and too far apart to make one another pointless.
_PLAN = ["J1", "J3", "J5", "J7", "J9", "H6", "H8", "H10", "F7", "F9"]


class Players:
    """What was asked for, and which of it the bot said it had done."""

    def __init__(self, host, rng):
        self.host, self.discord, self.rng = host, host.discord, rng
        self.users = count(1_000)
        self.sent, self.answered = {}, set()
        self.pairs, self.planners, self.hunted = [], [], set()
        self.hunter = next(self.users)
        # The newest board in a DM between friends, and the shots that its replies told of.
        self.friends_board, self.friends_told = None, set()
        # Panels by user. Squares by party, round and user: all that were sent, and the confirmed.
        self.guests, self.picks_sent, self.picked = {}, defaultdict(list), {}

    async def ask(self, event):
        return await asyncio.shield(await self.discord.send(event))

    async def fire(self, shot):
        self.sent[int(shot["id"])] = shot
        if not (await self.ask(shot))["flags"] & EPHEMERAL:
            self.answered.add(int(shot["id"]))

    async def new_round(self):
        host, discord = self.host, self.discord
        host.sql("DELETE FROM logins")
        self.pairs = [await host.game(next(self.users), next(self.users)) for _ in range(_PAIRS)]
        self.planners.append(await host.game(next(self.users), next(self.users)))
        await discord.ask(discord.slash(self.planners[-1][1], "plan", squares=" ".join(_PLAN)))
        await discord.ask(discord.slash(self.hunter, "daily"))
        await discord.until(lambda: not host.sql("SELECT 1 FROM oceans WHERE par IS NULL"), 120)
        if not host.sql("SELECT 1 FROM tournaments WHERE stage = 'running'"):
            card = await discord.ask(discord.slash(1, "tournament create", format="knockout"))
            for _ in range(_ENTRANTS):
                await discord.ask(discord.press(next(self.users), card, "tournament-join"))
            await discord.ask(discord.press(1, card, "tournament-start"))
        if not host.sql("SELECT 1 FROM parties WHERE ending IS NULL"):
            guests = [next(self.users) for _ in range(_ENTRANTS)]
            self.guests = await start_party(discord, guests, _PARTY_CHANNEL)
        if not host.sql("SELECT 1 FROM matches WHERE place = 'friends' AND ending IS NULL"):
            self.friends_board = await start_among_friends(discord)
        discord.messages.clear()

    async def warm_up(self):
        """So that the audit has something of each kind, however slow the machine is."""
        await self.fire(self.host.shot(self.pairs[0][0], self.rng.choice(_SAFE)))
        await self.discord.until(lambda: self.picked and self.friends_told and self.hunted, 120)

    async def among_friends(self):
        """By whichever board they saw last, which a kill may have left behind."""
        while True:
            board = self.friends_board
            taps = ids(board, "shoot", enabled=True) or ids(board, "row", enabled=True)
            if not taps:
                return
            shot = self.discord.press_id(on_turn(board), board, tapped := self.rng.choice(taps))
            self.sent[int(shot["id"])] = shot
            answer = await self.ask(shot)
            if answer["flags"] & EPHEMERAL:
                self.friends_board = self._live_board() or board
                continue
            self.friends_board = answer
            if tapped.startswith("shoot"):
                self.friends_told.add(tuple(map(int, tapped.split(":")[1:3])))

    def _live_board(self):
        query = "SELECT board_id FROM matches WHERE place = 'friends' AND board_id"
        return next((self.discord.live({"id": str(id_)}) for (id_,) in self.host.sql(query)), None)

    async def duel(self, pair, seconds):
        """Flat out, but only as the kill nears, since old boards can shrink only so fast."""
        await asyncio.sleep(seconds - 0.05)
        while True:
            for player in pair:
                await self.fire(self.host.shot(player, self.rng.choice(_SAFE)))

    async def set_off_a_plan(self, seconds):
        """Just before the kill."""
        await asyncio.sleep(seconds - self.rng.uniform(0, 0.02))
        await self.fire(self.host.shot(self.planners[-1][0], self.rng.choice(_SAFE)))

    async def hunt(self):
        while True:
            panel = await self.ask(self.discord.slash(self.hunter, "daily"))
            while has(panel, "daily-row"):
                rows = ids(panel, "daily-row", enabled=True)
                panel = await self.ask(self.discord.press_id(self.hunter, panel, rows[0]))
                shot = ids(panel, "daily-shoot", enabled=True)[0]
                panel = await self.ask(self.discord.press_id(self.hunter, panel, shot))
                self.hunted.add((self.hunter, str(SQUARES[int(shot.split(":")[-1])])))
            self.hunter = next(self.users)

    async def compete(self):
        """Whoever fires first in a game of the knockout sinks everything."""
        while True:
            for user, thread, ready, started, moves in self.host.sql(
                """SELECT user_id, channel_id, ready, started_at, moves FROM matches
                   JOIN seats ON match_id = id WHERE strict AND ending IS NULL"""
            ):
                if started:
                    square = str(ship_squares(RULE_SETS["quick"])[moves])
                    await self.fire(self.discord.slash(user, "fire", thread, square=square))
                elif not ready:
                    place = self.discord.slash(user, "place", thread, fleet=TYPED["quick"])
                    await self.ask(self.discord.press(user, await self.ask(place), "ready"))
            await asyncio.sleep(0.05)

    async def party(self):
        while True:
            for user, panel in self.guests.items():
                for action in ("party-aim", "party-pick"):
                    if taps := ids(panel, action, enabled=True):
                        await self._tap_in_party(user, panel, self.rng.choice(taps))
            await asyncio.sleep(0.02)

    async def _tap_in_party(self, user, panel, custom_id):
        action, party_id, *numbers = custom_id.split(":")
        key, square = (int(party_id), int(numbers[0]), user), str(SQUARES[int(numbers[-1])])
        self.picks_sent[key] += [square] if action == "party-pick" else []
        answer = await self.ask(self.discord.press_id(user, panel, custom_id))
        if action == "party-pick" and "not taken" not in str(answer["embeds"]) and answer["embeds"]:
            self.picks_sent[key], self.picked[key] = [square], square

    def _party_audit(self):
        """A round that landed twice would hold squares that nobody sent for it."""
        stored = {}
        for party_id, rounds, seat, user, pick in self.host.sql(
            """SELECT id, rounds, seat, s.user_id, pick
               FROM parties JOIN party_seats s ON party_id = id"""
        ):
            squares = [line.split()[seat] for line in rounds.split("\n")[1:]]
            squares.append("-" if pick is None else str(SQUARES[pick]))
            stored |= {(party_id, n, user): at for n, at in enumerate(squares, 1) if at != "-"}
        unasked = sum(square not in self.picks_sent[key] for key, square in stored.items())
        return len(stored), len(self.picked.keys() - stored.keys()), unasked

    def audit(self):
        sql = self.host.sql
        assert sql("PRAGMA integrity_check") == [("ok",)]
        assert not sql("SELECT 1 FROM timers WHERE fault NOTNULL")
        moves = "FROM moves JOIN matches m ON id = match_id WHERE moves.interaction_id NOTNULL"
        asked = sql(f"SELECT moves.interaction_id, squares {moves} AND place != 'friends'")
        friends = sql(
            f"SELECT id, moves.number - 1, moves.interaction_id {moves} AND place = 'friends'"
        )
        stored = Counter(shot_id for shot_id, _ in asked)
        made = Counter(
            f"{self.sent[id_]['member']['user']['username']} fires at {at}" for id_, at in asked
        )
        planned = 0
        for _, planner in self.planners:
            [(match_id, left)] = sql(
                """SELECT match_id, squares FROM plans JOIN seats USING (match_id, side)
                   WHERE user_id = ?""",
                planner,
            )
            query = "SELECT squares FROM moves WHERE match_id = ? AND interaction_id IS NULL"
            fired = [square for (square,) in sql(query, match_id)]
            assert fired + left.split() == _PLAN, "a planned shot was lost or doubled"
            made.update(f"Player{planner} fires at {square}" for square in fired)
            planned += len(fired)
        told = Counter(
            re.findall(r"(Player\d{4} fires at \w+):", "\n".join(self.discord.ever_said))
        )
        hunted = [
            (u, at)
            for u, squares in sql("SELECT user_id, squares FROM hunts")
            for at in squares.split()
        ]
        finished = sql(
            """SELECT count(match_id), champion FROM tournaments t
               JOIN pairings ON tournament_id = t.id WHERE stage = 'finished' GROUP BY t.id"""
        )
        assert all(games == _ENTRANTS - 1 and champion for games, champion in finished)
        assert not sql("SELECT id FROM matches WHERE strict EXCEPT SELECT match_id FROM pairings")
        picks, lost_picks, unasked_picks = self._party_audit()
        return {
            "shots among friends": len(friends),
            "lost among friends": len(self.friends_told - {each[:2] for each in friends}),
            "doubled among friends": len(friends) - len({each[2] for each in friends}),
            "party picks": picks,
            "lost picks": lost_picks,
            "unasked picks": unasked_picks,
            "answered": len(self.answered),
            "committed": len(asked),
            "planned": planned,
            "daily shots": len(hunted),
            "knockouts": len(finished),
            "lost": len(self.answered - stored.keys()) + len(self.hunted.difference(hunted)),
            "doubled": len(asked) - len(stored) + len(hunted) - len(set(hunted)),
            "unannounced": (made - told).total(),
            "announced twice": (told - made).total(),
        }


async def play_through_kills(host, kills, rng):
    players = Players(host, rng)
    await host.start()
    for kill in range(kills):
        if kill % _KILLS_A_ROUND == 0:
            await players.new_round()
        seconds = rng.uniform(0.05, 0.3) + (kill % _KILLS_A_ROUND == 1)
        steady = (players.hunt(), players.compete(), players.party(), players.among_friends())
        playing = list(map(asyncio.create_task, steady))
        if kill == 0:
            await players.warm_up()
        duels = (players.duel(pair, seconds) for pair in players.pairs)
        playing += map(asyncio.create_task, (*duels, players.set_off_a_plan(seconds)))
        await asyncio.sleep(seconds)
        await host.stop()
        for task in playing:
            task.cancel()
        for task in playing:
            with suppress(asyncio.CancelledError, ConnectionError):
                await task
        # Downtime is given back, and no run lasts as long as the pause between a knockout's rounds.
        host.sql("UPDATE timers SET due_at = 0 WHERE kind = 'tournament-step'")
        await host.start()
        # Discord may deliver again what it delivered just before the kill.
        for shot in [players.sent[id_] for id_ in sorted(players.answered)[-2 * _PAIRS :]]:
            if shot["channel"]["id"] == str(CHANNEL_ID):
                await host.discord.send(shot)
    await host.discord.until(lambda: not host.sql("SELECT 1 FROM outbox"), 120)
    return players.audit()
