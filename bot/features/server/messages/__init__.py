"""What moderators are shown."""
