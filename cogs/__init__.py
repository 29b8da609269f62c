"""One thin cog a feature: its commands and controls, and what it adds to the hooks."""
