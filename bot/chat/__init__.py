"""Discord, for every feature: posts, controls, replies, delivery and rates."""
