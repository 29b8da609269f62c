"""The language of a reply, of a post, and of the commands that Discord lists."""

import discord
from discord import app_commands
from discord.app_commands import Choice, TranslationContextLocation, locale_str

from bot.core import languages
from bot.core.owed import Reader
from bot.core.transaction import Transaction
from bot.language import CODES, ENGLISH, Language, language, phrase

# The choice that undoes any other.
AUTOMATIC = "auto"
LANGUAGE_CHOICES = [
    Choice(name=locale_str(phrase("Follow Discord's setting")), value=AUTOMATIC),
    *(Choice(name=locale_str(language(code).own_name), value=code) for code in CODES),
]
_NAMES = (
    TranslationContextLocation.command_name,
    TranslationContextLocation.group_name,
    TranslationContextLocation.parameter_name,
)


def code_of(locale: discord.Locale | None) -> str:
    code = locale.value.partition("-")[0] if locale else ""
    return code if code in CODES else ENGLISH.code


def language_of(interaction: discord.Interaction, *, shared: bool = False) -> Language:
    """The asker's, or for what is `shared`, their venue's."""
    codes = interaction.extras.get("languages") or [code_of(interaction.locale)]
    return language(codes[-1 if shared else 0])


def language_for(tx: Transaction, reader: Reader) -> Language:
    return language(languages.choice_of(tx, reader).code)


class Translator(app_commands.Translator):
    """Descriptions and choices. Names stay as they are, so that everyone types the same."""

    async def translate(
        self,
        string: locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        say = language(code_of(locale))
        if say is ENGLISH or context.location in _NAMES:
            return None
        if label := string.extras.get("label"):
            return f"{string.extras['value']}: {say(label)}"
        return say(string.message)
