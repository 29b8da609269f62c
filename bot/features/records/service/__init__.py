"""The use cases of finished games."""
