"""Measurements of speed and strength. docs/performance.md has the commands and the figures."""
