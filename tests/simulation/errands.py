"""Things that take several particular steps in a row, which chance alone would seldom manage."""

from contextlib import suppress
from types import SimpleNamespace

from tests.simulation.ending import play_on
from tests.simulation.people import action_of
from tests.simulation.places import numbers


class _Stuck(Exception):
    """The bot said no, or the weather got in the way. That is fine."""


class Errand:
    def __init__(self, world):
        self._world, self._rng = world, world.rng
        self._room = world.service.channels[700]
        self._moderator, *others = world.people
        self._one, self._another = self._rng.sample(others, 2)

    async def _answer(self, person, ask):
        if self._room not in person.channels():
            raise _Stuck
        asked = ask()
        await self._world.step(0.5)
        return asked

    async def _type(self, person, command, focus=None, /, **options):
        return await self._answer(
            person, lambda: person.type(command, self._room, focus, **options)
        )

    async def _tap(self, person, asked, *actions):
        """The first of those that the answer offers."""
        shown = asked.original
        usable = [it for it in shown.controls if not it.get("disabled")] if shown else []
        offered = ([it for it in usable if action_of(it) == action] for action in actions)
        controls = next(filter(None, offered), None)
        if not controls or shown.deleted or shown.viewer not in (None, person.user):
            raise _Stuck
        return await self._answer(
            person, lambda: person.tap(shown, self._rng.choice(controls[-8:]))
        )

    async def _with_suggestion(self, command, option, typed):
        asked = await self._type(self._moderator, command, option, **{option: typed})
        if not asked.choices:
            raise _Stuck
        value = self._rng.choice(asked.choices)["value"]
        return await self._type(self._moderator, command, **{option: value})

    async def _submit(self, person, asked, **fields):
        if not asked.form:
            raise _Stuck
        return await self._answer(person, lambda: person.submit(asked, **fields))

    async def do_close_a_game(self):
        await self._tap(
            self._moderator, await self._with_suggestion("/server end", "game", ""), "server-end"
        )

    async def _play_a_game(self, **options):
        """The weather may stop it at any point, so there is no telling who will win."""
        offer = {"opponent": self._another.user.id, "rules": "quick"} | options
        card = await self._type(self._one, "/challenge", **offer)
        accepted = await self._tap(self._another, card, "accept")
        await play_on(self._world, numbers(accepted.data["custom_id"])[0])

    async def do_void_a_game(self):
        await self._play_a_game()
        question = await self._with_suggestion("/server void", "game", "")
        await self._tap(self._moderator, question, "server-void-game")

    async def do_void_a_player(self):
        question = await self._type(self._moderator, "/server void", player=self._one.user.id)
        await self._tap(self._moderator, question, "server-void-player")

    async def do_start_a_season(self):
        await self._play_a_game()
        await self._tap(
            self._moderator, await self._type(self._moderator, "/server season"), "server-season"
        )

    async def do_set_up_the_daily(self):
        zone = self._rng.choice(("Auckland", "Los Angeles", "Warsaw"))
        await self._type(self._moderator, "/server settings", daily_channel=700, time_zone=zone)

    async def do_bring_a_deck(self):
        moderator, adult = self._moderator, self._room.adult
        # It may be there already.
        with suppress(_Stuck):
            form = await self._type(moderator, "/deck add", name="ours", adult=adult)
            refusal = await self._submit(moderator, form, name="ours", small=" ")
            form = await self._tap(moderator, refusal, "mend-deck")
            await self._submit(moderator, form, name="ours")
        await self._type(self._one, "/challenge", rules="quick", cards="ours")

    async def _remove_the_deck(self, action):
        question = await self._type(self._moderator, "/deck remove", name="ours")
        await self._tap(self._moderator, question, action)

    async def do_stop_a_deck(self):
        await self.do_bring_a_deck()
        await self._remove_the_deck("stop-deck")

    async def do_remove_a_deck_and_then_stop_it(self):
        await self.do_bring_a_deck()
        await self._remove_the_deck("remove-deck")
        await self._remove_the_deck("stop-leftover")

    async def do_block_someone_who_is_then_forgotten(self):
        one, another = self._one, self._another
        await self._type(one, "/block", player=another.user.id)
        await self._tap(another, await self._type(another, "/privacy forget"), "forget")
        await self._tap(one, await self._type(one, "/unblock"), "unblock-forgotten")

    async def do_call_a_tournament_and_think_better(self):
        question = await self._type(self._one, "/tournament create", starts="next sunday 7pm")
        await self._tap(self._one, question, "tournament-create")
        await self._tap(
            self._one, await self._type(self._one, "/tournament cancel"), "tournament-cancel"
        )

    async def do_remove_an_entrant(self):
        card = await self._type(self._moderator, "/tournament create", name="*The* @everyone cup")
        await self._tap(self._one, card, "tournament-join")
        question = await self._type(self._moderator, "/tournament remove", player=self._one.user.id)
        await self._tap(self._moderator, question, "tournament-remove")

    async def do_throw_a_party(self):
        guests = self._rng.sample(self._world.people, self._rng.randint(1, 4))
        card = await self._type(guests[0], "/party")
        panels = {each: await self._tap(each, card, "party-join") for each in guests}
        for _ in range(self._rng.randint(max(0, 3 - len(guests)), 4)):
            await self._tap(guests[0], card, "party-computer")
        await self._tap(guests[0], card, "party-start")
        for guest in guests * self._rng.choice((1, 4, 30)):
            with suppress(_Stuck):
                if self._rng.random() < 0.7:
                    await self._tap(guest, panels[guest], "party-aim")
                await self._tap(guest, panels[guest], "party-pick")
        await self._tap(guests[0], SimpleNamespace(original=self._room.messages[-1]), "party-again")

    async def do_end_a_party(self):
        card = await self._type(self._one, "/party")
        with suppress(_Stuck):
            for action in ("party-computer", "party-computer", "party-start"):
                await self._tap(self._one, card, action)
        question = await self._type(self._moderator, "/server end")
        await self._tap(self._moderator, question, "party-end")

    async def do_edit_a_long_deck_and_offer_it_to_a_friend(self):
        self._room = self._world.service.channels[712]
        author, friend = (
            next(p for p in self._world.people if p.user is it) for it in self._room.friends
        )
        chores = "\n".join(f"{number} {'chore ' * 32}" for number in range(10, 30))
        with suppress(_Stuck):
            await self._submit(
                author, await self._type(author, "/deck add", name="ours"), name="ours", big=chores
            )
        form = await self._tap(
            author, await self._type(author, "/deck edit", name="ours"), "edit-deck"
        )
        await self._submit(author, form, name="ours", big=chores)
        card = await self._type(author, "/challenge", rules="quick", cards="ours")
        await self._tap(friend, card, "read-deck")
        data = await self._tap(friend, await self._tap(friend, card, "menu"), "privacy-policy")
        await self._tap(friend, data, self._rng.choice(("export", "ask-forget")))
        await self._tap(friend, card, "accept")

    async def do_place_by_taps(self):
        await self._type(self._one, "/challenge", rules="quick", level="easy")
        panel = await self._type(self._one, "/place")
        for action in ("edit", "edit", "put-ship", "place", "ready"):
            panel = await self._tap(self._one, panel, action)

    async def do_play_a_salvo_by_taps(self):
        person = self._one
        await self._type(person, "/challenge", rules="salvo", fleet="quick", level="easy")
        await self._tap(person, await self._type(person, "/place"), "ready")
        board = await self._type(person, "/board")
        for action in ("volley",) * 5 + ("fire-volley",):
            board = await self._tap(person, board, action)

    async def do_hunt_and_share(self):
        person = self._rng.choice((self._one, self._moderator))
        panel = await self._type(person, "/daily")
        while not (panel.original and "daily-share" in map(action_of, panel.original.controls)):
            panel = await self._tap(person, panel, "daily-shoot", "daily-row")
        for action in ("daily-share", "daily-week", "daily-post-here", "daily-share"):
            with suppress(_Stuck):
                await self._tap(person, panel, action)

    async def do_play_for_forfeits(self):
        await self._play_a_game(cards="party")
        for message in self._room.messages[-3:]:
            for person in (self._one, self._another):
                with suppress(_Stuck):
                    await self._tap(person, SimpleNamespace(original=message), "pick-cards")
        await self.do_void_a_player()

    async def do_fill_a_page_of_history(self):
        person = self._one
        for _ in range(0 if self._world.used["history"] else 9):
            await self._type(person, "/challenge", rules="quick", level="easy")
            await self._tap(person, await self._type(person, "/place"), "ready")
            await self._tap(person, await self._type(person, "/resign"), "resign")
        await self._tap(person, await self._type(person, "/history"), "history")


async def run_an_errand(world):
    """Each has its turn before any has another."""
    if not world.errands_left:
        world.errands_left = [name for name in dir(Errand) if name.startswith("do_")]
        world.rng.shuffle(world.errands_left)
    errand, name = Errand(world), world.errands_left.pop()
    world.note(f"errand: {name.removeprefix('do_')}")
    with suppress(_Stuck):
        await getattr(errand, name)()
