"""A review as players see it."""
