"""Why a spectator's request is turned down."""

from bot.language import phrase

ONLY_IN_A_SERVER = phrase("Games are watched in a server that I'm in. Ask me there.")
YOU_ARE_PLAYING = phrase("Backing is for those who are watching. You're playing!")
TOO_LATE = phrase("A side can be backed only before the fifth turn. Follow the game with `/board`.")
