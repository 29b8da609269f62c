"""A player's control of their own data."""
