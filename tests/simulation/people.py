"""People who act on what they can see: any control, old or new, any command and any form."""

import re

from bot.game.dealing import deal
from bot.game.rules import RULE_SETS
from bot.game.squares import ROW_LETTERS
from tests.simulation.commands import commands_in, filled, offered_in
from tests.support.limits import walk

COMMAND, CONTROL, SUGGESTION, FORM = 2, 3, 4, 5
# The controls that move a game on, best first.
_ONWARD = (
    *("ready", "accept", "fire-volley", "plan-resume", "shoot", "daily-shoot", "plan-begin"),
    *("plan-square", "claim", "row", "volley", "daily-row", "place", "aim", "tournament-join"),
    *("open-game", "party-pick", "party-aim", "party-join"),
)
# These undo a lot, so they are tried less.
_DRASTIC = {
    *("forget", "resign", "tournament-cancel", "tournament-leave", "withdraw", "decline"),
    *("server-end", "/block", "/tournament cancel", "/privacy forget", "/server end", "/resign"),
    *("tournament-remove", "/tournament remove", "party-leave", "party-end"),
}
# Each costs as much as a hundred other steps.
_COSTLY = {"/replay", "replay", "/sheet", "/review", "review", "review-hunt", "/stats"}
_TEMPERS = {
    # How often they play on, plan, try any control, try any command, chat, and go away.
    "keen": (30, 1, 3, 2, 1, 0),
    "planner": (20, 8, 3, 2, 1, 0.1),
    "curious": (10, 1, 10, 6, 1, 0.1),
    "flighty": (15, 1, 3, 2, 3, 1),
}


def action_of(control):
    return re.split("[:#]", control["custom_id"])[0]


