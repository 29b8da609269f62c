"""The use cases of a match under way."""
