"""Per-player limits, set above real use. None of them applies to a move or a placement."""

OPEN_CHALLENGES = 5
GAMES = 25
# Challenges to one person that never became a game.
UNPLAYED_CHALLENGES_AN_HOUR = 5
COMMANDS_A_MINUTE = 60
UNREADABLE_DMS_A_MINUTE = 20