class Person:
    def __init__(self, user, world, rng):
        self.user, self._world, self._service, self._rng = user, world, world.service, rng
        self._temper = _TEMPERS[rng.choice(list(_TEMPERS))]
        self._last = self._typing = None
        self._away_until = 0

    @property
    def is_away(self):
        return self._service.now() < self._away_until

    def act(self):
        last, self._last = self._last, None
        if last and self._follow_up(last):
            return
        deeds = (self._play_on, self._plan, self._tap_anything, self._type_anything)
        self._rng.choices((*deeds, self._chat, self._go_away), self._temper)[0]()

    def _follow_up(self, last):
        """Go on with whatever the bot has just shown them."""
        rng = self._rng
        if last.form:
            self.submit(last)
        elif last.choices:
            self._pick_suggestion(last)
        elif not (last.original and self._can_use(last.original)) or rng.random() < 0.15:
            return False
        elif last.original.reader and self._has_news(last.original) and rng.random() < 0.7:
            self._tap_one_of([last.original])
        elif self._is_for_me(last.original) and self._onward(last.original) and rng.random() < 0.85:
            self._tap_onward(last.original)
        elif last.original.reader and rng.random() < 0.8:
            self._tap_one_of([last.original])
        else:
            return False
        return True

    def channels(self):
        return [
            each
            for each in self._service.channels.values()
            if self.user in (each.owner, *each.friends)
            or (each.server and each.server.has_bot and self.user.id not in each.server.gone)
            if not each.locked
        ]

    def _can_use(self, message):
        usable = any(not each.get("disabled") for each in message.controls)
        return usable and not message.deleted and message.channel in self.channels()

    def _visible(self, depth):
        return [
            message
            for channel in self.channels()
            for message in channel.messages[-depth:]
            if message.controls and message.viewer in (None, self.user)
        ]

    def _has_news(self, message):
        return any(not self._world.used[action_of(each)] for each in message.controls)

    def _is_for_me(self, message):
        mentioned = re.findall(r"<@(\d+)>", message.content)
        calls = mentioned[-1:] if "⚓1" in message.content else mentioned
        return not calls or str(self.user.id) in calls

    def _onward(self, message):
        usable = [each for each in message.controls if not each.get("disabled")]
        best = min((_ONWARD.index(a) for a in map(action_of, usable) if a in _ONWARD), default=None)
        return [each for each in usable if best is not None and action_of(each) == _ONWARD[best]]

    def _tap_onward(self, message):
        self.tap(message, self._rng.choice(self._onward(message)))

    def _play_on(self):
        rng, seen = self._rng, self._visible(30)
        calling = [
            each
            for each in seen
            if (not each.reader or each in each.channel.messages[-1:])
            and self._is_for_me(each)
            and self._onward(each)
            and not self._world.tried[self.user.id, each.id, each.content]
        ]
        if not calling or rng.random() < 0.02:
            self._start_something()
            return
        message = rng.choice(sorted(calling, key=lambda each: each.id)[-4:])
        self._world.tried[self.user.id, message.id, message.content] += rng.random() < 0.7
        action = action_of(self._onward(message)[0])
        if action == "row" and rng.random() < 0.3:
            self.type("/fire", message.channel, square=self._squares(1))
        elif action == "ready" and rng.random() < 0.2:
            self._world.note(f"{self.user.id} sends a fleet by DM")
            self._service.send_dm(self.user, self._fleet())
        elif action == "party-aim" and rng.random() < 0.3:
            self.type("/fire", message.channel, square=self._squares(1))
        elif action in ("tournament-join", "party-join") and rng.random() < 0.5:
            self._tap_one_of([message])
        else:
            self._tap_onward(message)

    def _start_something(self):
        rng, world = self._rng, self._world
        rooms = [each for each in self.channels() if each.server and not each.parent]
        chats = [each for each in self.channels() if each.friends[:1] == (self.user,)]
        if chats and rng.random() < 0.2:
            self._start_among_friends(rng.choice(chats))
            return
        if not rooms or rng.random() < 0.6:
            self.type(rng.choice(("/games", "/games", "/daily")), rng.choice(self.channels()))
            return
        room, rules = rng.choice([*rooms, *rooms[:1] * 3]), rng.choice(world.favourite_rules)
        pace = rng.choice(("blitz", "blitz", "live", "live", "relaxed"))
        if rng.random() < world.tournament_share:
            options = {"format": rng.choice(("arena", "knockout")), "rules": rules, "pace": pace}
            options |= {"minutes": 5} if options["format"] == "arena" else {}
            options |= {"starts": "in 4 minutes"} if rng.random() < 0.7 else {}
            self.type("/tournament create", room, **options)
        elif rng.random() < 0.15:
            self.type("/party", rng.choice((room, room, room, self.user.dm)))
        elif rng.random() < 0.2:
            self.type("/challenge", rng.choice((room, self.user.dm)), rules=rules, level="easy")
        else:
            options = {"opponent": rng.choice(list(self._service.users))}
            options |= {"cards": rng.choice(("party", "ours"))} if rng.random() < 0.3 else {}
            self.type("/challenge", room, rules=rules, pace=pace, **options)

    def _start_among_friends(self, chat):
        rng = self._rng
        options = rng.choice(({}, {"opponent": chat.friends[1].id}, {"level": "easy"}))
        options |= {"cards": rng.choice(("party", "ours"))} if rng.random() < 0.3 else {}
        if rng.random() < 0.2:
            self.type("/party", chat)
        else:
            self.type("/challenge", chat, rules=rng.choice(self._world.favourite_rules), **options)

    def _plan(self):
        boards = [m for m in self._visible(12) if any(i.startswith("plan:") for i in m.ids)]
        if not boards:
            self._play_on()
            return
        board = self._rng.choice(sorted(boards, key=lambda each: each.id)[-3:])
        if self._rng.random() < 0.2:
            self.type("/fire", board.channel, square=self._squares(1))
        elif self._rng.random() < 0.5:
            self.type("/plan", board.channel, squares=self._squares(self._rng.randint(1, 10)))
        else:
            self.tap(board, next(c for c in board.controls if action_of(c) == "plan"))

    def _tap_anything(self):
        self._tap_one_of(self._visible(self._rng.choice((8, 8, 200))))

    def _tap_one_of(self, messages):
        by_action = {}
        for message in messages:
            for control in (each for each in message.controls if not each.get("disabled")):
                by_action.setdefault(action_of(control), []).append((message, control))
        if by_action:
            self.tap(*self._rng.choice(by_action[self._novel(by_action)]))

    def _novel(self, actions):
        def appeal(action):
            used = self._world.used[action]
            return (
                1 / (1 + used) ** (3 if action in _COSTLY else 1) / (1 + 4 * (action in _DRASTIC))
            )

        return self._rng.choices(list(actions), list(map(appeal, actions)))[0]

    def _lively_channel(self):
        by_age = sorted(self.channels(), key=lambda it: it.messages[-1].id if it.messages else 0)
        return self._rng.choice(by_age[-4:])

    def _chat(self):
        if (channel := self._lively_channel()).server:
            self._world.note(f"{self.user.id} chats in {channel.name}")
            for _ in range(self._rng.randint(1, 5)):
                self._service.chat(self.user, channel)

    def _type_anything(self):
        rng, channel = self._rng, self._lively_channel()
        offered = offered_in(channel, self.user, commands_in(self._service.commands))
        if not offered:
            return
        name = self._novel(offered)
        options = offered[name]
        chosen = [each for each in options if each.get("required") or rng.random() < 0.3]
        values = {each["name"]: self._value(each) for each in chosen}
        values = {key: value for key, value in values.items() if value is not None}
        suggested = [each["name"] for each in chosen if each.get("autocomplete")]
        focus = rng.choice(suggested) if suggested and rng.random() < 0.6 else None
        self.type(name, channel, focus, **values)

    def _value(self, option):
        rng = self._rng
        if choices := option.get("choices"):
            return rng.choice([each["value"] for each in choices if each["value"] != "hard"])
        rooms = [c.id for c in self._service.channels.values() if c.server and not c.parent]
        by_type = {
            4: rng.randint(option.get("min_value", 1), option.get("min_value", 1) + 9),
            5: rng.random() < 0.5,
            6: rng.choice([*self._service.users, self._world.bot_id]),
            7: rng.choice(rooms),
        }
        return self._text(option["name"]) if option["type"] == 3 else by_type.get(option["type"])

    def _text(self, name):
        rng = self._rng
        if rng.random() < 0.1:
            return rng.choice(("@everyone", "`**_", "K11", "help", "🚀" * 20, "A1-A9, ```"))
        if name in ("square", "squares"):
            return self._squares(rng.choice((1, 1, 3, 5)))
        if name == "fleet":
            return self._fleet()
        return rng.choice(
            {
                "starts": ("in 2 minutes", "in 1 hour", "tomorrow 20:00", "next sunday 7pm"),
                "time_zone": ("Europe/Warsaw", "Auckland", "Los Angeles", "UTC"),
                "small": ("Sing a song",),
                "big": ("\n".join(f"Do chore {number}" for number in range(12)),),
            }.get(name, ("ours", "ours", "party"))
        )

    def _squares(self, count):
        rng = self._rng
        return " ".join(f"{rng.choice(ROW_LETTERS[:7])}{rng.randint(1, 7)}" for _ in range(count))

    def _fleet(self):
        rules = RULE_SETS[self._rng.choice(self._world.favourite_rules)]
        return ", ".join(ship.ends for ship in deal(rules, self._rng))

    def _go_away(self):
        self._away_until = self._service.now() + self._rng.choice((70, 400, 2_000))

    def type(self, name, channel, focus=None, /, **values):
        if self.user in channel.friends[1:]:
            return None
        options = commands_in(self._service.commands)[name][1]
        data = filled(name, options, values, focus, self._service)
        self._send(SUGGESTION if focus else COMMAND, channel, data, None, f"{name} {values}")
        self._typing = (name, channel, focus, values)
        return self._last

    def _pick_suggestion(self, last):
        name, channel, focus, values = self._typing
        if channel in self.channels():
            self.type(name, channel, **values | {focus: self._rng.choice(last.choices)["value"]})

    def tap(self, message, control, value=None):
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if options := control.get("options"):
            count = self._rng.randint(1, control["max_values"])
            picked = [each["value"] for each in self._rng.sample(options, count)]
            data["values"] = [value] if value else picked
        return self._send(CONTROL, message.channel, data, message, f"taps {control['custom_id']}")

    def submit(self, last, /, **typed):
        fields = [each for each in walk(last.form["components"]) if "custom_id" in each]
        typed = {each["custom_id"]: self._text(each["custom_id"]) for each in fields} | typed
        answers = [each | {"value": typed[each["custom_id"]]} for each in fields]
        data = {
            "custom_id": last.form["custom_id"],
            "components": [{"type": 18, "component": each} for each in answers],
        }
        if last.channel in self.channels():
            return self._send(
                FORM, last.channel, data, last.message, f"submits {data['custom_id']}"
            )
        return None

    def _send(self, kind, channel, data, message, told):
        self._world.note(f"{self.user.id} in {channel.name}: {told}")
        self._last = self._service.interact(kind, self.user, channel, data, message)
        self._world.used[self._last.action] += kind != SUGGESTION
        return self._last
