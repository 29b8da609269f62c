"""Limits, set above real use. None of them applies to a move or a placement."""

OPEN_CHALLENGES = 5
GAMES = 25
# Challenges to one person that never became a game.
UNPLAYED_CHALLENGES_AN_HOUR = 5
COMMANDS_A_MINUTE = 60
# Reviews, replays, sheets and exports.
FILES_A_MINUTE = 12
UNREADABLE_DMS_A_MINUTE = 20
# Being forgotten also clears the count of challenges.
ERASURES_AN_HOUR = 2
DECKS_A_SERVER = 15
DECK_NAME_LENGTH = 30
