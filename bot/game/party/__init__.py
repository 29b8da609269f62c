"""A party: three to eight fleets in one ocean, all firing at once."""
