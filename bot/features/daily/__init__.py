"""One hidden fleet a day for each server, which each player hunts once, alone."""
