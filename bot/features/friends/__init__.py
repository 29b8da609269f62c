"""The menu for friends who play in their own chat, where only one may have commands."""
