"""Rules that hold for every feature."""

import importlib
import pkgutil
from collections import Counter
from enum import StrEnum
from pathlib import Path
from string import Formatter

from babel.messages.extract import extract_from_dir

import bot.features
from bot.chat.controls import DISMISS
from bot.cli.features import FEATURES
from bot.core.hooks import ByKind

ROOT = Path(__file__).parents[1]


def action_enums():
    for module in pkgutil.walk_packages(bot.features.__path__, "bot.features."):
        found = getattr(importlib.import_module(module.name), "Action", None)
        if found and issubclass(found, StrEnum) and found.__module__ == module.name:
            yield found


async def test_each_action_belongs_to_one_feature_and_is_served(world):
    actions = [DISMISS, *(action.value for enum in action_enums() for action in enum)]
    assert sorted(actions) == sorted(world.env.bot.control_handlers)


def test_each_kind_of_timer_message_and_job_has_one_handler():
    wires = [wire for feature in FEATURES for wire in feature.wiring]
    kinds = Counter((hook, item[0]) for hook, item in wires if isinstance(hook, ByKind))
    assert max(kinds.values()) == 1


def test_a_feature_is_one_folder_and_one_cog():
    folders = {module.name for module in pkgutil.iter_modules(bot.features.__path__)}
    assert {feature.__module__ for feature in FEATURES} == {f"cogs.{name}" for name in folders}


def test_all_wording_can_be_extracted_and_has_named_placeholders():
    keywords = {"say": None, "phrase": None, "plural": (1, 2)}
    found = [
        message
        for package in ("bot", "cogs")
        for _, _, message, *_ in extract_from_dir(ROOT / package, keywords=keywords)
    ]
    assert len(found) > 400
    for form in (
        each for forms in found for each in ([forms] if isinstance(forms, str) else forms)
    ):
        fields = [name for _, name, _, _ in Formatter().parse(form) if name is not None]
        assert all(name.isidentifier() for name in fields), form
