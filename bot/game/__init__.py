"""Battleship itself: squares, ships, rules, turns and views. Standard library only."""
