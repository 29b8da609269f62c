"""Arranging a fleet in private, by taps or by typing."""
