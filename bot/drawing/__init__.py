"""A view in; emoji, words or a picture out. Nothing here is ever given a hidden fleet."""
