"""What a match says, in its channel and in private."""
