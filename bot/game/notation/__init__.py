"""Reads squares and fleets as people type them."""
