"""Arenas and knockouts that run themselves."""
