"""What each player chooses for themselves."""
