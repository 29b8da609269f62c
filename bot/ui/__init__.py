"""Everything that knows Discord: messages, controls, and their delivery."""
