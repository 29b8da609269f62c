"""The computer opponent and the review. They see views, never a hidden fleet."""
