"""The use cases of the daily ocean."""
