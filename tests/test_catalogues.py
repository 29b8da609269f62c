"""Each catalogue has every message and no other, with the same placeholders and markup."""

import re
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from bot.cli.catalogues import wording
from bot.language import CATALOGUES

MESSAGES = {message for message, _ in wording()}
each_catalogue = pytest.mark.parametrize("code", [path.stem for path in CATALOGUES.glob("*.po")])


def translations(code):
    with (CATALOGUES / f"{code}.po").open("rb") as file:
        return {each.id: forms(each.string) for each in read_po(file) if each.id}


def forms(message):
    return [message] if isinstance(message, str) else list(message)


def placeholders(text):
    return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name is not None}


def commands(text):
    return set(re.findall(r"(?<![\w/])/[a-z]+", text))


def test_placeholders_have_names():
    for form in (form for message in MESSAGES for form in forms(message)):
        assert all(name.isidentifier() for name, _ in placeholders(form)), form


def test_no_message_is_marked_both_with_and_without_a_plural():
    singulars = [forms(message)[0] for message in MESSAGES]
    assert {each for each in singulars if singulars.count(each) > 1} == set()


@each_catalogue
def test_no_message_is_missing_or_stale(code):
    translated = {message for message, strings in translations(code).items() if all(strings)}
    assert translated == MESSAGES, "run python -m bot.cli.catalogues, and fill in the gaps"


@each_catalogue
def test_a_translation_keeps_its_placeholders_commands_and_markup(code):
    for message, strings in translations(code).items():
        english = forms(message)[-1]
        for string in filter(None, strings):
            assert placeholders(string) == placeholders(english), string
            assert commands(string) == commands(english), string
            assert string.count("**") % 2 == string.count("`") % 2 == 0, string
