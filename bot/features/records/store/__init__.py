"""The SQL of finished games and ratings."""
