"""Closing games, voiding results and starting seasons."""
