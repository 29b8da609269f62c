"""Keeping one person's challenges from another, without telling them."""
