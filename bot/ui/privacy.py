"""The privacy policy in brief, and the messages around exporting and forgetting."""

import gzip
import json

from discord import ButtonStyle

from bot.ui.controls import Action, button
from bot.ui.post import Attachment, Post

FORGOTTEN = Post(
    "Done. I've forgotten you, and the last traces leave my database within a few minutes. "
    "A backup keeps them until my host deletes it. You're welcome to play again any time."
)
EXPORTED = (
    "Here is your data. It leaves out your opponents' ids and hidden fleets, the text of adult "
    "cards, and Discord's ids for commands and messages."
)


def policy(host: str) -> Post:
    return Post(
        f"""\
## Privacy
**What I store, and why**
- Your user id and display name, to know whose turn it is and to keep your record.
- Your games: the server, channel, rules, fleets, shots, cards, times and reviews. They let a game \
outlive a restart, and make up your history, stats and rating.
- Your `/settings`.

I can't read channel messages. I read DMs only for fleets, and keep only the ships.

**Who sees it**
A game is seen in its server and by its players. Whoever hosts me can read the database, fleets \
included. Nothing is sold or shared. The hard computer looks at where you hid in your finished \
games against it.

**Your choices**
`/privacy export` sends you your data. `/privacy forget` erases your id, name, settings and \
ratings, and the games that had no other player. Until then they are kept.

To report a problem, contact {host}, who hosts me."""
    )


def forget_question() -> Post:
    content = (
        "Erase your id, name, settings and ratings? This can't be undone.\n"
        "Games that you're playing count as resigned. Your opponents keep their results, against "
        "an unnamed player. Games against the computer are deleted. "
        "Messages already in Discord stay there."
    )
    confirm = button("Forget me", Action.FORGET, style=ButtonStyle.danger)
    return Post(content, [confirm, button("Cancel", Action.DISMISS)])


def export_file(data: dict[str, object], size_limit: int) -> Attachment:
    text = json.dumps(data, indent=1, ensure_ascii=False).encode()
    if len(text) > size_limit:
        return Attachment("battleship.json.gz", gzip.compress(text))
    return Attachment("battleship.json", text)
