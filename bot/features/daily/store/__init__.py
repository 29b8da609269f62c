"""The SQL of daily oceans, their hunts and their cards."""
