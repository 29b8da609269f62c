"""Rules that hold for every feature."""

import importlib
import pkgutil
from collections import Counter
from enum import StrEnum

import bot.features
from bot.chat.controls import DISMISS
from bot.chat.menu import MENU
from bot.cli.features import FEATURES
from bot.core.hooks import ByKind


def action_enums():
    for module in pkgutil.walk_packages(bot.features.__path__, "bot.features."):
        found = getattr(importlib.import_module(module.name), "Action", None)
        if found and issubclass(found, StrEnum) and found.__module__ == module.name:
            yield found


async def test_each_action_belongs_to_one_feature_and_is_served(world):
    actions = [DISMISS, MENU, *(action.value for enum in action_enums() for action in enum)]
    assert sorted(actions) == sorted(world.env.bot.router.controls)


def test_each_kind_of_timer_message_and_job_has_one_handler():
    wires = [wire for feature in FEATURES for wire in feature.wiring]
    kinds = Counter((hook, item[0]) for hook, item in wires if isinstance(hook, ByKind))
    assert max(kinds.values()) == 1


def test_a_feature_is_one_folder_and_one_cog():
    folders = {module.name for module in pkgutil.iter_modules(bot.features.__path__)}
    assert {feature.__module__ for feature in FEATURES} == {f"cogs.{name}" for name in folders}


async def test_no_privileged_intent(world):
    intents = world.env.bot.intents
    assert [intents.members, intents.presences, intents.message_content] == [False] * 3
