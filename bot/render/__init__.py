"""A view in; emoji or words out. Nothing here is ever given a hidden fleet."""
