"""Getting what is owed to Discord: as an interaction's answer, or else by the courier."""
