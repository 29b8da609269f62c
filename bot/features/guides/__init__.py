"""Help, the rules, and a sheet for playing on paper."""
