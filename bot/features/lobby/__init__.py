"""Challenges and rematches, and the list of one's games."""
