"""The privacy policy in brief, and the messages around exporting and forgetting."""

import gzip
import json
from enum import StrEnum

from bot.chat.controls import button, confirm_button, question
from bot.chat.post import Attachment, Post
from bot.drawing.text import lines, quoted
from bot.language import Language, phrase

FORGOTTEN = phrase(
    "Done. I've forgotten you, and the last traces leave my database within a few minutes. "
    "You're welcome to play again any time."
)
JUST_FORGOTTEN = phrase("I can forget you {count} times an hour. Try later.")
_IN_BACKUPS = phrase(
    "Erased data stays in my daily backups until seven newer ones replace them, which takes about "
    "a week. Any other copy keeps it until my host deletes that."
)


class Action(StrEnum):
    POLICY = "privacy-policy"
    EXPORT = "export"
    ASK_FORGET = "ask-forget"
    FORGET = "forget"


def policy(host: str, say: Language) -> Post:
    stored = (
        say("Your user id and display name, to know whose turn it is and to keep your record."),
        say(
            "Your games: the server, channel, rules, fleets, shots, plans, cards, times and "
            "reviews. They let a game outlive a restart, and make up your history, stats "
            "and rating."
        ),
        say("Your shots at each daily ocean, for its table and your streak."),
        say("Your parties and tournaments, the sides that you backed, and your own decks."),
        say(
            "Your `/settings`, and the id and name of whom you `/block`. "
            "A blocked person is not told."
        ),
        say("Your Discord's language, if it is one that I speak besides English."),
    )
    content = lines(
        f"## {say('Privacy')}",
        say("**What I store, and why**"),
        *(f"- {each}" for each in stored),
        "",
        say(
            "I count channel messages to keep a board in view, but can't read them. "
            "I read DMs only for fleets, and keep only the ships."
        ),
        "",
        say("**Who sees it**"),
        say(
            "A game is seen where it is played. Whoever hosts me can read the "
            "database, fleets included. Nothing is sold or shared. The hard computer looks at "
            "where you hid in your finished games against it."
        ),
        "",
        say("**Your choices**"),
        say(
            "`/privacy export` sends you your data. `/privacy forget` erases your id, name, "
            "settings, blocks, ratings and hunts, and the games that had no other player. "
            "Until then they are kept. A copy made when I am upgraded keeps them for up to 7 days."
        ),
        say(_IN_BACKUPS),
        say(
            "A one-way hash of your id stays in anyone's block of you, and in a daily ocean that "
            "you fired at, until its table closes."
        ),
        "",
        say("To report a problem, contact **{host}**, who hosts me.", host=quoted(host)),
    )
    choices = [button(say("Export"), Action.EXPORT), button(say("Forget me"), Action.ASK_FORGET)]
    return Post(content, [choices])


def forget_question(say: Language) -> Post:
    content = lines(
        say(
            "Erase your id, name, settings, blocks, decks, ratings, titles, "
            "daily hunts and streak? This can't be undone."
        ),
        say(
            "Games that you're playing count as resigned, and you leave any tournament. "
            "Your opponents keep their results, against an unnamed player. "
            "Games against the computer are deleted. "
            "Messages already in Discord stay there."
        ),
        say(_IN_BACKUPS),
    )
    return question(content, confirm_button(say("Forget me"), Action.FORGET), no=say("Cancel"))


def exported(data: dict[str, object], size_limit: int, say: Language) -> Post:
    text = json.dumps(data, indent=1, ensure_ascii=False).encode()
    file = Attachment("battleship.json", text)
    if len(text) > size_limit:
        file = Attachment("battleship.json.gz", gzip.compress(text))
    content = say(
        "Here is your data. It leaves out your opponents' ids and hidden fleets, the text of adult "
        "cards, and Discord's ids for commands and messages."
    )
    return Post(content, files=[file])
