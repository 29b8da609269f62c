"""The use cases of a tournament."""
