"""Shots queued in private, and fired for a player who is away."""
