"""The computer as the second player."""
